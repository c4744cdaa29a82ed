/* Where a sheet's new cards start, if no column says. */
import { entriesOf, isObject, type JsonObject } from '../../fx/json';
import { asObject, asText } from '../../game/edits/keys';
import { isNothing, listIn, numberIn } from './cells';
import { tagsIn } from './fields';
import { commonest } from './grid';
import { objectAt } from './ids';
import type { SheetReading, SheetCard } from './reading';
import { quoted } from './remarks';
import { kindOf } from './roles';
import { fold } from './vocabulary';

export interface StartingDeck {
  /** A zone that each player has. */
  zone: string;
  cards: SheetCard[];
  /** Why they were taken for it: "the sheet calls them “Starter”". */
  evidence: string;
}

const STARTING =
  /^(start(er|ers|ing)?|initial|personal|start(karte|karten|deck)|(de )?depart|inicial|iniziale)( (deck|hand|cards?))?$/;
/** These also name a rarity or a set, so they count only on cards that cost nothing. */
const BASIC = /^(basic|base|basis)( (deck|cards?))?$/;
/** Without a word for them, free cards are a starting deck only if there are about enough to play with. */
const DECK_SIZE = { least: 6, most: 24 };

const isShared = (game: JsonObject, zone: string): boolean =>
  objectAt(objectAt(game, 'zones'), zone).scope === 'shared';

const startsOf = (game: JsonObject): string[] =>
  entriesOf(game.cards).flatMap(([, card]) =>
    isObject(card) && typeof card.zone === 'string' ? card.zone : [],
  );

/** The face-down pile that each player has. */
export const ownDeckOf = (game: JsonObject): string | undefined =>
  entriesOf(game.zones).find(
    ([id, zone]) => !isShared(game, id) && asObject(zone).visibility === 'nobody',
  )?.[0];

/** Where most cards start; failing that, the pile that fills a market, or a likely zone. */
export function usualZone(game: JsonObject): string {
  const zones = Object.keys(objectAt(game, 'zones'));
  const stock = entriesOf(game.zones)
    .map(([, zone]) => asText(asObject(asObject(zone).refill).from))
    .find((zone) => isShared(game, zone));
  const starts = startsOf(game);
  // A game that has only its starting decks so far still wants new cards for its market.
  const common = stock && starts.every((zone) => !isShared(game, zone)) ? stock : commonest(starts);
  return common ?? zones.find((id) => id.includes('deck')) ?? zones[0] ?? '';
}

/** Cards that a sheet counts only by deck start nowhere else. */
export function zoneForSheet(game: JsonObject, { worksheets }: SheetReading): string {
  const roles = worksheets.flatMap((sheet) => (sheet.included ? sheet.roles : []));
  return !roles.includes('copies') && roles.some((role) => kindOf(role) === 'deck') ? '' : usualZone(game);
}

function isFree({ cells }: SheetCard): boolean {
  const cost = cells.find(({ role }) => role === 'attribute:cost')?.text;
  return cost !== undefined && (isNothing(cost) || numberIn(cost) === 0);
}

/** The word by which a row, or its worksheet, says that it is a starting card. */
function startingWord(card: SheetCard, worksheet: string): string | undefined {
  const labels = card.cells.filter(({ role }) => role === 'type' || kindOf(role) === 'attribute');
  const ticked = card.cells.filter(({ role }) => role === 'tags' || role === 'tick');
  return [...labels.flatMap(({ text }) => listIn(text)), ...tagsIn(ticked), worksheet].find(
    (word) => STARTING.test(fold(word)) || (BASIC.test(fold(word)) && isFree(card)),
  );
}

/** The rows that each player starts with, in a game where players have decks and other cards are shared. */
export function findStartingDeck(game: JsonObject, reading: SheetReading): StartingDeck | undefined {
  const zone = ownDeckOf(game);
  if (!zone || !isShared(game, zoneForSheet(game, reading))) return undefined;
  const named = reading.worksheets.flatMap(({ included, cards, table }) =>
    (included ? cards : []).flatMap((card) => {
      const word = startingWord(card, table.name);
      return word ? { card, word } : [];
    }),
  );
  if (named.length > 0)
    return {
      zone,
      cards: named.map(({ card }) => card),
      evidence: `the sheet calls them ${quoted(named[0].word)}`,
    };
  const cards = reading.cards.filter(isFree);
  const size = cards.reduce((sum, { copies }) => sum + copies, 0);
  const isDeck =
    !startsOf(game).includes(zone) &&
    size >= DECK_SIZE.least &&
    size <= DECK_SIZE.most &&
    cards.length <= reading.cards.length / 2;
  return isDeck ? { zone, cards, evidence: 'they alone cost nothing' } : undefined;
}

/** The zones of a starting deck's rows, by their `place`. */
export const zonesOf = (deck: StartingDeck | undefined): [string, string][] =>
  deck?.cards.map(({ place }) => [place, deck.zone]) ?? [];
