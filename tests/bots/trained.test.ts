import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { compileStrategy } from '../../src/game/strategy-file';
import { writeTrained } from '../../src/game/trained-file';
import { createExecutor } from '../../src/lab/executor';
import { roundRobin } from '../../src/lab/round-robin/round-robin';
import { isStale, train } from '../../src/lab/train/train';
import { definitionFrom, draftOf } from '../support/games';
import { kuhnExploitability } from '../support/kuhn';
import { hiddenWorth, patience } from './games';
import { actionsOf, movesInTwinPositions, winRate } from './learning';

const dominion = definitionFrom('dominion');

const fileOf = ({ rules, trained }) => ({ rules, trained: writeTrained(trained) });

describe('a bot trained on Love Letter', () => {
  const definition = definitionFrom('love-letter');
  let report;
  beforeAll(async () => (report = await train(definition, { games: 1500, players: 2, from: null })), 120_000);

  test('beats Random, and knows by how much', async () => {
    const rate = await winRate(definition, report.strategy, 'random', 100, { players: 2 });
    const { standings } = report.strategy.trained;
    expect(rate).toBeGreaterThan(0.8);
    expect(standings.map(({ bot }) => bot)).toEqual([
      'random',
      'baseline',
      'strong',
      'trained:1',
      'trained:2',
    ]);
    expect(standings[0].interval[1]).toBeGreaterThan(rate);
    expect(report.progress).toEqual({ played: 1500, planned: 1500 });
  });

  test('says how it plays, by the game’s labels', () => {
    expect(report.strategy.trained.habits.join('\n')).toMatch(/avoids .*Princess/);
  });

  test('is the same bot once written to a file and read again', () => {
    const file = JSON.parse(JSON.stringify(fileOf(report.strategy)));
    const { strategy, problems } = compileStrategy(file, definition);
    expect(problems).toEqual([]);
    expect(strategy.trained).toEqual(report.strategy.trained);
  });

  test('is refused, with the field named, once its weights are cut short', () => {
    const file = fileOf(report.strategy);
    file.trained.network = file.trained.network.slice(0, -8);
    expect(compileStrategy(file, definition)).toMatchObject({
      strategy: null,
      problems: [{ path: 'trained.network' }],
    });
  });

  test('can be played as it was at a checkpoint', () => {
    const { bots, ...draft } = draftOf('love-letter');
    const stored = definitionFrom({
      ...draft,
      bots: { ...bots, strategies: { trained: fileOf(report.strategy) } },
    });
    const [early, finished] = ['trained:1', 'trained'].map((bot) => actionsOf(stored, bot, 'random', 1));
    expect(early).not.toEqual(finished);
    expect(() => actionsOf(stored, 'trained:3', 'random', 1)).toThrow('no bot "trained:3"');
  });
});

test('a trained bot follows the rules put before it', async () => {
  const definition = definitionFrom(hiddenWorth('brass'));
  const { strategy } = await train(definition, { games: 300 });
  const ruled = { ...strategy, rules: [{ choice: 'open', option: 'amber' }] };
  expect(actionsOf(definition, ruled, 'random', 1)[0].flatMap(({ option }) => option ?? [])).toEqual(
    Array(3).fill('amber'),
  );
});

test('played for chips, Kuhn poker is learned with its bluffs', { tags: ['long'] }, async () => {
  const definition = definitionFrom('kuhn-poker');
  const { trained } = (await train(definition, { effort: 0.1, from: null })).strategy;
  const mean = ([first, second]) => (first + second) / 2;
  // No pure strategy comes nearer than 1/12. `npm run bot-figures` measures the default budget.
  expect(mean(kuhnExploitability(definition, trained.network))).toBeLessThan(1 / 12);
});

test('a bot that the first release trained plays as well as it did', async () => {
  const file = JSON.parse(readFileSync('tests/bots/table-bot.json', 'utf8'));
  const { strategy } = compileStrategy(file, dominion);
  expect(await winRate(dominion, strategy, 'big_money', 100)).toBeGreaterThan(0.85);
});

