/* The rules that a game made from a sheet starts from: a starter, without its example cards. */
import { attributeIds, freeId } from '../files/sheets/ids';
import { readCards, type Corrections } from '../files/sheets/reading';
import type { SheetFile } from '../files/sheets/sheet-file';
import { findStartingDeck, ownDeckOf, usualZone } from '../files/sheets/starts';
import { withoutUndefined, type JsonObject } from '../fx/json';
import type { Draft } from '../game/draft';
import { asObject } from '../game/edits/keys';
import { mentionsIn, survey } from './built-in/survey';
import { placeOf } from './built-in/words';

/** Enough rows to tell what kind of cards a sheet holds. */
const SAMPLED_ROWS = 150;

export interface Rules {
  draft: Draft;
  /** The labels of the example cards that the rules name, and which therefore stay. */
  kept: string[];
  /** The attributes that nearly all the example cards had, and so the rules expect. */
  attributes: { id: string; label: string }[];
  /** The labels of the trackers that tell these rules from others. */
  trackers: string[];
  /** The labels of the tags that the rules ask for, and that only the example cards had. */
  tags: string[];
  /** The example cards that each player starts with, where the others are shared. */
  startingDeck: JsonObject;
}

export function rulesOf({ notes, credit, ...starter }: Draft): Rules {
  const { game, cards, label } = survey(starter);
  const named = [...new Set(mentionsIn({ ...game, cards: {} }, 'design'))];
  const attributes = attributeIds(starter)
    .filter((id) => cards.filter((card) => id in card.attributes).length >= cards.length * 0.75)
    .map((id) => ({ id, label: label('attribute', id) }));
  const declared = {
    ...Object.fromEntries(attributes.map(({ id }) => [id, {}])),
    ...asObject(starter.card_attributes),
  };
  const asked = mentionsIn({ ...game, cards: {}, card_types: {}, keywords: {} }, 'tag');
  const deck = ownDeckOf(starter);
  const starting = usualZone(starter) === deck ? [] : cards.filter(({ zones }) => zones[0] === deck);
  const examples = (ids: string[]): JsonObject =>
    Object.fromEntries(ids.map((id) => [id, asObject(starter.cards)[id]]));
  return {
    draft: withoutUndefined({
      ...starter,
      card_attributes: attributes.length > 0 ? declared : undefined,
      cards: examples(named),
    }),
    kept: named.map((id) => label('design', id)),
    attributes,
    trackers: Object.keys(game.trackers).map((id) => label('tracker', id)),
    tags: [...new Set(asked)]
      .filter((id) => cards.some(({ tags }) => tags.includes(id)))
      .map((id) => label('tag', id)),
    startingDeck: deck ? examples(starting.map(({ id }) => id)) : {},
  };
}

/** The example cards that a game needs in order to be played, because none of its own starts in a player's deck. */
export function borrowedDeck(draft: Draft, { startingDeck }: Rules): JsonObject {
  const cards = asObject(draft.cards);
  const hasDeck =
    draft.decks !== undefined ||
    Object.values(cards).some((card) => asObject(card).zone === ownDeckOf(draft));
  const entries = Object.entries(hasDeck ? {} : startingDeck);
  return Object.fromEntries(
    entries.map(([id, card]) => [freeId(id, (taken) => Object.hasOwn(cards, taken)), card]),
  );
}

export interface Fit {
  /** The labels of the attributes that the rules expect, and no column feeds. */
  lacking: string[];
  /** The higher, the more the sheet has in common with the rules. */
  score: number;
}

export function fitOf(
  { draft, attributes, trackers, tags, kept }: Rules,
  file: SheetFile,
  corrections: Corrections[],
): Fit {
  const grids = file.grids.map((grid) => ({ ...grid, rows: grid.rows.slice(0, SAMPLED_ROWS) }));
  const reading = readCards({ ...file, grids }, draft, corrections);
  const cells = reading.cards.flatMap((card) => card.cells);
  const lacking = attributes.filter(({ id }) => !cells.some(({ role }) => role === `attribute:${id}`));
  const words = cells.map(({ role, heading, text }) => (role === 'text' ? text : heading)).join(' ');
  const mentioned = trackers.filter((tracker) => placeOf(tracker, words) >= 0);
  const kinds = cells
    .flatMap(({ role, text }) => (['type', 'tags', 'keywords'].includes(role) ? text : []))
    .join(' ');
  const ownWords = kept.length + 2 * tags.filter((tag) => placeOf(tag, kinds) < 0).length;
  const hasDeck = findStartingDeck(draft, reading) !== undefined;
  return {
    lacking: lacking.map(({ label }) => label),
    // Rules that lack what they read, or that turn on their own example cards, are a poor start.
    score: lacking.length > 0 ? -1 : 2 * (attributes.length + Number(hasDeck)) + mentioned.length - ownWords,
  };
}
