import { formula } from '../../support/authored';
import { anyOf, wholeMoves } from '../compare';

/** The testbed never melds three cards of a rank and keeps the fourth. */
export function quirks({ action_definitions: { meld } }) {
  const where = { matches: { cards: '$melded', by: 'attribute', attribute: 'rank' } };
  const takesAll = { '==': [{ count_cards: { zones: ['hand'], where } }, { var: 'results.melded' }] };
  meld.authored.params.such_that = formula({
    or: [{ is_combination: { cards: '$melded', combinations: ['run'] } }, takesAll],
  });
}

/** A whole turn, in the testbed's fixed order: draw, perhaps meld, lay off until stopping, discard. */
export function move(match, random) {
  const turn = match.turn();
  const take = (verbs, ...declining) => {
    if (match.isOver() || match.turn() !== turn) return false;
    const actions = anyOf([...wholeMoves(match, verbs), ...declining], random);
    for (const action of actions) match.apply(action);
    return actions.length > 0;
  };
  take(['draw', 'take']);
  take(['meld'], []);
  while (take(['lay_off'], []));
  take(['discard']);
}