test('a choice in the middle of an effect is learned, and learned anew after an edit', async () => {
  const before = definitionFrom(hiddenWorth('brass'));
  const first = (await train(before, { games: 1500 })).strategy;
  const picks = (definition, bot) =>
    actionsOf(definition, bot, 'random', 1)[0].flatMap(({ option }) => option ?? []);
  expect(picks(before, first)).toEqual(['brass', 'brass', 'brass']);
  expect(first.trained.habits).toEqual([expect.stringContaining('prefers The brass box')]);

  const stored = (draft) =>
    definitionFrom({ ...draft, bots: { ...draft.bots, strategies: { trained: fileOf(first) } } });
  expect(isStale(first.trained, stored({ ...hiddenWorth('brass'), label: 'Renamed' }))).toBe(false);
  const after = stored(hiddenWorth('coral'));
  expect(isStale(first.trained, after)).toBe(true);
  const second = await train(after, { games: 1500 });
  expect([second.resumed, second.strategy.trained.games]).toEqual([true, 3000]);
  expect(picks(after, second.strategy)).toEqual(['coral', 'coral', 'coral']);
  expect(isStale(second.strategy.trained, after)).toBe(false);
});

test(
  'the same seed trains the same bot, on workers that have played other games too',
  { tags: ['long'] },
  async () => {
    const definition = definitionFrom('starters/deck-builder');
    const workers = [0, 1, 2].map(() => createExecutor({ definition: structuredClone(definition) }));
    let jobs = 0;
    const runner = {
      concurrency: 3,
      run: async (job) => structuredClone(workers[jobs++ % 3](structuredClone(job))),
    };
    const other = await train(definition, { effort: 0.004, seed: 2 }, { runner });
    const alone = await train(definition, { effort: 0.004 });
    expect(await train(definition, { effort: 0.004 }, { runner })).toEqual(alone);
    expect(other.strategy).not.toEqual(alone.strategy);
  },
);

test('a cancel keeps the best bot so far', async () => {
  const definition = definitionFrom(hiddenWorth());
  const signal = { aborted: false };
  const onProgress = ({ played }) => (signal.aborted = played > 4000);
  const { status, progress, strategy } = await train(definition, { games: 10_000 }, { signal, onProgress });
  expect([status, progress.played < 4500]).toEqual(['cancelled', true]);
  expect(await winRate(definition, strategy, 'baseline', 100)).toBeGreaterThan(0.9);
});

test.each([
  ['co-op', 2, 60],
  ['crazy-eights', 4, 60],
  ['kuhn-poker', 2, 1000],
])('%s trains with %i players', async (game, players, games) => {
  const { status, strategy, par } = await train(definitionFrom(game), { games, players });
  expect([status, par]).toEqual(['complete', game === 'co-op' ? null : 1 / players]);
  expect(compileStrategy(fileOf(strategy), definitionFrom(game)).problems).toEqual([]);
});

test.each([1, 2, 31, 99, 1001])('a budget of %i games is spent exactly', async (games) => {
  const { progress, strategy } = await train(definitionFrom(hiddenWorth()), { games });
  expect([progress.played, strategy.trained.games]).toEqual([games, games]);
});

test('among equal suits it claims no favourite card', { tags: ['long'] }, async () => {
  const { habits } = (await train(definitionFrom('starters/trick-taking'), { games: 600 })).strategy.trained;
  const labels = definitionFrom('starters/trick-taking').cards.map(({ label }) => label);
  expect(habits.filter((habit) => labels.some((label) => habit.includes(label)))).toEqual([]);
  expect(habits.join()).toMatch(/cards of (low|high) /);
});

