import { FX_PRESETS } from '../../fx/catalog';
import { own } from '../../fx/json';
import type { Slots } from '../../fx/slots';
import { asList, asObject } from './keys';
import { formula, levelOfValue, logicOf, paramsIn, presetIdOf } from './presets';

/* Changing the kind of a ƒx value keeps what it held, so that a formula can be wrapped and unwrapped. */

const TYPES_HOLDING = { number: ['count', 'counts'], condition: ['condition', 'conditions'] };

/** Where the first slot that fits is not the one that stands for the old value. */
const MAIN_SLOTS: Record<string, string> = { by_player_count: 'default', lookup_table: 'table' };

/** The slot in which a preset holds another value of its own kind. */
function mainSlotOf(id: string): { name: string; isList: boolean } | undefined {
  const preset = FX_PRESETS.get(id);
  if (!preset) return undefined;
  const slots: Slots = preset.slots;
  const name =
    own(MAIN_SLOTS, id) ??
    Object.keys(slots).find((key) => TYPES_HOLDING[preset.gives].includes(slots[key].type));
  return name === undefined
    ? undefined
    : { name, isList: slots[name].type === TYPES_HOLDING[preset.gives][1] };
}

/** The value that a formula is wrapped around, if any. */
function innerOf(value: unknown): unknown {
  const id = presetIdOf(value);
  const params = paramsIn(value);
  const slot = mainSlotOf(id);
  const held = slot && own(params, slot.name);
  if (held === undefined && id === 'by_player_count') return Object.values(params)[0];
  return slot?.isList ? asList(held)[0] : held;
}

/** The plain number at the heart of a value, or undefined if it has none. */
export function unwrapped(value: unknown): number | undefined {
  if (value == null) return undefined;
  if (levelOfValue(value) === 'formula') return unwrapped(innerOf(value));
  const plain = asObject(asObject(value).authored).value ?? logicOf(value);
  if (typeof plain === 'number') return plain;
  // Free JSON Logic gives the first number written in it.
  const first = (logic: unknown): number | undefined =>
    typeof logic === 'object' && logic !== null
      ? Object.values(logic)
          .map(first)
          .find((number) => number !== undefined)
      : typeof logic === 'number'
        ? logic
        : undefined;
  return first(plain);
}

/** Whether a formula says no more than the one value in it, so that another kind can take its place. */
function isBareWrapper(value: unknown): boolean {
  const filled = Object.values(paramsIn(value));
  return filled.length === 1 && asList(filled[0]).length <= 1 && innerOf(value) !== undefined;
}

/**
 * A ƒx value of the preset `id`, in place of `before`. Picking the kind of the formula inside `before`
 * unwraps it. Otherwise `before` becomes the new formula's first number or condition, or, if it has no
 * place for one, hands on those of its parameters that mean the same in both.
 */
export function newFormula(id: string, before?: unknown): unknown {
  for (let inner = innerOf(before); inner !== undefined; inner = innerOf(inner)) {
    if (presetIdOf(inner) === id) return inner;
  }
  const [old, slots] = [presetIdOf(before), id].map((preset) => FX_PRESETS.get(preset)?.slots ?? {});
  const shared = Object.entries(paramsIn(before)).filter(([name]) => {
    const type = own(slots, name)?.type;
    return type !== undefined && type !== 'choice' && type === own(old, name)?.type;
  });
  const slot = mainSlotOf(id);
  const isBare = isBareWrapper(before);
  const held = isBare ? innerOf(before) : before;
  const isValue = typeof held === 'number' || (levelOfValue(held) !== 'plain' && !isBlank(held));
  // "All of" and "Any of" hold the same list, and two formulas about cards the same cards.
  const fitsWhole = shared.length > 0 && shared.length === Object.keys(paramsIn(before)).length;
  if (!slot || !isValue || (fitsWhole && !isBare)) return formula(id, Object.fromEntries(shared));
  return formula(id, { [slot.name]: slot.isList ? [held] : held });
}

/** A formula that was picked but never filled in. */
function isBlank(value: unknown): boolean {
  const slots = Object.values(FX_PRESETS.get(presetIdOf(value))?.slots ?? {});
  const needsFilling = slots.some(({ required }) => required) || presetIdOf(value) === 'by_player_count';
  return needsFilling && Object.keys(paramsIn(value)).length === 0;
}
