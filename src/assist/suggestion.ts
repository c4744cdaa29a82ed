import type { JsonObject } from '../fx/json';
import type { Keys } from '../game/edits/keys';

export type Task =
  | { kind: 'verb'; id: string }
  | { kind: 'game' }
  /** With `redo`, cards that have abilities already are read too. */
  | { kind: 'cards'; redo?: boolean }
  | { kind: 'strategy' };

/** A task, with what the designer typed for it. */
export interface Request {
  task: Task;
  description: string;
}

/** The only places that a suggestion can write to. */
export const HOMES = {
  zone: ['zones'],
  tracker: ['trackers'],
  verb: ['action_definitions'],
  card: ['cards'],
  strategy: ['bots', 'strategies'],
} as const;
export type ChangeKind = keyof typeof HOMES;

/** One entry to make or alter, which is accepted or refused as a whole. */
export interface Change {
  kind: ChangeKind;
  id: string;
  /** These replace the entry's fields of the same names. Its other fields stay. */
  fields: JsonObject;
  reason: string;
  /** By slot, field or rule number. */
  reasons?: Record<string, string>;
  /** Where a card's abilities fall short of its text. */
  approximations?: string[];
  /** Mistakes of the source that were set aside. */
  warnings?: string[];
  /** Why it cannot be accepted at all. */
  fault?: string;
}

/** What either source gives, before it is checked against the game. */
export interface Suggestion {
  changes: Change[];
  /** What the source could not do, or wants the designer to know. */
  notes: string[];
}

export const keysOf = ({ kind, id }: Pick<Change, 'kind' | 'id'>): Keys => [...HOMES[kind], id];
