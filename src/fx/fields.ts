import type { IdKind } from './context';
import type { CardName, Cards, EventPattern, Expr, PlayerRef } from './expr';
import { isObject, type JsonObject } from './json';
import type { Place } from './place';
import type { Position, Slot, SlotType } from './slots';

/** What the file's own sections need, beyond the slots of presets. */
type FileType =
  | 'whole'
  | 'prose'
  | 'color'
  | 'image'
  | 'icon'
  | 'deck'
  | 'decks'
  | 'phases'
  | 'card_type'
  | 'combination'
  | 'raiser'
  | 'group'
  | 'list'
  | 'map'
  | 'attribute_value'
  | 'keyword_arguments'
  | 'card_abilities'
  | 'uses'
  | 'lines'
  | 'preset'
  | 'setting'
  | 'chosen'
  | 'any';

export type FieldType = SlotType | FileType;

/** One place in a game file. Its type, schema, checks, form and row in the manual follow from this. */
export interface Field extends Omit<Slot, 'type'> {
  type: FieldType;
  /** Shown even while it is empty. Other optional fields wait behind a button. */
  shown?: boolean;
  /** Waits behind a button although it has a default. */
  rare?: boolean;
  /** What leaving it empty means. */
  empty?: string;
  /** Whether it means anything beside its neighbours, and so can be `required`. */
  when?: (neighbours: JsonObject) => boolean;
  /** What is different about it beside these neighbours. */
  varies?: (neighbours: JsonObject) => Partial<Field> | false;
  /** In raw steps, a selection or an event has a condition `where` in place of a filter. */
  raw?: boolean;
  /** A zone that may be `$home`, each card's starting zone. */
  home?: boolean;
  /** A list of ids that may be written as one id. */
  single?: boolean;
  /** Left out of a section, it stays out. Otherwise a flag is false, and a list or map empty. */
  optional?: boolean;
  /** It changes no rule, so it is not compiled, and counts towards the hash of the presentation. */
  presentation?: boolean;
  /** It has a screen or a control of its own, and the form around it leaves it out. */
  noForm?: boolean;
  /** Of a `group`, and of each item of a `list` or `map`. Forms show them in this order. */
  fields?: Fields;
  /** The keys that an export writes first, if not `id label notes`. The rest follow as in `fields`. */
  order?: string;
  /** Of a `map`: what its keys refer to, if anything, and what each holds if that is not `fields`. */
  keyKind?: IdKind;
  each?: Field;
  /** What a new `group`, or a new item of a `list` or `map`, starts as. */
  blank?: unknown;
  /** What one item is called. */
  noun?: string;
  max?: number;
}

export type Fields = Readonly<Record<string, Field>>;

/** What a game has that a formula or a preset can refer to, and what each is called. */
export const NOUNS = {
  zone: 'zone',
  tracker: 'tracker',
  design: 'card',
  option: 'option',
  phase: 'phase',
  verb: 'verb',
  ending: 'ending',
  deck: 'deck',
  card_type: 'card type',
  keyword: 'keyword',
  ability: 'ability',
  tag: 'tag',
  attribute: 'attribute',
  preset: 'preset',
  combination: 'combination',
};
export const ID_KINDS = Object.keys(NOUNS) as IdKind[];

/** The fields that hold one id, and those that hold several. A `preset` holds a whole use of one. */
export const KIND_OF_ID: Partial<Record<FieldType, IdKind>> = Object.fromEntries(
  ID_KINDS.filter((kind) => kind !== 'preset').map((kind) => [kind, kind]),
);
export const ID_LISTS = {
  zones: 'zone',
  tags: 'tag',
  designs: 'design',
  abilities: 'ability',
  phases: 'phase',
  decks: 'deck',
  combinations: 'combination',
} as const;
export const KIND_OF_IDS: Partial<Record<FieldType, IdKind>> = ID_LISTS;

/** What a field of each type holds once it is compiled. Any other holds text. */
export interface Holds extends Record<keyof typeof ID_LISTS, string[]> {
  count: Expr;
  counts: Expr[];
  condition: Expr;
  card_filter: Expr;
  whole: number;
  flag: boolean;
  lines: string[];
  literal: string | number;
  setting: string | number | string[];
  chosen: string | number | string[];
  any: unknown;
  position: Position;
  player: PlayerRef;
  cards: Cards;
  card_name: CardName;
  event: EventPattern;
}

/** A field that must be filled in, whatever its neighbours hold. */
export interface Needed {
  required: true;
  when?: undefined;
}

type Held<F, Types, Present> = F extends { choices: infer Choices }
  ? keyof Choices & string
  : F extends { single: true }
    ? string | string[]
    : F extends { type: infer Type extends keyof Types }
      ? Types[Type]
      : F extends { fields: infer Inner }
        ? F extends { type: 'group' }
          ? Values<Inner, Types, Present>
          : F extends { type: 'map' }
            ? Record<string, Values<Inner, Types, Present>>
            : Values<Inner, Types, Present>[]
        : F extends { each: infer Each }
          ? Record<string, Held<Each, Types, Present>>
          : string;

/** The type of an object with these fields. Those that match `Present` are never missing. */
export type Values<F, Types = Holds, Present = Needed> = {
  -readonly [Key in keyof F as F[Key] extends Present ? Key : never]: Held<F[Key], Types, Present>;
} & {
  -readonly [Key in keyof F as F[Key] extends Present ? never : Key]?: Held<F[Key], Types, Present>;
};

/** An object of a compiled game: a step, an offer, a selection or the argument of an operator. */
export interface Shape<F = Fields, Value = never> {
  fields: F;
  /** What is wrong with its fields together. */
  mistakes?: (value: Value, place: Place) => (string | false | undefined)[];
  /** The names that one of its fields can see, where they are not simply those around it. */
  placeOf?: (key: string, place: Place, value: Value) => Place;
}

export const oneOf =
  (key: string, ...values: unknown[]) =>
  (neighbours: JsonObject) =>
    values.includes(neighbours[key]);

export const needed = <const F extends Field>(field: F): F & { required: true } => ({
  ...field,
  required: true,
});

export const wordsOf = <Choices extends object>(choices: Choices): (keyof Choices & string)[] =>
  Object.keys(choices) as (keyof Choices & string)[];

/** A field as it is in one object. */
export const fieldIn = (field: Field, holder: unknown): Field =>
  field.varies && isObject(holder) ? { ...field, ...field.varies(holder) } : field;

const ITEM_TYPES: Partial<Record<FieldType, string>> = {
  ...ID_LISTS,
  counts: 'count',
  conditions: 'condition',
  lines: 'word',
};

/** What each item of a list or a map is; undefined for any other field. */
export function itemOf({ type, label, each, fields, order }: Field): Field | undefined {
  if (each || type === 'group') return each;
  if (fields) return { type: 'group', label, fields, order };
  return type in ITEM_TYPES ? { type: ITEM_TYPES[type] as FieldType, label } : undefined;
}

export const isKeyed = ({ type }: Field): boolean => type === 'map' || type === 'keyword_arguments';
