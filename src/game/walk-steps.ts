import type { Definition, Script } from './definition';
import type { Step } from './steps';

function childrenOf(step: Step): Step[] {
  if (step.do === 'if') return [...step.then, ...(step.else ?? [])];
  if ('options' in step) return step.options.flatMap(({ steps }) => steps);
  return 'steps' in step ? step.steps : [];
}

/** Each step, followed by those inside it. */
export function allSteps(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => [step, ...allSteps(childrenOf(step))]);
}

/** Every script of a game. One that a type or keyword gives to many cards comes once. */
export function allScripts(rules: Omit<Definition, 'bots'>): Script[] {
  const holders = [
    ...rules.verbs,
    ...rules.triggers,
    ...new Set(rules.cards.flatMap(({ abilities }) => abilities)),
  ];
  const phases = rules.phases.flatMap(({ on_enter, on_exit }) => [on_enter, on_exit]);
  return [rules.setup, rules.round_setup, ...phases, ...holders.map(({ script }) => script)];
}
