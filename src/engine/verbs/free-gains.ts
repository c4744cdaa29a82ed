import { hasFlow, type Step } from '../../game/steps';
import type { Program } from '../state/program';
import type { CompiledVerb } from './verb';

/**
 * The `gain` verbs that compete with nothing: they have no cost, limit or requirement, and nothing that
 * they set off can end the turn. Whoever means to take them all can take them in any order. Those that
 * bring cards into play come first.
 */
export function findFreeGains({ definition, survey }: Program, verbs: CompiledVerb[]): CompiledVerb[] {
  const abilities = survey.designs.flatMap((design) => definition.cards[design].abilities);
  const setOff = [...abilities, ...definition.triggers].flatMap(({ script }) => script.steps);
  if (!definition.bots.gain_first || hasFlow(setOff)) return [];
  const abilitiesCost = abilities.some((ability) => ability.kind === 'activated' && ability.costs.length > 0);
  const free = verbs.filter(({ verb, abilities }) => {
    const perAbility = abilities !== null;
    const isBound = verb.play_costs.length > 0 || verb.uses_per_turn != null || verb.requires != null;
    const hasPrice = verb.offer.kind === 'affordable_card_in_zone' || (perAbility && abilitiesCost);
    // Any other kind of offer is a choice of target, not of order.
    const takesAll =
      perAbility ||
      (verb.offer.kind === 'card_in_zone' && verb.offer.owner === undefined && playsOnly(verb.script.steps));
    return verb.category === 'gain' && takesAll && !isBound && !hasPrice && !hasFlow(verb.script.steps);
  });
  return free.sort((a, b) => Number(a.abilities !== null) - Number(b.abilities !== null));
}

const playsOnly = (steps: Step[]): boolean =>
  steps.every((step) => (step.do === 'move' || step.do === 'run') && step.cards === '$chosen');
