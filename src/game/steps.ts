import { wordsOf, type Fields, type Holds, type Values } from '../fx/fields';
import type { JsonObject } from '../fx/json';
import { blockOf, type Block } from './format/blocks';
import { CONTROL_BLOCKS } from './format/control-forms';
import type { OFFER_BLOCKS, PRICE } from './format/offers';
import { PRIMITIVE_BLOCKS, UNTIL, type DESTINATION } from './format/primitives';

export const STEP_BLOCKS = [...PRIMITIVE_BLOCKS, ...CONTROL_BLOCKS];
export const EXPIRIES = wordsOf(UNTIL.choices);

export interface StepHolds extends Holds {
  steps: Step[];
}
type Described<B> = B extends Block<infer Is, infer F> ? Is & Values<F, StepHolds> : never;

export type Step = Described<(typeof STEP_BLOCKS)[number]>;
/** The steps of one kind, such as `StepOf<'move'>` or `StepOf<'choose', { what: 'cards' }>`. */
export type StepOf<Kind extends Step['do'], Variant = unknown> = Extract<Step, { do: Kind } & Variant>;
export type Offer = Described<(typeof OFFER_BLOCKS)[number]>;
export type Cost = Values<typeof PRICE.fields>;
export type Destination = Values<typeof DESTINATION>;
export type Expiry = (typeof EXPIRIES)[number];

export type MoveStep = StepOf<'move'>;
export type RevealStep = StepOf<'reveal'>;
export type ShuffleStep = StepOf<'shuffle'>;
export type CreateStep = StepOf<'create'>;
export type AdjustStep = StepOf<'adjust'>;
export type MarkStep = StepOf<'mark'>;
export type WatchStep = StepOf<'watch'>;
export type RedirectWatch = StepOf<'watch', { kind: 'redirect' }>;
export type ModifierWatch = StepOf<'watch', { kind: 'modifier' }>;
export type BarWatch = StepOf<'watch', { kind: 'bar' }>;
export type FlowStep = StepOf<'flow'>;
export type IfStep = StepOf<'if'>;
export type RepeatStep = StepOf<'repeat'>;
export type ForEachStep = StepOf<'for_each'>;
export type ChooseStep = StepOf<'choose'>;
export type ChooseCards = StepOf<'choose', { what: 'cards' }>;
export type ChooseNumber = StepOf<'choose', { what: 'number' }>;
export type ChooseOption = StepOf<'choose', { what: 'option' }>;
export type RunStep = StepOf<'run'>;

/** The lists of steps directly inside a step, each with the key of the field that it is under. */
export function bodiesOf(step: object, fields?: Fields): { key: string; steps: Step[] }[] {
  return Object.entries(fields ?? blockOf(STEP_BLOCKS, step)?.fields ?? {}).flatMap(([key, field]) => {
    const held = (step as JsonObject)[key] ?? [];
    if (field.type === 'steps') return { key, steps: held as Step[] };
    return field.type === 'list' ? (held as object[]).flatMap((item) => bodiesOf(item, field.fields)) : [];
  });
}

/** Each step, followed by those inside it. The order of its keys makes no difference. */
export const allSteps = (steps: readonly Step[]): Step[] =>
  steps.flatMap((step) => [step, ...bodiesOf(step).flatMap((body) => allSteps(body.steps))]);

/** Whether there is a `flow` step at any depth; with `actions`, one that does any of them. */
export const hasFlow = (steps: readonly Step[], ...actions: FlowStep['action'][]): boolean =>
  allSteps(steps).some(
    (step) => step.do === 'flow' && (actions.length === 0 || actions.includes(step.action)),
  );
