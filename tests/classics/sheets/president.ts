import { effect, formula, fx } from '../../support/authored';

export { anyWholeMove as move } from '../compare';

/** In the testbed every fourth pass clears the pile, whatever was played between, and those who are out pass too. */
export function quirks({ action_definitions: { play, pass }, trackers, endings }) {
  const isOut = fx('zone_empty', { zones: 'hand' });
  const points = { tracker: { id: 'points', owner: 'all' } };
  const prize = effect('gain', { tracker: 'points', amount: formula({ if: [points, 1, 2] }) });
  trackers.passes.start = 4;
  play.authored.params.then = [effect('if', { condition: isOut, then: [prize] }), effect('end_turn')];
  pass.requires = fx('any', { conditions: [pass.requires, isOut] });
  pass.authored.params.effects[1].authored.params.then.push(
    effect('set_tracker', { tracker: 'passes', value: 4 }),
  );
  endings[0].when = formula({ '==': [points, 3] });
}
