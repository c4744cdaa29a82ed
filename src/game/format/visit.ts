import type { IdKind } from '../../fx/context';
import type { Expr, TableOperators } from '../../fx/expr';
import { KIND_OF_ID, KIND_OF_IDS, fieldIn, itemOf, type Field, type Fields } from '../../fx/fields';
import { isObject, own, wordOf, type JsonObject } from '../../fx/json';
import {
  EVENT_FIELDS,
  EVENT_SLOTS,
  FILTER_FIELDS,
  SELECTION_FIELDS,
  SELECTION_SLOTS,
} from '../../fx/selections';
import { OWN, ownIdOf, type Preset } from '../../fx/slots';
import type { Operator } from '../../fx/operator';
import { ENGINE_OPERATORS } from '../../fx/table-operators';
import { parameterIn } from '../../fx/parameters';
import { isSpelledValue } from '../../fx/value';
import { BUILT_IN, catalogsOf, type Catalogs } from '../catalog';
import type { Definition, Design, Verb } from '../definition';
import { asIds, asObject, asText, mapParts, setAt, type Keys } from '../edits/keys';
import { STEP_BLOCKS, type Step } from '../steps';
import { blockOf } from './blocks';
import { ABILITY_FIELDS, CARD_FIELDS, DECK_FIELDS } from './cards';
import { COMBINATION_FIELDS } from './combinations';
import { BRANCH_FIELDS } from './control-forms';
import { RAW_VERB, TRIGGER_FIELDS, VERB_BINDINGS, VERB_FIELDS } from './entries';
import { COST_FIELDS, OFFER_BLOCKS } from './offers';
import { GAME_FIELDS } from './sections';

/** One use of an operator that reads the table. */
export type Operation = {
  [Name in keyof TableOperators]: { name: Name; argument: TableOperators[Name] };
}[keyof TableOperators];

/** Each hook sees its part before what is inside it. Within JSON Logic, `keys` lead to the whole formula. */
export interface Visitor {
  /** Sees every value with its field, and gives the value to put there. */
  value?(value: unknown, field: Field, keys: Keys): unknown;
  /** Sees every mention of an id, and gives the id to put there. */
  id?(kind: IdKind, id: string, keys: Keys): string;
  /** Only in a compiled game are steps and operations sure to be as their types say. */
  step?(step: Step): void;
  operation?(operation: Operation): void;
  /** Sees the path of every `var`. */
  variable?(path: string): void;
  /** A verb, an effect or a ƒx value that a preset makes. */
  preset?(preset: Preset, params: JsonObject, keys: Keys): void;
}

const OPTION_VARIABLE = 'options.';
const FORMULA: Field = { type: 'count', label: 'Formula' };

/** A draft's selections and events may have a filter, and compiled ones `where`. */
const INNER_FIELDS: Partial<Record<Field['type'], Fields>> = {
  card_filter: FILTER_FIELDS,
  cards: { ...SELECTION_FIELDS, ...SELECTION_SLOTS },
  event: { ...EVENT_FIELDS, ...EVENT_SLOTS },
};

/** A preset whose price is optional has no default for `cost`, but reads that attribute once it has a currency. */
function withImpliedCost(slots: Fields, { currency }: JsonObject): Fields {
  return slots.cost && currency ? { ...slots, cost: { default: 'cost', ...slots.cost } } : slots;
}

/** The defaults of a game's own preset are visited where the file has them. */
const withoutDefaults = (slots: Fields): Fields =>
  mapParts(slots, (slot) => setAt(slot, ['default'], undefined)) as Fields;

class Walk {
  /** With `keysStay`, every part is reported at the keys that the walk begins with. */
  constructor(
    private readonly visitor: Visitor,
    private readonly keysStay: boolean,
    private readonly catalogs: Catalogs = BUILT_IN,
  ) {}

