import type { Field, Fields, Shape, Values } from '../../fx/fields';
import { isObject, type JsonObject } from '../../fx/json';
import type { NameKind } from '../../fx/place';

/** One kind of step or of offer. Its type, schema, checks, form and table in the manual follow from this. */
export interface Block<Is = Record<string, string>, F = Fields, Value = never> extends Shape<F, Value> {
  /** The keys that make a step this block. */
  is: Is;
  label: string;
  description: string;
  /** A template for plain English over its fields: see `fx/english.ts`. */
  summary: string;
  /** What else a new one starts with. */
  blank?: JsonObject;
  /** What the name in `as` holds for the steps that follow, and the name if it gives none. */
  result?: NameKind;
  usualName?: string;
  /** What the steps inside it name can be used after it. */
  sharesNames?: boolean;
}

export const block = <const Is extends Record<string, string>, const F extends Fields>(
  described: Block<Is, F, Values<F>>,
): Block<Is, F> => described;

export function blockOf(blocks: readonly Block[], value: unknown): Block | undefined {
  if (!isObject(value)) return undefined;
  return blocks.find(({ is }) => Object.keys(is).every((key) => value[key] === is[key]));
}

export const needsEither = (name: string, step: JsonObject, a: string, b: string): string | false =>
  (step[a] === undefined) === (step[b] === undefined) && `This "${name}" step needs either "${a}" or "${b}".`;

export const flag = (label: string) => ({ type: 'flag', label }) as const;
export const stepList = (label: string) => ({ type: 'steps', label, required: true }) as const;

export const CARDS = { type: 'cards', label: 'Cards', raw: true } as const satisfies Field;
export const OWNER = { type: 'player', label: 'Whose' } as const;
export const AMONG = { type: 'player', label: 'Among', required: true } as const;
export const A_PLAYER =
  '[players=opponents|an opponent|[players=others|another player|[players=all|a player|one of @{players}]]][where| (if @{where.they})]';
export const ZONES = { type: 'zones', label: 'Zones' } as const;
export const RESULT = { type: 'name', label: 'Name the result' } as const;
/** Bars of this kind, and bars of no kind, make a player or card be skipped. */
export const AIMED = { type: 'word', label: 'Counts as', hint: 'A word such as "attack".' } as const;
