import { describe, expect, test } from 'vitest';
import { verify } from '../../src/lab/verify/verify';
import { chanceOf, followSeries, gain, makeEngine, pickOnce, trap, weightedCoin } from './engines';

const run = (engine, settings = {}) => verify({ engine }, { games: 200, ...settings });
const patternsOf = (report) => report.patterns.map(({ id }) => id);

/** One 95% interval in twenty misses, so this allows three standard errors. */
function expectWithin({ value, interval: [low, high] }, truth) {
  expect(high - low).toBeLessThan(0.16);
  expect(Math.abs(value - truth)).toBeLessThan(((high - low) / 2) * (3 / 1.96));
}

describe('the ladder', () => {
  test('Baseline beats a Random that picks well half the time 0.75, and ties with Strong', async () => {
    const { metrics, temperature } = await run(pickOnce(1), { games: 600 });
    expectWithin(metrics.baseline_vs_random, 0.75);
    expect(metrics.baseline_vs_random.verdict).toBe('pass');
    expect(metrics.strong_vs_baseline).toMatchObject({ value: 0.5, verdict: 'fail' });
    expect(metrics.first_player_advantage).toMatchObject({ value: 0, verdict: 'pass' });
    // Half of Strong's games against Random end level, so its mean final WP cannot pass 0.75.
    expect(temperature).toBeNull();
    expect(metrics.tension).toMatchObject({ value: null, verdict: 'not_applicable' });
    expect(metrics.lead_changes).toMatchObject({ value: 0, verdict: 'fail' });
  });

  test('Strong sees the reply that punishes Baseline, and the report doubts the bots', async () => {
    const { metrics, summary } = await run(trap);
    expect(metrics.strong_vs_baseline).toMatchObject({ value: 1, verdict: 'pass' });
    expectWithin(metrics.baseline_vs_random, 0.25);
    expect(summary.some(({ about, tone }) => about === 'bots' && tone === 'unclear')).toBe(true);
  });

  test.each([
    [0.7, 'first'],
    [0.3, 'second'],
  ])('a first player who wins %f leaves a gap of 0.4', async (bias, seat) => {
    const metric = (await run(weightedCoin(bias), { games: 600 })).metrics.first_player_advantage;
    expectWithin(metric, 0.4);
    expect(metric.verdict).toBe('fail');
    expect(metric.message).toContain(`The ${seat} player wins`);
  });

  test('usage counts shares of actions, of offers and of games', async () => {
    // Each player has four turns. `rare` is best, and offered in one; `poor` is always offered.
    const engine = makeEngine({
      steps: 8,
      actions: ({ history }) => ['common', 'poor', ...(history.length < 2 ? ['rare'] : [])],
      play: (state, { type }) => gain(state, { rare: 2, common: 1, poor: 0 }[type]),
    });
    const { usage, metrics } = await run(engine);
    const verbsOf = (name) => usage.find(({ bot }) => bot === name).verbs;
    expect(verbsOf('strong')).toMatchObject([
      { id: 'common', share: 0.75, taken_when_offered: 0.75, share_of_games: 1 },
      { id: 'poor', share: 0, taken_when_offered: 0, share_of_games: 0 },
      { id: 'rare', share: 0.25, taken_when_offered: 1, share_of_games: 1 },
    ]);
    const { share, interval } = verbsOf('random')[2];
    expectWithin({ value: share, interval }, 1 / 12);
    expect(metrics.action_usage).toMatchObject({ value: 0, verdict: 'fail' });
  });

  test('T makes Strong’s mean final WP against Random 0.9', async () => {
    const { temperature, matchups } = await run(pickOnce(9));
    // A win is by 4, and a tie has WP 0.5.
    const { games, ties } = matchups.find(({ id }) => id === 'strong_vs_random');
    const afterWin = (0.9 * games - 0.5 * ties) / (games - ties);
    expect(temperature).toBeCloseTo(4 / Math.log(afterWin / (1 - afterWin)), 9);
  });
});

