import { expect, test } from 'vitest';
import { draftOf } from '../support/games';
import { scoreAgainst } from './ladder-play';

test.each([
  ['dominion', 'baseline', 'random', 0.65, 30],
  ['dominion', 'strong', 'baseline', 0.6, 100],
  ['dominion', 'baseline', 'big_money', 0.55, 200],
  ['starforge', 'baseline', 'random', 0.65, 30],
  ['starforge', 'strong', 'baseline', 0.6, 400],
  ['star-realms', 'baseline', 'random', 0.65, 30],
  ['star-realms', 'strong', 'baseline', 0.6, 60],
  ['jaipur', 'baseline', 'random', 0.65, 10],
  ['jaipur', 'strong', 'baseline', 0.6, 30],
])('in %s, %s scores against %s at least %f', async (game, bot, opponent, target, games) => {
  expect(await scoreAgainst(draftOf(game), bot, opponent, games)).toBeGreaterThanOrEqual(target);
});
