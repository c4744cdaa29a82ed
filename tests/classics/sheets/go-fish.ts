import { anyOf, legalActions } from '../compare';

/** The testbed asks for a rank, where we point at a card: each rank held is as likely as any other. */
export function move(match, random) {
  const rankOf = (action) => match.describe(action).card?.split('_')[0] ?? action;
  const byRank = new Map(legalActions(match).map((action) => [rankOf(action), action]));
  match.apply(anyOf([...byRank.values()], random));
}
