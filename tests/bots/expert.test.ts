import { expect, test } from 'vitest';
import { verify } from '../../src/lab/verify/verify';
import { add, value, verb } from '../engine/tiny';
import { gain, makeEngine, weightedCoin } from '../lab/engines';
import { definitionFrom } from '../support/games';
import { hiddenWorth, patience } from './games';
import { actionsOf, winRate } from './learning';

test.each([2, 3, 4])(
  'with %i players, Expert finds a line in which every move first loses points',
  async (players) => {
    const definition = definitionFrom(patience(players));
    expect(await winRate(definition, 'strong', 'baseline', 12)).toBeLessThan(0.6);
    expect(await winRate(definition, 'expert', 'strong', 12)).toBeGreaterThan(0.9);
  },
);

test('Expert takes a win that is on the table, however bad the score says it is', () => {
  const draft = patience();
  const definition = definitionFrom({
    ...draft,
    trackers: { ...draft.trackers, crown: {} },
    action_definitions: { ...draft.action_definitions, seize: verb([add('points', -9), add('crown', 1)]) },
    endings: [
      { id: 'crowned', result: 'player_wins', when: { expr: { '>': [value('crown'), 0] } } },
      ...draft.endings,
    ],
  });
  for (const bot of ['expert:1', 'expert'])
    expect(actionsOf(definition, bot, 'random', 3).flat()).toEqual(Array(3).fill({ type: 'seize' }));
});

test('Verify says that the simple bots misread such a game', async () => {
  const report = await verify({ definition: definitionFrom(patience()) }, { games: 200 });
  expect([report.metrics.strong_vs_baseline.verdict, report.bots_misread]).toEqual(['fail', true]);
  expect(report.headline.text).toContain('The simple bots misread this game.');
  expect(report.rungs).toMatchObject([{ bot: 'expert', mirror: null }]);
});

test('it says so of a hand-written engine too, and not of a game of pure luck', async () => {
  const engine = makeEngine({
    steps: 6,
    actions: () => ['cash', 'invest'],
    play(state, { type }) {
      const before = state.history.filter(
        (action, at) => at % 2 === state.currentPlayer && action.type === 'invest',
      );
      return gain(state, type === 'cash' ? 1 : before.length === 2 ? 10 : -1);
    },
  });
  expect((await verify({ engine }, { games: 200 })).bots_misread).toBe(true);
  const luck = await verify({ engine: weightedCoin(0.5) }, { games: 200 });
  expect([luck.metrics.strong_vs_baseline.verdict, luck.bots_misread]).toEqual(['fail', false]);
});

test('further rungs train a bot if need be, measure its mirror, and leave the ladder as it was', async () => {
  const subject = { definition: definitionFrom(hiddenWorth()) };
  const plain = await verify(subject, { games: 20 });
  const report = await verify(subject, { games: 20, rungs: ['expert', 'trained'] });
  expect([plain.rungs, plain.metrics]).toEqual([[], report.metrics]);
  expect(report.rungs.map(({ bot, games, mirror }) => [bot, games, mirror.games])).toEqual([
    ['trained', 20, 20],
    ['expert', 20, 20],
  ]);
  for (const { win_rate, mirror } of report.rungs) {
    expect(win_rate.value).toBeGreaterThan(0.85);
    expect(mirror.fitted.metrics.tension.games).toBe(20);
  }
  expect(report.progress.played).toBe(report.progress.planned);
});

test('the reliability chart sets the chance given against the games won', async () => {
  const { charts } = await verify({ engine: weightedCoin(0.8) }, { games: 400, temperature: 1, rungs: [] });
  expect(charts.reliability.spec).toEqual([{ predicted: 0.5, won: expect.closeTo(0.8, 1), positions: 800 }]);
  for (const { predicted } of charts.reliability.fitted) expect(predicted).toBeCloseTo(0.8, 0.7);
});
