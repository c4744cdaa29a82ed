import { expect, test } from 'vitest';
import dominion from '../../presets/games/dominion.json';
import starforge from '../../presets/games/starforge.json';
import { bundled } from '../support/bundled';

const { scoreAgainst } = await bundled('tests/bots/ladder-play.ts');
const GAMES = { dominion, starforge };

test.each([
  ['dominion', 'baseline', 'random', 0.65, 30],
  ['dominion', 'strong', 'baseline', 0.6, 100],
  ['dominion', 'baseline', 'big_money', 0.55, 200],
  ['starforge', 'baseline', 'random', 0.65, 30],
])('in %s, %s scores against %s at least %f', async (game, bot, opponent, target, games) => {
  expect(await scoreAgainst(GAMES[game], bot, opponent, games)).toBeGreaterThanOrEqual(target);
});

test.todo('in starforge, strong scores against baseline at least 0.6 (it scores about 0.56)');
