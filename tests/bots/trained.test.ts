import { beforeAll, describe, expect, test } from 'vitest';
import { planTraining } from '../../src/lab/train/schedule';
import { bundled } from '../support/bundled';
import { hiddenWorth, patience } from './games';

const lab = await bundled('tests/bots/learning.ts');
const { actionsOf, definitionFrom, train, winRate } = lab;
const dominion = definitionFrom('dominion');

const fileOf = ({ rules, trained }) => ({ rules, trained: lab.writeTrained(trained) });

describe('a bot trained on Dominion', () => {
  let report;
  beforeAll(async () => (report = await train(dominion, { games: 6000, from: null })), 120_000);

  test('beats Big Money, which it could not at the start', async () => {
    expect(
      await winRate(dominion, { id: 'untrained', rules: [], trained: { weights: {} } }, 'big_money', 200),
    ).toBeLessThan(0.5);
    expect(await winRate(dominion, report.strategy, 'big_money', 200)).toBeGreaterThan(0.8);
    expect(report.curve.at(-1).value).toBeGreaterThan(report.curve[0].value);
    expect(report.progress).toEqual({ played: 6000, planned: 6000 });
  });

  test('says how it plays, by the game’s labels', () => {
    const words = report.strategy.trained.habits.join('\n');
    expect(words).toMatch(/Turns to (Duchy|Estate) late/);
    expect(words).toMatch(/Rarely or never buys .*Curse/);
  });

  test('is the same bot once written to a file and read again', () => {
    const { strategy, problems } = lab.compileStrategy(
      JSON.parse(JSON.stringify(fileOf(report.strategy))),
      dominion,
    );
    expect(problems).toEqual([]);
    expect(actionsOf(dominion, strategy, 'big_money', 3)).toEqual(
      actionsOf(dominion, report.strategy, 'big_money', 3),
    );
  });

  test('is refused, with the line named, once a weight is spoiled', () => {
    const file = fileOf(report.strategy);
    file.trained.weights[2] += ' lots';
    expect(lab.compileStrategy(file, dominion)).toMatchObject({
      strategy: null,
      problems: [{ path: 'trained.weights.2' }],
    });
  });

  test('follows rules put before it', () => {
    const strategy = { ...report.strategy, rules: [{ verb: 'buy', card: 'curse', max_owned: 1 }] };
    const [actions] = actionsOf(dominion, strategy, 'big_money', 1);
    expect(actions.find(({ type }) => type === 'buy').card).toBe('curse');
  });

  test('has fitted a position score in which points count late', () => {
    const { score, late_score } = report.strategy.trained.score;
    expect(score[1] + late_score[1]).toBeGreaterThan(0.05);
  });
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
  expect(lab.isStale(first.trained, stored({ ...hiddenWorth('brass'), label: 'Renamed' }))).toBe(false);
  const after = stored(hiddenWorth('coral'));
  expect(lab.isStale(first.trained, after)).toBe(true);
  const second = await train(after, { games: 1500 });
  expect([second.resumed, second.strategy.trained.games]).toEqual([true, 3000]);
  expect(picks(after, second.strategy)).toEqual(['coral', 'coral', 'coral']);
  expect(lab.isStale(second.strategy.trained, after)).toBe(false);
});

test('the same seed trains the same bot, on workers that have played other games too', async () => {
  const definition = definitionFrom('starters/deck-builder');
  const workers = [0, 1, 2].map(() => lab.createExecutor({ definition: structuredClone(definition) }));
  let jobs = 0;
  const runner = {
    concurrency: 3,
    run: async (job) => structuredClone(workers[jobs++ % 3](structuredClone(job))),
  };
  const other = await train(definition, { games: 300, seed: 2 }, { runner });
  const alone = await train(definition, { games: 300 });
  expect(await train(definition, { games: 300 }, { runner })).toEqual(alone);
  expect(other.strategy).not.toEqual(alone.strategy);
});

test('a cancel keeps the best bot so far', async () => {
  const definition = definitionFrom(hiddenWorth());
  const signal = { aborted: false };
  const onProgress = ({ played }) => (signal.aborted = played > 1500);
  const { status, progress, strategy } = await train(definition, { games: 10_000 }, { signal, onProgress });
  expect([status, progress.played < 2000]).toEqual(['cancelled', true]);
  expect(await winRate(definition, strategy, 'baseline', 100)).toBeGreaterThan(0.9);
});

test.each([
  ['co-op', 2, 60],
  ['crazy-eights', 4, 60],
  ['kuhn-poker', 2, 1000],
])('%s trains with %i players', async (game, players, games) => {
  const { status, strategy, par } = await train(definitionFrom(game), { games, players });
  expect([status, par]).toEqual(['complete', game === 'co-op' ? null : 1 / players]);
  const weights = Object.values(strategy.trained.weights).flat();
  expect(weights.length).toBeGreaterThan(0);
  expect(weights.every(Number.isFinite)).toBe(true);
});

test('every budget is spent exactly, and ends on a checkpoint', () => {
  for (const games of [1, 2, 31, 32, 99, 500, 1001, 5000, 300_000, 10_000_000]) {
    const { rounds, challengeGames, curveGames, habitGames } = planTraining(games);
    const checkpoints = rounds.filter(({ isCheckpoint }) => isCheckpoint).length;
    const practice = rounds.reduce((sum, round) => sum + round.games, 0);
    expect(practice + checkpoints * challengeGames + (checkpoints + 1) * (curveGames + habitGames)).toBe(
      games,
    );
    expect(rounds.at(-1).isCheckpoint).toBe(true);
  }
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
      const pairs = lab.movesInTwinPositions(definition, spec, every);
      expect(pairs.length).toBeGreaterThan(1);
      expect(pairs.map(([move]) => move)).toEqual(pairs.map(([, move]) => move));
    }
  },
);

test('a progress formula that reads a hidden card is not read off the true table', () => {
  const draft = lab.draftOf('dominion');
  const rivalsCoppers = {
    count_cards: { zones: ['hand'], owner: 'opponents', where: { is_design: { designs: ['copper'] } } },
  };
  const definition = definitionFrom({ ...draft, bots: { progress: { expr: { '%': [rivalsCoppers, 2] } } } });
  const weights = { 'acquire/card:copper': [50, -50], 'acquire/card:curse': [-50, 50] };
  const pairs = lab.movesInTwinPositions(definition, { id: 'keen', rules: [], trained: { weights } }, 1);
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
    const report = await lab.roundRobin(definitionFrom(patience(players)), { bots, games: 30 });
    expect(values(report)).toEqual([
      [null, 0, 0],
      [1, null, 0],
      [1, 1, null],
    ]);
    expect(report.matrix[2][1].interval[0]).toBeCloseTo(0.886, 2);
    expect(report.progress.played).toBe(players === 2 ? 90 : 180);
  });

  test('needs two bots that exist', async () => {
    await expect(lab.roundRobin(dominion, { bots: ['strong'] })).rejects.toThrow('2 to 12 bots');
    await expect(lab.roundRobin(dominion, { bots: ['strong', 'nobody'] })).rejects.toThrow('no bot "nobody"');
  });
});