  field(given: unknown, field: Field, keys: Keys): unknown {
    const value = this.visitor.value ? this.visitor.value(given, field, keys) : given;
    const { type, fields = INNER_FIELDS[type] } = field;
    const [one, several, item] = [KIND_OF_ID[type], KIND_OF_IDS[type], itemOf(field)];
    if (one) return this.id(one, value, keys);
    if (several) return this.ids(several, value, keys);
    if (item)
      return this.keyed(
        this.each(value, keys, (part, at) => this.field(part, item, at)),
        field,
        keys,
      );
    if (fields === VERB_FIELDS) return this.verb(value, keys);
    if (fields) return this.fields(value, fields, keys);
    switch (type) {
      case 'count':
      case 'condition':
      case 'uses':
      case 'attribute_value':
        return this.formula(value, keys);
      case 'raiser':
        return this.id('verb', this.id('design', value, keys), keys);
      case 'preset':
        return asObject(this.preset({ authored: value }, this.catalogs.verb, keys.slice(0, -1))).authored;
      case 'offer':
        return this.fields(value, blockOf(OFFER_BLOCKS, value)?.fields ?? {}, keys);
      case 'steps':
        return this.each(value, keys, (step, at) => this.step(step, at));
      case 'effects':
        return this.each(value, keys, (effect, at) => this.recipe(effect, this.catalogs.effect, at));
      case 'branches':
      case 'costs':
        return this.each(value, keys, (part, at) =>
          this.fields(part, type === 'costs' ? COST_FIELDS : BRANCH_FIELDS, at),
        );
      default:
        return value;
    }
  }

  private at(keys: Keys, ...more: Keys): Keys {
    return this.keysStay ? keys : [...keys, ...more];
  }

  private each(value: unknown, keys: Keys, walk: (part: unknown, at: Keys) => unknown): unknown {
    return mapParts(value, (part, key) => walk(part, this.at(keys, key)));
  }

  /** A default counts as written, and is written out if it has to change. */
  private fields(value: unknown, fields: Fields, keys: Keys): unknown {
    if (value != null && !isObject(value)) return value;
    const object = asObject(value);
    let result = value;
    for (const key of new Set([...Object.keys(object), ...Object.keys(fields)])) {
      const field = own(fields, key);
      const before = own(object, key) ?? field?.default;
      if (!field || before === undefined) continue;
      const after = this.field(before, fieldIn(field, object), this.at(keys, key));
      if (after !== before) result = setAt(result, [key], after);
    }
    return result;
  }

  private id(kind: IdKind, id: unknown, keys: Keys): unknown {
    return typeof id === 'string' && !parameterIn(id) && this.visitor.id
      ? this.visitor.id(kind, id, keys)
      : id;
  }

  /** Ids are written as a list, or as one text with commas. */
  private ids(kind: IdKind, value: unknown, keys: Keys): unknown {
    const ids = typeof value === 'string' ? asIds(value) : value;
    const renamed = mapParts(ids, (id) => this.id(kind, id, keys));
    return renamed === ids ? value : renamed;
  }

  private keyed(value: unknown, { keyKind }: Field, keys: Keys): unknown {
    if (!keyKind || !isObject(value)) return value;
    const entries = Object.entries(value);
    const ids = entries.map(([id]) => this.id(keyKind, id, this.at(keys, id)));
    if (ids.every((id, index) => id === entries[index][0])) return value;
    return Object.fromEntries(entries.map(([, part], index) => [ids[index], part]));
  }

  private step(step: unknown, keys: Keys): unknown {
    const block = blockOf(STEP_BLOCKS, step);
    if (block) this.visitor.step?.(step as Step);
    return this.fields(step, block?.fields ?? {}, keys);
  }

  private verb(value: unknown, keys: Keys): unknown {
    const { offer, steps, ...settings } = VERB_FIELDS;
    return this.fields(value, asObject(value).authored ? settings : VERB_FIELDS, keys);
  }

  /** An effect: a preset's slots, or else raw steps. */
  private recipe(value: unknown, catalog: ReadonlyMap<string, Preset>, keys: Keys): unknown {
    return asObject(value).authored ? this.preset(value, catalog, keys) : this.fields(value, RAW_VERB, keys);
  }

  /** The compiled half beside a preset is not visited, since the preset wins. */
  private preset(use: unknown, catalog: ReadonlyMap<string, Preset>, keys: Keys): unknown {
    const { preset: id, params } = asObject(asObject(use).authored);
    const [preset, ownId] = [catalog.get(asText(id)), ownIdOf(asText(id))];
    const value =
      ownId === undefined
        ? use
        : setAt(use, ['authored', 'preset'], OWN + String(this.id('preset', ownId, keys)));
    if (!preset) return value;
    this.visitor.preset?.(preset, asObject(params), keys);
    const slots = preset.body
      ? withoutDefaults(preset.slots)
      : withImpliedCost(preset.slots, asObject(params));
    return setAt(
      value,
      ['authored', 'params'],
      this.fields(params, slots, this.at(keys, 'authored', 'params')),
    );
  }

