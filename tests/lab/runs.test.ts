import { describe, expect, test } from 'vitest';
import { createExecutor } from '../../src/lab/executor';
import { probe, rotateDecks } from '../../src/lab/probe/probe';
import { verify } from '../../src/lab/verify/verify';
import { pickOnce, race, weightedCoin } from './engines';

/** Workers with their own caches, which finish their jobs out of order. */
function scatteredRunner(subject, concurrency) {
  const workers = Array.from({ length: concurrency }, () => createExecutor(subject));
  let sent = 0;
  return {
    concurrency,
    async run(job) {
      const number = sent++;
      for (let wait = (number * 7) % 11; wait > 0; wait--) await null;
      return structuredClone(workers[number % concurrency](structuredClone(job)));
    },
  };
}

describe('verify', () => {
  const subject = { engine: race };

  test('gives one report for a seed, whatever the workers and however often it is looked at', async () => {
    const alone = await verify(subject, { games: 60, seed: 7 });
    const partials = [];
    const onProgress = (_, report) => partials.push(report());
    const shared = await verify(
      subject,
      { games: 60, seed: 7 },
      { runner: scatteredRunner(subject, 4), onProgress },
    );
    expect(JSON.stringify(shared)).toBe(JSON.stringify(alone));
    expect(JSON.parse(JSON.stringify(partials))).toEqual(partials);
    expect(partials.slice(0, 2)).toMatchObject([
      { status: 'running', progress: { played: 10, planned: 300 } },
      { status: 'running', progress: { played: 60, planned: 300 } },
    ]);
    expect((await verify(subject, { games: 60, seed: 7 + 2 ** 32 })).matchups).not.toEqual(alone.matchups);
  });

  test('keeps example games that replay, and gives no verdict under 200 games', async () => {
    const { examples, metrics, bots_see_hidden } = await verify(subject, { games: 20 });
    expect(examples).toHaveLength(20);
    for (const { seed, actions, winners } of examples) {
      const end = actions.reduce(
        (state, action) => race.step(state, action).state,
        race.init(undefined, seed),
      );
      expect(race.getResult(end)).toMatchObject({ done: true, winners });
    }
    expect(metrics.baseline_vs_random.verdict).toBe('unclear');
    expect(bots_see_hidden).toBe(true);
  });

  test('plays more games only where a verdict is unclear', async () => {
    const { metrics } = await verify({ engine: weightedCoin(0.55) });
    expect(metrics.first_player_advantage).toMatchObject({ games: 8000, verdict: 'unclear' });
    expect(metrics.baseline_vs_random).toMatchObject({ games: 200, verdict: 'fail' });
  });

  test('a cancelled run keeps its figures', async () => {
    const signal = { aborted: false };
    const onProgress = ({ played }) => (signal.aborted = played >= 100);
    const report = await verify(subject, {}, { signal, onProgress });
    expect(report).toMatchObject({ status: 'cancelled', progress: { played: 110 } });
    expect(report.metrics.baseline_vs_random.value).toBeGreaterThan(0.5);
  });

  test('declines three players, and refuses unusable settings', async () => {
    const report = await verify(subject, { players: 3 });
    expect(report).toMatchObject({ applies: false, reason: expect.stringContaining('3 players') });
    expect(report.metrics).toEqual({});
    await expect(verify(subject, { games: 0 })).rejects.toThrow('number of games');
    await expect(verify(subject, { temperature: 0 })).rejects.toThrow('temperature');
  });
});

describe('probe', () => {
  const bots = ['baseline', 'random'];

  test('tells a seat’s wins from a bot’s', async () => {
    const subject = { engine: weightedCoin(1) };
    expect(await probe(subject, { bots, games: 101 })).toMatchObject({
      games: 101,
      ties: 0,
      mean_turns: 2,
      seats: [{ wins: 101, mean_turns: 1 }, { wins: 0 }],
      bots: [
        { name: 'baseline', wins: 51 },
        { name: 'random', wins: 50 },
      ],
      endings: { points: 101 },
    });
    expect((await probe(subject, { bots, games: 10, fixedSeats: true })).bots[0].wins).toBe(10);
  });

  test('counts shared wins as ties, and averages scores', async () => {
    const report = await probe({ engine: pickOnce(1) }, { bots: ['strong', 'baseline'], games: 30 });
    expect(report).toMatchObject({ ties: 30, seats: [{ wins: 0, mean_score: 4 }, { wins: 0 }] });
  });

  test('does not depend on the workers', async () => {
    const subject = { engine: race };
    const runner = scatteredRunner(subject, 3);
    expect(await probe(subject, { bots, games: 230 }, { runner })).toEqual(
      await probe(subject, { bots, games: 230 }),
    );
  });

  test.each([
    [3, 2],
    [4, 3],
    [2, 4],
    [5, 5],
    [40, 2],
  ])('%i decks sit equally often in each of %i seats', (count, players) => {
    const decks = Array.from({ length: count }, (_, n) => `deck${n}`);
    const seatings = rotateDecks(decks, players);
    for (let seat = 0; seat < players; seat++) {
      for (const deck of decks) {
        expect(seatings.filter((seating) => seating[seat] === deck)).toHaveLength(seatings.length / count);
      }
    }
  });
});
