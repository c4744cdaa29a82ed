import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { cli, cliJson, scratchFolder } from './built';

const { write, remove } = scratchFolder();
afterAll(remove);

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe('probe', () => {
  const probe = async (...args) => (await cliJson('probe', 'dominion', '--games', '300', ...args)).json;

  test('accounts for every game, and depends on the seed but not on the workers', async () => {
    const bots = ['--bots', 'big_money,big_money,big_money'];
    const { timing, ...report } = await probe(...bots, '--seed', '5', '--workers', '1');
    expect(timing.games_per_second).toBeGreaterThan(0);
    expect(timing.games_per_cpu_second).toBeGreaterThan(0);
    expect(report.bots.map(({ name }) => name)).toEqual(Array(3).fill('big_money'));
    for (const rows of [report.seats, report.bots]) {
      expect(sum(rows.map(({ wins }) => wins)) + report.ties + report.unfinished).toBe(300);
    }
    expect(sum(Object.values(report.endings))).toBe(300);
    expect(sum(report.seats.map(({ mean_turns }) => mean_turns))).toBeCloseTo(report.mean_turns);
    expect(await probe(...bots, '--seed', '5', '--workers', '3')).toMatchObject(report);
    expect((await probe(...bots, '--seed', '6')).seats).not.toEqual(report.seats);
  });

  test('plays a strategy file, in a fixed seat', async () => {
    const idle = write('idle.json', { label: 'Idle', rules: [{ verb: 'end_phase' }] });
    const { seats, bots } = await probe('--bots', `${idle},big_money`, '--fixed-seats');
    expect(seats).toMatchObject([{ wins: 0, mean_score: 3 }, { wins: 300 }]);
    expect(bots.map(({ wins }) => wins)).toEqual([0, 300]);
  });

  test('refuses a strategy file that names no verb of the game', async () => {
    const { error } = await probe('--bots', `${write('typo.json', { rules: [{ verb: 'bye' }] })},random`);
    expect(error).toMatch(/typo\.json.*rules\.0.*bye/s);
  });

  test('reads as sentences, with progress on stderr', async () => {
    const { stdout, stderr } = await cli('probe', 'dominion', '--bots', 'random,baseline', '--games', '40');
    expect(stdout).toMatch(/Baseline wins [\d.]+% of games, against [\d.]+% for Random/);
    expect(stderr).toMatch(/Played \d+ of 40 games/);
  });
});

describe('verify', () => {
  const race = readFileSync(new URL('./fixtures/race.mjs', import.meta.url), 'utf8');

  test('prints a readable report, and exits with 0 whatever the verdicts', { tags: ['long'] }, async () => {
    const { code, stdout } = await cli('verify', 'dominion', '--games', '4');
    expect(code).toBe(0);
    expect(stdout).toMatch(/Baseline beats Random +[\d.]+% .* at least 65% +4 +Unclear/);
    expect(stdout).toMatch(/Fitted curve.*Calibrated curve.*Action usage.*Failure patterns/s);
    expect(stdout).not.toMatch(/NaN|undefined|null/);
  });

  test('declines three players', async () => {
    expect(await cliJson('verify', 'dominion', '--players', '3')).toMatchObject({
      code: 0,
      json: { applies: false, reason: expect.any(String) },
    });
  });

  test(
    'measures a hand-written engine, and keeps its logging out of the report',
    { tags: ['long'] },
    async () => {
      const file = write('noisy.mjs', `console.log('hello');\nsetInterval(() => {}, 1000);\n${race}`);
      const { code, json } = await cliJson('verify', file, '--games', '200', '--temperature', '3');
      expect(code).toBe(0);
      expect(json).toMatchObject({ applies: true, bots_see_hidden: true, temperature: 3 });
      expect(json.contract.length).toBeGreaterThan(0);
      expect(json.metrics.decision_density.value).toBe(2);
    },
  );

  test('names the invariant that an engine breaks, and measures nothing', async () => {
    const file = write('lucky.mjs', race.replace('rngSeed % 5', 'Math.random()'));
    const { code, json } = await cliJson('verify', file);
    expect({ code, metrics: json.metrics }).toEqual({ code: 1, metrics: {} });
    expect(json.contract).toContainEqual(expect.objectContaining({ ok: false }));
  });

  test.each([
    ['cannot be parsed', 'export const init = (;', /could not be loaded/],
    [
      'kills its worker',
      race.replace('const rngSeed =', 'process.exit(9);\nconst rngSeed ='),
      /exited with code 9/,
    ],
  ])('gives an error for an engine that %s', async (name, source, cause) => {
    const { code, json } = await cliJson('verify', write(`${name}.mjs`, source));
    expect({ code, json }).toEqual({ code: 1, json: { error: expect.stringMatching(cause) } });
  });
});