  /** A ƒx value in any spelling, or bare JSON Logic. */
  private formula(value: unknown, keys: Keys): unknown {
    if (typeof value !== 'object' || value === null) return value;
    const logic = this.keysStay ? this : new Walk(this.visitor, true, this.catalogs);
    if (!isSpelledValue(value))
      return mapParts(value, (part, name) => logic.operation(String(name), part, keys));
    if (asObject(value.authored).preset !== undefined) return this.preset(value, this.catalogs.formula, keys);
    return setAt(value, ['expr'], logic.formula(value.expr, keys));
  }

  private operation(name: string, argument: unknown, keys: Keys): unknown {
    const operator = own<Operator>(ENGINE_OPERATORS, name);
    if (operator && isObject(argument)) {
      this.visitor.operation?.({ name, argument } as Operation);
      return this.fields(argument, operator.fields, keys);
    }
    if (name !== 'var') return this.formula(argument, keys);
    this.visitor.variable?.(wordOf([argument].flat()[0]));
    const variable = (path: unknown): unknown =>
      typeof path === 'string' && path.startsWith(OPTION_VARIABLE)
        ? OPTION_VARIABLE + String(this.id('option', path.slice(OPTION_VARIABLE.length), keys))
        : this.formula(path, keys);
    return Array.isArray(argument) ? mapParts(argument, variable) : variable(argument);
  }
}

/**
 * Walks a draft, a compiled game or a part of either by its descriptors, in the order in which it is
 * written. Gives the value with the visitor's changes, sharing all that stayed the same.
 */
export const visit = <Value>(
  value: Value,
  field: Field,
  visitor: Visitor,
  catalogs = catalogsOf(asObject(value)),
): Value => new Walk(visitor, false, catalogs).field(value, field, []) as Value;

const group = (fields: Fields): Field => ({ type: 'group', label: '', fields });
const list = (fields: Fields): Field => ({ type: 'list', label: '', fields });
const script = group({ steps: RAW_VERB.steps });

/** Where a compiled game has another shape than its file. */
const DEFINITION = group({
  ...GAME_FIELDS,
  phases: list({ ...GAME_FIELDS.phases.fields, on_enter: script, on_exit: script }),
  cards: list({ ...CARD_FIELDS, abilities: list({ ...ABILITY_FIELDS, script }) }),
  decks: list({ ...DECK_FIELDS, cards: list({ design: { type: 'design', label: '' }, copies: FORMULA }) }),
  combinations: list({ ...COMBINATION_FIELDS, wild: FORMULA, only: FORMULA }),
  verbs: list({ ...VERB_BINDINGS, offer: RAW_VERB.offer, script }),
  setup: script,
  round_setup: script,
  triggers: list({ ...TRIGGER_FIELDS, script }),
});

/** All that a compiled part holds, however deep. */
export interface Contents {
  steps: Step[];
  operations: Operation[];
  ids: { kind: IdKind; id: string }[];
  /** The `$names` of cards, players and zones that it reads, and the words for players. */
  names: string[];
  variables: string[];
}

function contentsOf(value: unknown, field: Field): Contents {
  const contents: Contents = { steps: [], operations: [], ids: [], names: [], variables: [] };
  const visitor: Visitor = {
    step: (step) => contents.steps.push(step),
    operation: (operation) => contents.operations.push(operation),
    variable: (path) => contents.variables.push(path),
    id(kind, id) {
      if (id.startsWith('$')) contents.names.push(id);
      else contents.ids.push({ kind, id });
      return id;
    },
    value(part, { type }) {
      if (typeof part === 'string' && ['cards', 'card_name', 'player'].includes(type))
        contents.names.push(part);
      return part;
    },
  };
  new Walk(visitor, true).field(value, field, []);
  return contents;
}

export const inFormula = (expr: Expr | undefined): Contents => contentsOf(expr, FORMULA);
export const inSteps = (steps: readonly Step[]): Contents => contentsOf(steps, RAW_VERB.steps);
/** Of a whole compiled game, or of some of its sections: `inRules({ endings })`. */
export const inRules = (
  rules: Partial<Omit<Definition, 'cards' | 'verbs'>> & {
    cards?: Partial<Design>[];
    verbs?: Partial<Verb>[];
  },
): Contents => contentsOf(rules, DEFINITION);

/** The ids of one kind that a compiled part mentions. */
export const idsOf = ({ ids }: Contents, kind: IdKind): string[] =>
  ids.flatMap((mention) => (mention.kind === kind ? mention.id : []));
