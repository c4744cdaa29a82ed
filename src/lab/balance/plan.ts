import { trainedOf } from '../../bots/registry';
import { hashOf } from '../../fx/hash';
import type { Definition } from '../../game/definition';
import { hashRules } from '../../game/hash';
import type { Goal } from '../../game/records';
import { countSides } from '../contest';
import { usualGoals } from '../goals/checks';
import { REVISIONS } from '../plan';
import type { BalanceSettings } from './report';
import type { Range } from './variables';

export const MOST_PROPOSALS = 3;

/** For a game that has no goals: sound cards if their numbers may change, or else the usual ones; and even decks. */
export function startingGoals(
  definition: Definition,
  vary: Range[],
  players = definition.players.default,
): Goal[] {
  const isOfCards = vary.length > 0 && vary.every(({ path }) => path.startsWith('cards.'));
  const hasRivals = countSides(definition, { players }) > 1;
  const goals: Goal[] =
    isOfCards && hasRivals ? [{ metric: 'flawed_cards', max: 0 }] : usualGoals(definition);
  return definition.decks.length > 1 && hasRivals
    ? [...goals, { metric: 'deck_win_rate', ...evenShare(countSides(definition, { players })) }]
    : goals;
}

function evenShare(sides: number): Pick<Goal, 'min' | 'max'> {
  const even = Math.round(100 / sides);
  return { min: (even - 5) / 100, max: (even + 5) / 100 };
}

/** What a checkpoint belongs to. */
export function basisOf(definition: Definition, settings: Omit<BalanceSettings, 'draft'>): string {
  const { goals, vary, players, bot, games, seed, options, decks, proposals } = settings;
  const game = [
    hashRules(definition),
    trainedOf(definition)?.network,
    { ...definition.bots, strategies: [] },
  ];
  return hashOf(
    JSON.stringify([REVISIONS, game, goals, vary, players, bot, games, seed, options, decks, proposals]),
  );
}
