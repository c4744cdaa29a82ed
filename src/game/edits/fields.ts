import { EVENT_FIELDS, FILTER_FIELDS, SELECTION_FIELDS } from '../../fx/card-slots';
import type { IdKind } from '../../fx/context';
import type { JsonObject } from '../../fx/json';
import type { Slot, SlotType } from '../../fx/slots';

/** What the file's own sections need, beyond the slots of presets. */
type FileType =
  | 'whole'
  | 'prose'
  | 'color'
  | 'image'
  | 'deck'
  | 'decks'
  | 'phases'
  | 'card_type'
  | 'raiser'
  | 'group'
  | 'list'
  | 'map'
  | 'attribute_value'
  | 'keyword_arguments'
  | 'card_abilities'
  | 'uses';

export type FieldType = SlotType | FileType;

/** One place in a game file. Forms are drawn from these, and references are found by them. */
export interface Field extends Omit<Slot, 'type'> {
  type: FieldType;
  /** Shown even while it is empty. Other optional fields wait behind a button. */
  shown?: boolean;
  /** Waits behind a button although it has a default. */
  rare?: boolean;
  /** What leaving it empty means. */
  empty?: string;
  /** Whether it means anything beside its neighbours. One that is filled in shows regardless. */
  when?: (neighbours: JsonObject) => boolean;
  /** In raw steps, a selection or an event has a condition `where` in place of a filter. */
  raw?: boolean;
  /** Of a `group`, and of each item of a `list`. */
  fields?: Fields;
  /** Of a `map`: what its keys refer to, if anything, and what each holds. */
  keys?: IdKind;
  each?: Field;
  /** What a new `group`, or a new item of a `list` or `map`, starts as. */
  blank?: unknown;
  /** What one item is called. */
  noun?: string;
  max?: number;
}

export type Fields = Readonly<Record<string, Field>>;

/** The fields that hold one id, and those that hold several. */
export const KIND_OF_ID: Partial<Record<FieldType, IdKind>> = {
  zone: 'zone',
  tracker: 'tracker',
  attribute: 'attribute',
  tag: 'tag',
  design: 'design',
  option: 'option',
  phase: 'phase',
  verb: 'verb',
  ending: 'ending',
  ability: 'ability',
  deck: 'deck',
  card_type: 'card_type',
};
export const KIND_OF_IDS: Partial<Record<FieldType, IdKind>> = {
  zones: 'zone',
  tags: 'tag',
  designs: 'design',
  abilities: 'ability',
  phases: 'phase',
  decks: 'deck',
};

export const NOUNS: Record<IdKind, string> = {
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
};

export const oneOf =
  (key: string, ...values: unknown[]) =>
  (neighbours: JsonObject) =>
    values.includes(neighbours[key]);

function withWhere({ filter, ...fields }: Fields): Fields {
  return { ...fields, where: { type: 'condition', label: 'Only where', when: filter.when } };
}

export const CARD_FILTER: Fields = { ...FILTER_FIELDS, tags: { ...FILTER_FIELDS.tags, shown: true } };

const SELECTION: Fields = {
  ...SELECTION_FIELDS,
  zones: { ...SELECTION_FIELDS.zones, shown: true, when: oneOf('cards', undefined) },
  cards: { ...SELECTION_FIELDS.cards, when: ({ zones }) => zones === undefined },
  by: { ...SELECTION_FIELDS.by, shown: true, when: oneOf('pick', 'highest', 'lowest') },
};

const EVENT: Fields = {
  ...EVENT_FIELDS,
  event: { ...EVENT_FIELDS.event, label: 'Event' },
  filter: { ...EVENT_FIELDS.filter, when: oneOf('event', 'play', 'move', 'adjust', 'action', undefined) },
  from: { ...EVENT_FIELDS.from, when: oneOf('event', 'move', undefined) },
  to: { ...EVENT_FIELDS.to, when: oneOf('event', 'move', 'shuffle', 'refill_failed', undefined) },
  tracker: { ...EVENT_FIELDS.tracker, shown: true, empty: 'Any', when: oneOf('event', 'adjust') },
  verb: { ...EVENT_FIELDS.verb, shown: true, empty: 'Any', when: oneOf('event', 'action') },
  phase: {
    ...EVENT_FIELDS.phase,
    shown: true,
    empty: 'Any',
    when: oneOf('event', 'phase_start', 'phase_end'),
  },
};

const RAW_SELECTION = withWhere(SELECTION);
export const RAW_EVENT = withWhere(EVENT);

export const selectionFields = ({ raw }: Field): Fields => (raw ? RAW_SELECTION : SELECTION);
export const eventFields = ({ raw }: Field): Fields => (raw ? RAW_EVENT : EVENT);