describe('the experience metrics', () => {
  const SWINGS = [0.5, 0.8, 0.5, 0.2, 0.8, 0.2, 0.5, 0.8, 0.2];
  const measure = async (...script) => (await run(followSeries(...script), { temperature: 1 })).metrics;

  test('a swinging game', async () => {
    // The duplicate counts once, so decisions offer 1 and 3 actions in turn.
    const metrics = await measure(SWINGS, [1], (state) =>
      state.currentPlayer ? ['a', 'b', 'c', 'c'] : ['a'],
    );
    // Six of nine points lie 0.3 from the mean.
    expect(metrics.tension.value).toBeCloseTo(0.3 * Math.sqrt(6 / 9), 12);
    expect(metrics.tension.verdict).toBe('pass');
    expect(metrics.lead_changes).toMatchObject({ value: 5, interval: [5, 5], verdict: 'pass' });
    expect(metrics.comeback_rate).toMatchObject({ value: 1, verdict: 'fail' });
    expect(metrics.flatness_ratio).toMatchObject({ value: 0, verdict: 'pass' });
    expect(metrics.final_stretch_volatility.value).toBeCloseTo(0.3, 12);
    expect(metrics.final_stretch_volatility.verdict).toBe('pass');
    expect(metrics.decision_density).toMatchObject({ value: 2, verdict: 'not_applicable' });
  });

  test('touching 0.5 is no lead change, and neither a tie nor the loser’s low is a comeback', async () => {
    expect((await measure([0.5, 0.8, 0.5, 0.8], [0])).lead_changes.value).toBe(0);
    expect((await measure([0.5, 0.8, 0.3, 0.9], [0])).comeback_rate.value).toBe(0);
    expect((await measure(SWINGS, [0, 1])).comeback_rate.value).toBe(0);
  });

  test('flatness takes five small changes in a row', async () => {
    expect((await measure([0.5, 0.52, 0.54, 0.56, 0.58, 0.7, 0.72], [0])).flatness_ratio.value).toBe(0);
    expect((await measure([0.5, 0.52, 0.54, 0.56, 0.58, 0.6, 0.72], [0])).flatness_ratio.value).toBe(1);
  });

  test('the final stretch of nine turns is three points', async () => {
    const metrics = await measure([0.5, 0.1, 0.9, 0.1, 0.9, 0.1, 0.9, 0.6, 0.7, 0.8], [0]);
    expect(metrics.final_stretch_volatility.value).toBeCloseTo(0.1 * Math.sqrt(2 / 3), 12);
    expect(metrics.final_stretch_volatility.verdict).toBe('fail');
  });

  test('a turn lasts until the player changes, and an empty list of actions is a pass', async () => {
    const engine = makeEngine({
      steps: 6,
      actions: ({ history }) => (history.length === 4 ? [] : ['a', 'b']),
      play: ({ history }) => ({ currentPlayer: history.length < 2 ? 0 : 1 }),
    });
    const { charts, metrics } = await run(engine, { temperature: 1 });
    expect(charts.length.counts).toEqual([{ value: 2, count: 200 }]);
    expect(charts.curves[0].spec).toEqual([0.5, 0.5, 0.5]);
    expect(metrics.decision_density.value).toBe(2);
  });

  test('the fitted curve finds the true odds that a poor T hides', async () => {
    // The first turn gives one player a point, and that player wins 80% of games.
    const leaderOf = (state) => (chanceOf(state.rngSeed) < 0.5 ? 0 : 1);
    const engine = makeEngine({
      steps: 2,
      actions: () => ['wait'],
      play: (state) => (state.history.length === 0 ? gain(state, 1, leaderOf(state)) : {}),
      winners: (state) => [chanceOf(state.rngSeed) % 0.5 < 0.4 ? leaderOf(state) : 1 - leaderOf(state)],
    });
    const { fitted, headline, metrics } = await run(engine, { games: 1700, temperature: 1000 });
    // The start scores 0.25, and the second point 0.8 x 0.2.
    expect(fitted.brier).toBeCloseTo((0.25 + 0.16) / 2, 1.7);
    expect(fitted.spec_brier).toBeCloseTo(0.25, 3);
    expect(fitted.metrics.tension.value).toBeCloseTo((0.3 * Math.sqrt(2)) / 3, 1.5);
    // A fit that gave the leader under 75% would show no comebacks, so this interval is wide.
    expect(fitted.metrics.comeback_rate.value).toBeCloseTo(0.2, 1.3);
    expect(fitted.metrics.tension.games).toBe(1700);
    expect(metrics.tension.value).toBeLessThan(0.001);
    expect(headline.curve).toBe('fitted');
  });
});

describe('the failure patterns', () => {
  test('one winning verb is degenerate, and leaves the other dead', async () => {
    const report = await run(pickOnce(3));
    expect(patternsOf(report)).toEqual(['degenerate_strong_play', 'dead_mechanic']);
    expect(report.patterns[1].message).toContain('"poor"');
  });

  test.each([0, 1])('a seat that always wins is a flip', async (bias) => {
    expect(patternsOf(await run(weightedCoin(bias)))).toEqual(['seat_order_flip']);
  });

  test('a long game in which nothing moves is a loop, and a short one is not', async () => {
    const still = (turns) => followSeries(Array(turns + 1).fill(0.5), [0, 1]);
    expect(patternsOf(await run(still(24), { games: 40 }))).toEqual(['low_impact_loop']);
    expect(patternsOf(await run(still(8), { games: 40 }))).toEqual([]);
  });

  test('a long game that swings shows none', async () => {
    const series = Array.from({ length: 25 }, (_, turn) => (turn % 2 ? 0.3 : 0.7));
    expect(patternsOf(await run(followSeries(series, [0, 1]), { games: 40, temperature: 1 }))).toEqual([]);
  });
});
