// In the second round of bidding the testbed lists a pass beside each suit with and without a partner.
import { anyAction, anyOf, legalActions } from '../compare';

export function move(match, random) {
  const actions = legalActions(match);
  const isNaming = (action) => match.describe(action).option?.startsWith('name');
  if (!actions.some(isNaming)) return anyAction(match, random);
  const weighted = actions.flatMap((action) => Array(isNaming(action) ? 3 : 1).fill(action));
  match.apply(anyOf(weighted, random));
}
