import type { Context } from '../../fx/context';
import { isObject, own } from '../../fx/json';
import { readSlot } from '../../fx/read-slots';
import { SLOT_TYPES, type Slot } from '../../fx/slots';
import { isSpelledValue } from '../../fx/value';
import type { Field } from './fields';
import { asList, asObject } from './keys';
import { blockOf, type Block } from './step-fields';

/** Raw steps say in JSON Logic what presets say in slots; in English that is "a custom formula". */
const spelled = (value: unknown): unknown =>
  isObject(value) && !isSpelledValue(value) ? { expr: value } : value;

function asPresetsHaveIt(value: unknown, { type, raw }: Field): unknown {
  if (type === 'count' || type === 'condition') return spelled(value);
  if (!raw || !isObject(value)) return value;
  const { where, count, by, ...rest } = value;
  const filter = where === undefined ? undefined : { condition: spelled(where) };
  return type === 'cards'
    ? { ...rest, filter, count: spelled(count), by: spelled(by) }
    : { ...rest, filter, by };
}

function describeField(value: unknown, field: Field, context: Context): string {
  const label = field.label.toLowerCase();
  if (field.type === 'flag') return value ? label : `not ${label}`;
  if (field.type === 'steps' || field.type === 'list') return `${label}: ${asList(value).length}`;
  if (!(SLOT_TYPES as readonly string[]).includes(field.type)) return label;
  const { text } = readSlot(field as Slot, asPresetsHaveIt(value, field), '', context);
  return field.type === 'cards' ? text : `${label}: ${text}`;
}

/** A raw step or an offer: the name of its block, and what its own fields say. */
export function describeStep(
  blocks: readonly Block[],
  step: unknown,
  context: Context,
): { title: string; summary: string } {
  const block = blockOf(blocks, step);
  const parts = Object.entries(block?.fields ?? {}).flatMap(([key, field]) => {
    const value = own(asObject(step), key);
    return value == null ? [] : describeField(value, field, context);
  });
  return { title: block?.label ?? 'Unknown step', summary: parts.join(' · ') };
}
