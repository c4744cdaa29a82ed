import { effect, formula } from '../../support/authored';

export { anyWholeMove as move } from '../compare';

/** In the testbed, a card played to an empty table is a sweep too, unless it is the last. */
export function quirks({ action_definitions: { play } }) {
  const count = (zones, owner) => ({ count_cards: { zones, owner } });
  const isAlone = { and: [{ in_zone: { zones: ['pool'], of: '$chosen' } }, { '==': [count(['pool']), 1] }] };
  const condition = formula({ and: [isAlone, { '>': [count(['deck', 'hand'], 'all'), 0] }] });
  play.authored.params.then.unshift(
    effect('if', { condition, then: [effect('gain', { tracker: 'sweeps' })] }),
  );
}
