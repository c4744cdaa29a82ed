import { expect, test } from 'vitest';
import { probe } from '../../src/lab/probe/probe';
import { effect, fx } from '../support/authored';
import { definitionFrom } from '../support/games';
import { scenario } from '../support/scenario';

/** Two pairs. Each player must hand two points to somebody else, twice. */
const GIFTS = {
  format_version: 1,
  players: { min: 4, sides: 'teams' },
  trackers: { points: {} },
  action_definitions: {
    give: effect('custom_on_player', {
      players: 'others',
      effects: [effect('gain', { tracker: 'points', amount: 2, owner: '$chosen' }), effect('end_turn')],
    }),
  },
  endings: [
    {
      id: 'time',
      timing: 'turn_end',
      when: fx('compare', { a: fx('game_number', { fact: 'turn' }), op: '>=', b: 8 }),
    },
  ],
  scoring: { score: fx('tracker_value', { tracker: 'points' }) },
};

test('partners win together, on their total and not on the best single score', () => {
  const game = scenario(GIFTS);
  for (const player of [1, 0, 1, 2, 1, 0, 0, 2]) game.play('give', { player });
  expect(game.result).toMatchObject({ winners: [0, 2], scores: { 0: 6, 1: 6, 2: 4, 3: 0 } });
});

test.each(['baseline', 'strong'])('%s plays for its partner', async (bot) => {
  const settings = { bots: [bot, 'random', bot, 'random'], games: 50, fixedSeats: true };
  const { seats } = await probe({ definition: definitionFrom(GIFTS) }, settings);
  expect(seats[0].wins).toBe(seats[2].wins);
  expect(seats[0].win_rate).toBeGreaterThan(0.9);
  expect(seats[1].wins).toBe(0);
});
