import type { Cards, Expr } from '../../fx/expr';
import { own } from '../../fx/json';
import { memoize } from '../../fx/memoize';
import { blockOf } from '../../game/format/blocks';
import { bodiesOf, STEP_BLOCKS, type Step } from '../../game/steps';
import { allScripts } from '../../game/walk-steps';
import { naming, ONLOOKER, Visibility } from './visibility';
import type { Program } from '../state/program';

const FROM = naming(ONLOOKER, true, '$source', '$card', '$event');

/** The `choose` steps that are put to a player, or skipped, according to something that others cannot see. */
function findTellingChoices(program: Program): Set<Step> {
  const visibility = new Visibility(program);
  const found = new Set<Step>();
  /** A step's formulas and cards decide whether what is inside it happens. */
  const isOpen = (step: Step): boolean =>
    Object.entries(blockOf(STEP_BLOCKS, step)!.fields).every(([key, { type }]) => {
      const held = own<unknown>(step, key);
      if (type === 'cards') return visibility.seesWhich(held as Cards, FROM);
      return (type !== 'count' && type !== 'condition') || visibility.sees(held as Expr, FROM);
    });
  const walk = (steps: readonly Step[], isReachedOpenly: boolean): void => {
    for (const step of steps) {
      const bodies = bodiesOf(step);
      if (step.do !== 'choose' && bodies.length === 0) continue;
      const staysOpen = isReachedOpenly && isOpen(step);
      const options = 'options' in step ? step.options.map((option) => visibility.sees(option.if, FROM)) : [];
      if (step.do === 'choose' && (!staysOpen || options.includes(false))) found.add(step);
      bodies.forEach((body, index) => walk(body.steps, staysOpen && options[index] !== false));
    }
  };
  const { cards, triggers } = program.definition;
  const conditions = new Map(
    [...triggers, ...cards.flatMap(({ abilities }) => abilities)].map((rule) => [rule.script, rule.if]),
  );
  for (const script of allScripts(program.definition))
    walk(script.steps, visibility.sees(conditions.get(script), FROM));
  return found;
}

export const tellingChoices = memoize(findTellingChoices);