test.each(['dominion', 'jaipur', 'love-letter', 'draft'])(
  'in %s no learned or restricted bot peeks',
  async (game) => {
    const definition = definitionFrom(game);
    const { strategy } = await train(definition, { games: 40, from: null });
    const steered = { id: 'steered', bot: strategy, steer: [{ card: definition.cards[1].id, max_owned: 1 }] };
    const expert = { id: 'expert', expert: { iterations: 12, trained: strategy.trained } };
    for (const [spec, every] of [
      [strategy, 1],
      [steered, 3],
      [expert, 5],
    ]) {
      const pairs = movesInTwinPositions(definition, spec, every);
      expect(pairs.length).toBeGreaterThan(1);
      expect(pairs.map(([move]) => move)).toEqual(pairs.map(([, move]) => move));
    }
  },
);

test('a progress formula that reads a hidden card is not read off the true table', () => {
  const draft = draftOf('dominion');
  const rivalsCoppers = {
    count_cards: { zones: ['hand'], owner: 'opponents', where: { is_design: { designs: ['copper'] } } },
  };
  const definition = definitionFrom({ ...draft, bots: { progress: { expr: { '%': [rivalsCoppers, 2] } } } });
  const weights = { 'acquire/card:copper': [50, -50], 'acquire/card:curse': [-50, 50] };
  const pairs = movesInTwinPositions(definition, { id: 'keen', rules: [], trained: { weights } }, 1);
  expect(pairs.map(([move]) => move.card)).toEqual(expect.arrayContaining(['copper', 'curse']));
  expect(pairs.map(([move]) => move)).toEqual(pairs.map(([, move]) => move));
});

describe('restricted play', () => {
  const bought = (bot) =>
    actionsOf(dominion, bot, 'big_money', 2).map((actions) =>
      actions.flatMap(({ type, card }) => (type === 'buy' ? card : [])),
    );
  const untrained = { id: 'untrained', rules: [], trained: { weights: {} } };

  test.each(['random', 'baseline', 'strong', 'expert:8', 'big_money', untrained])('binds %j', (bot) => {
    const free = bought(bot).flat();
    const card = free.find((id) => id !== 'province');
    expect(bought({ id: 'x', bot, bar: [{ card }] }).flat()).not.toContain(card);
    expect(bought({ id: 'x', bot, bar: [{ verb: 'buy' }] }).flat()).toEqual([]);
    if (bot === 'random') return;
    for (const cards of bought({ id: 'x', bot, steer: [{ card: 'moat', max_owned: 2 }] }))
      expect(cards.slice(0, 2)).toEqual(['moat', 'moat']);
  });

  test('a bar gives way when nothing else is legal, and an unknown card is named', () => {
    const definition = definitionFrom(hiddenWorth());
    const [actions] = actionsOf(
      definition,
      { id: 'x', bot: 'baseline', bar: [{ verb: 'open' }] },
      'random',
      1,
    );
    expect(actions).toHaveLength(6);
    expect(() => bought({ id: 'x', bot: 'baseline', bar: [{ card: 'wich' }] })).toThrow(
      'There is no card "wich".',
    );
  });
});

describe('a round-robin', () => {
  const always = (verb) => ({ id: verb, rules: [{ verb }] });
  const bots = [always('idle'), always('cash'), always('invest')];
  const values = ({ matrix }) => matrix.map((row) => row.map((cell) => cell?.value ?? null));

  test.each([2, 3])('of %i players ranks plans whose worth is known', async (players) => {
    const report = await roundRobin(definitionFrom(patience(players)), { bots, games: 30 });
    expect(values(report)).toEqual([
      [null, 0, 0],
      [1, null, 0],
      [1, 1, null],
    ]);
    expect(report.matrix[2][1].interval[0]).toBeCloseTo(0.886, 2);
    expect(report.progress.played).toBe(players === 2 ? 90 : 180);
  });

  test('needs two bots that exist', async () => {
    await expect(roundRobin(dominion, { bots: ['strong'] })).rejects.toThrow('2 to 12 bots');
    await expect(roundRobin(dominion, { bots: ['strong', 'nobody'] })).rejects.toThrow('no bot "nobody"');
  });
});
