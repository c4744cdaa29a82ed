import type { Context } from './context';
import type { Expr } from './expr';
import { wordsOf } from './fields';
import type { JsonObject } from './json';

/** Every kind of parameter that a ƒx, effect or verb preset can have. A form needs one widget for each. */
export const SLOT_TYPES = [
  'count',
  'counts',
  'condition',
  'conditions',
  'flag',
  'choice',
  'position',
  'text',
  'literal',
  'word',
  'zone',
  'zones',
  'tracker',
  'attribute',
  'tag',
  'tags',
  'design',
  'designs',
  'option',
  'phase',
  'verb',
  'ending',
  'ability',
  'abilities',
  'combinations',
  'player',
  'card_filter',
  'cards',
  'card_name',
  'event',
  'name',
  'result',
  'parameter',
  'effects',
  'branches',
  'costs',
  'steps',
  'offer',
] as const;
export type SlotType = (typeof SLOT_TYPES)[number];

export const POSITION_ENGLISH = { top: 'on top', bottom: 'at the bottom', random: 'at a random place' };
export const POSITIONS = wordsOf(POSITION_ENGLISH);
export type Position = keyof typeof POSITION_ENGLISH;

export interface Slot {
  type: SlotType;
  label: string;
  /** The designer must fill it. A slot with a default never needs this. */
  required?: boolean;
  /** Spelt as a designer would spell it. */
  default?: unknown;
  hint?: string;
  /** For `choice`: each value, and its English. */
  choices?: Readonly<Record<string, string>>;
  /** For `count`: the least plain number allowed. */
  min?: number;
  /** For a zone or a tracker: whom it must belong to. */
  scope?: 'player' | 'shared';
  /** For an attribute: cards must have words for it, not numbers. */
  needsWords?: boolean;
  /** For a list: the last word between its entries in English. */
  joined?: 'and' | 'or';
}

export type Slots = Readonly<Record<string, Slot>>;

/** What ƒx, effect and verb presets have in common. */
export interface Preset {
  id: string;
  label: string;
  description: string;
  example: string;
  slots: Slots;
  /** A template for plain English (see `english.ts`). Without one, what it compiles to is put in words. */
  summary?: string;
  /** Each slot may be empty, but not all of them. */
  needsAnySlot?: boolean;
  /** For one of the game's own presets, its entry in the file, which is read in place of any template. */
  body?: JsonObject;
}

/** Uses of a game's own presets start with this, so that no later built-in preset can take their id. */
export const OWN = 'own:';
export const ownIdOf = (preset: string): string | undefined =>
  preset.startsWith(OWN) ? preset.slice(OWN.length) : undefined;

export interface Word {
  id: string;
  label: string;
}

/** A slot's content, compiled and in English. An empty or invalid slot has no `value`. */
export interface Filled {
  value: Expr | undefined;
  text: string;
  /** The plural of a kind of card; for cards, what follows "the number of". */
  many?: string;
  /** The singular of a tracker; for cards, what follows "for each". */
  one?: string;
  /** Named cards, where they are taken to be several. */
  all?: string;
  /** The possessive of a player. */
  whose?: string;
  /** Zones with "your" or "the". */
  placed?: string;
  /** What a formula puts before and after the noun that it counts. */
  around?: [before: string, after: string];
  /** Of an attribute: the texts that cards have for it. */
  words?: Word[];
  /** Each of a list of effects. */
  clauses?: string[];
  /** The effect ends in others, so what follows it in a sentence would seem to be one of them. */
  isOpen?: boolean;
  /** The designer's own sentences about a filter, which follow the summary. */
  note?: string;
  /** The designer gave something other than the default. */
  changed?: boolean;
}

export type FilledSlots = Readonly<Record<string, Filled>>;

export type SlotReader = (input: unknown, path: string, context: Context, slot: Slot) => Filled;

export const INVALID: Filled = { value: undefined, text: '?' };

export function fail(context: Context, path: string, message: string): Filled {
  context.error(path, message);
  return INVALID;
}

/** Whether a template's conditional takes its first branch. */
export function isSet(filled: Filled | undefined): boolean {
  const value = filled?.value;
  return Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false;
}
