import { oneOf, type Field, type Fields } from '../../fx/fields';
import type { JsonObject } from '../../fx/json';
import { PARAMETER_TYPES } from '../../fx/parameters';
import { parameterSlot } from '../catalog';
import { NAME, NOTES } from './cards';
import { choice } from './entries';

/** Any part of a body may be "@name", so the schema takes anything there, and the compiler judges it. */
const open = (label: string, varies: (holder: JsonObject) => Partial<Field>, more: Partial<Field> = {}) =>
  ({ label, shown: true, varies, ...more, type: 'any' }) as const;

const formula = (isCondition: boolean): Partial<Field> => ({
  type: isCondition ? 'condition' : 'count',
  required: true,
});
const isVerb = oneOf('kind', 'verb');

const named = (label: string, noun: string, hint: string, fields: Fields) =>
  ({
    type: 'map',
    label,
    noun,
    hint,
    shown: true,
    each: { type: 'group', label, required: true, fields },
  }) as const;

export const OWN_PRESET_FIELDS = {
  label: NAME,
  kind: choice('It is', {
    effect: 'an effect',
    verb: 'a verb',
    number: 'a number',
    condition: 'a condition',
  }),
  parameters: named('Parameters', 'parameter', 'What each use fills in.', {
    label: NAME,
    type: choice('It is', PARAMETER_TYPES),
    default: open('Usually', (parameter) => ({ type: parameterSlot('', parameter).type }), { shown: false }),
  }),
  values: {
    ...named(
      'Local values',
      'value',
      'Formulas with a name, worked out wherever they are read. Each can read those before it.',
      {
        label: NAME,
        type: choice('It is', { count: 'a number', condition: 'a condition' }),
        value: open('Formula', ({ type }) => formula(type === 'condition')),
      },
    ),
    shown: false,
  },
  effects: open('Effects', () => ({ type: 'effects' }), { when: oneOf('kind', 'effect', undefined) }),
  authored: { type: 'preset', label: 'Built on', shown: true, when: isVerb },
  requires: open('Requires', () => ({ type: 'condition' }), { when: isVerb, shown: false }),
  value: open('Formula', ({ kind }) => formula(kind === 'condition'), {
    when: oneOf('kind', 'number', 'condition'),
  }),
  text: {
    ...NOTES,
    label: 'Own wording',
    hint: 'Replaces the generated text. Put a parameter’s name in braces: “steal {Amount} coins”.',
  },
  notes: { ...NOTES, hint: 'Shown in the pickers.' },
} as const satisfies Fields;
