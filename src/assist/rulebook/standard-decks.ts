import { entriesOf, isObject, own, type JsonObject } from '../../fx/json';
import type { Draft } from '../../game/draft';
import { asList, asObject, asText, getAt, mapParts, setAt } from '../../game/edits/keys';
import {
  USUAL_DECKS,
  addStandardDeck,
  deckMistake,
  readRanks,
  suitsFor,
  type DeckPlan,
} from '../../game/edits/standard-deck';
import { errorAt, type Problem } from '../../game/problems';
import { STANDARD_DECKS } from './format';

const COLOURS = suitsFor(Infinity);
const KNOWN_SUITS = [...USUAL_DECKS.full.plan.suits, ...COLOURS];
const USUAL = mapParts(STANDARD_DECKS.fields, (field) => asObject(field).default) as JsonObject;

function planOf(deck: unknown): DeckPlan {
  const given = { ...USUAL, ...asObject(deck) };
  const suits = asList(given.suits)
    .map(String)
    .map((label, index) => ({
      label,
      color: (
        KNOWN_SUITS.find((suit) => suit.label.toLowerCase() === label.toLowerCase()) ??
        COLOURS[index % COLOURS.length]
      ).color,
    }));
  return {
    playingCards: given.playing_cards === true,
    suits,
    ranks: String(given.ranks),
    aceHigh: given.ace_high === true,
    copies: Number(given.copies),
    jokers: Number(given.jokers),
    values: entriesOf(given.values).map(([label, byRank]) => ({
      label,
      byRank: asObject(byRank) as Record<string, number>,
    })),
    zone: asText(given.zone),
  };
}

function mistakeIn(plan: DeckPlan): string | undefined {
  const [mistake, ranks] = [plan.zone ? deckMistake(plan) : 'It needs a zone.', readRanks(plan)];
  if (mistake !== undefined || typeof ranks === 'string') return mistake;
  const names = ranks.map(({ name }) => name);
  const stray = plan.values
    .flatMap(({ byRank }) => Object.keys(byRank))
    .find((name) => !names.includes(name));
  return stray && `Its values name the rank “${stray}”, but its ranks are ${names.join(' ')}.`;
}

/** What is written wins, key by key. */
function overlaid(made: unknown, written: unknown): unknown {
  if (!isObject(made) || !isObject(written)) return written ?? made;
  const keys = new Set([...Object.keys(made), ...Object.keys(written)]);
  return Object.fromEntries([...keys].map((key) => [key, overlaid(own(made, key), own(written, key))]));
}

/** Turns an answer's `standard_decks` into ordinary cards. */
export function withStandardDecks({ standard_decks: decks, ...written }: JsonObject): {
  draft: Draft;
  problems: Problem[];
} {
  const problems: Problem[] = [];
  let made: Draft = {};
  for (const [id, deck] of entriesOf(decks)) {
    const [plan, { type }, before] = [planOf(deck), asObject(deck), asObject(made.cards)];
    const mistake = mistakeIn(plan);
    if (mistake) problems.push(errorAt(`standard_decks.${id}`, mistake));
    else made = addStandardDeck(made, plan);
    if (type && !mistake)
      made = {
        ...made,
        cards: mapParts(made.cards, (card, key) =>
          own(before, String(key)) ? card : { ...asObject(card), type },
        ),
      };
  }
  const removed = Object.keys(asObject(made.cards)).filter(
    (id) => getAt(written, ['cards', id, 'copies']) === 0,
  );
  const draft = removed.reduce(
    (game, id) => setAt(game, ['cards', id], undefined),
    overlaid(made, written) as Draft,
  );
  return { draft, problems };
}
