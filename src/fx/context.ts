import type { FxPreset } from './catalog';
import { capitalize } from './english';
import type { NOUNS } from './fields';
import { isObject } from './json';
import type { Argument } from './parameters';
import type { Filled, Preset, SlotReader, SlotType, Word } from './slots';

export type IdKind = keyof typeof NOUNS;

/** What kind of problem it is and the id that it is about, for code that acts on it. A message is only for people. */
export interface Cause {
  code: string;
  subject?: string;
}

/** The game around a value: where problems go, and what ids mean. */
export interface Context {
  error(path: string, message: string, cause?: Cause): void;
  warn(path: string, message: string, cause?: Cause): void;
  /** Errors so far, so that a later check can skip what an earlier one has already failed. */
  errorCount(): number;
  /** Reports the id if the game lacks it. */
  refer(kind: IdKind, id: string, path: string): void;
  label(kind: IdKind, id: string): string;
  /** `player`, `shared` or, for a tracker, `card`; undefined for one that the game lacks. */
  scopeOf?(kind: 'zone' | 'tracker', id: string): string | undefined;
  /** Whether a zone has spaces; undefined for one that the game lacks. */
  isRow?(id: string): boolean | undefined;
  /** What one of a tracker is called, where that is not its label: "Coin". */
  unitOf?(id: string): string | undefined;
  /** The texts that cards have for an attribute, such as the suits, in alphabetical order. */
  wordsOf?(attribute: string): Word[];
  /** Whether the game has any of a kind. */
  hasAny?(kind: IdKind): boolean;
  playerCounts?: readonly number[];
  /** The arguments of the keyword or the own preset that is being expanded. */
  parameters?: ReadonlyMap<string, Argument>;
  inOwnPreset?: boolean;
  /** Set within a passive ability, whose lasting effects do not end with the turn. */
  isStanding?: boolean;
  /** The built-in presets, and the game's own. */
  presets?: { formula: ReadonlyMap<string, FxPreset> };
  fillOwn?(preset: Preset, params: unknown, path: string, context: Context): Filled;
  /** Set where a stored compiled half is not expected to match, as under a keyword's arguments. */
  ignoreStored?: boolean;
  /** Gathers the fresh compiled halves of each object of the draft, for export. */
  halves?: Map<object, Record<string, unknown>>;
  /** Readers of the slot types that hold effects and steps, which only games have. */
  readers?: Partial<Record<SlotType, SlotReader>>;
}

export interface Mistake {
  path: string;
  message: string;
}

/** `draw_pile` reads as "Draw pile". */
export function labelFromId(id: string): string {
  return capitalize(id.replace(/[_-]+/g, ' ').trim() || id);
}

/** What an entry of a draft is called. */
export function labelOf(id: string, entry: unknown): string {
  const label = isObject(entry) && typeof entry.label === 'string' ? entry.label.trim() : '';
  return label || labelFromId(id);
}

/** A context with no game around it: every id passes, and errors gather in `errors`. */
export function looseContext(errors: Mistake[] = []): Context {
  return {
    error: (path, message) => void errors.push({ path, message }),
    warn: () => undefined,
    errorCount: () => errors.length,
    refer: () => undefined,
    label: (_kind, id) => labelFromId(id),
  };
}

const ID_PATTERN = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_-]{0,79}$/u;

/** Why a text cannot be an id. Ids appear in dotted paths, in comma lists and as object keys. */
export function idMistake(id: string): string | undefined {
  if (id in Object.prototype) return `"${id}" is reserved and cannot be an id; it is fine as a label.`;
  if (ID_PATTERN.test(id)) return undefined;
  return `"${id.slice(0, 80)}" cannot be an id: use up to 80 letters, digits, "_" and "-".`;
}

function looksAlike(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 2) return false;
  const shorter = Math.min(a.length, b.length);
  let start = 0;
  while (start < shorter && a[start] === b[start]) start++;
  let end = 0;
  while (start + end < shorter && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return start + end >= Math.max(2, Math.max(a.length, b.length) - 2);
}

const MOST_COMPARED = 200;
const MOST_LISTED = 14;

/** A sentence to end a message about an unknown word: a likely spelling, or the few words allowed. */
export function suggest(word: string, known: Iterable<string>, nameOf = (other: string) => other): string {
  const seen: string[] = [];
  for (const candidate of known) {
    if (looksAlike(word.toLowerCase(), candidate.toLowerCase()))
      return ` Did you mean "${nameOf(candidate)}"?`;
    if (seen.push(nameOf(candidate)) === MOST_COMPARED) break;
  }
  return seen.length > 0 && seen.length <= MOST_LISTED ? ` Choose from: ${seen.join(', ')}.` : '';
}
