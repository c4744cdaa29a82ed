import type { Context } from '../../fx/context';
import { fieldIn, type Field, type Fields } from '../../fx/fields';
import { isObject, own } from '../../fx/json';
import { readSlot } from '../../fx/read-slots';
import { SLOT_TYPES, type Slot } from '../../fx/slots';
import { blockOf, type Block } from '../format/blocks';
import { asList, asObject } from './keys';
import { describeLogic } from './logic-english';

/** A raw selection or event is a preset's, apart from its formulas. */
function describeRaw(value: unknown, field: Field, context: Context): string {
  if (!isObject(value)) return readSlot(field as Slot, value, '', context).text;
  const { where, ...rest } = value;
  const computed = isObject(rest.count);
  const plain =
    field.type === 'cards' ? { ...rest, by: rest.by && { expr: 0 }, ...(computed && { count: null }) } : rest;
  const notes = [
    computed && `as many as ${describeLogic(rest.count, context)}`,
    where !== undefined && `where ${describeLogic(where, context)}`,
  ];
  const { text } = readSlot(field as Slot, plain, '', context);
  return [
    text.replace(/(highest|lowest) 0/, () => `${String(rest.pick)} ${describeLogic(rest.by, context)}`),
    ...notes,
  ]
    .filter(Boolean)
    .join(', ');
}

function describeField(value: unknown, field: Field, context: Context): string {
  const label = field.label.toLowerCase();
  const { type, fields = {} } = field;
  if (type === 'flag') return value ? label : `not ${label}`;
  if (type === 'cards') return describeRaw(value, field, context);
  if (type === 'event') return `${label} ${describeRaw(value, field, context)}`;
  if (type === 'count' || type === 'condition') return `${label}: ${describeLogic(value, context)}`;
  if (type === 'group' || type === 'list')
    return `${label} (${[value]
      .flat()
      .map((item) => describeFields(item, fields, context).join(', '))
      .join('; ')})`;
  if (type === 'steps') return `${asList(value).length} ${asList(value).length === 1 ? 'step' : 'steps'}`;
  if (!(SLOT_TYPES as readonly string[]).includes(type)) return label;
  return `${label}: ${value === '$ability' ? 'the one picked' : readSlot(field as Slot, value, '', context).text}`;
}

function describeFields(object: unknown, fields: Fields, context: Context): string[] {
  return Object.entries(fields).flatMap(([key, field]) => {
    const value = own(asObject(object), key);
    return value == null ? [] : describeField(value, fieldIn(field, object), context);
  });
}

/** A raw step or an offer: the name of its block, and what its own fields say. */
export function describeStep(
  blocks: readonly Block[],
  step: unknown,
  context: Context,
): { title: string; summary: string } {
  const block = blockOf(blocks, step);
  return {
    title: block?.label ?? 'Unknown step',
    summary: describeFields(step, block?.fields ?? {}, context).join(' · '),
  };
}
