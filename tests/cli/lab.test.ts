import { readFileSync } from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { afterAll, describe, expect, it } from 'vitest';
import { edited, HAUL, HEAD_START } from '../lab/haul';
import { cli, cliJson, scratchFolder } from './built';

const scratch = scratchFolder();
afterAll(scratch.remove);

const haul = scratch.write('haul.json', HAUL);
const read = (file) => readFileSync(file, 'utf8');

describe('the lab on the command line', () => {
  it('diff has its fixed shape, whatever the workers', { tags: ['long'] }, async () => {
    const later = scratch.write('later.json', edited({ [HEAD_START]: 60 }));
    const [one, three] = await Promise.all(
      ['1', '3'].map((workers) => cliJson('diff', haul, later, '--games', '100', '--workers', workers)),
    );
    expect(three.json).toEqual(one.json);
    expect(one.json).toMatchObject({
      identical_play: false,
      changes: [{ path: 'setup', summary: expect.stringContaining('+60 Bonus') }],
    });
    expect(one.json.metrics).toContainEqual(
      expect.objectContaining({
        id: 'first_player_advantage',
        before: expect.any(Number),
        after: expect.any(Number),
        interval: [expect.any(Number), expect.any(Number)],
        significant: true,
      }),
    );
  });

  it('takes the trained bot by a flag, and says how far to trust it', { tags: ['long'] }, async () => {
    const goals = ['goals', 'kuhn-poker', '--goal', 'turns=1..9', '--games', '20', '--trained'];
    expect((await cliJson(...goals)).json).toMatchObject({ trust: { level: 'sound' }, players: [2] });
    expect((await cli(...goals, '--bot', 'random')).code).toBe(2);
  });

  it('balance has its fixed shape, uses the game’s goals, and logs what it writes', async () => {
    const goals = [{ metric: 'seat_gap', max: 0.15 }];
    const unfair = scratch.write('unfair.json', edited({ [HEAD_START]: 60, goals }));
    const out = path.join(path.dirname(unfair), 'balanced.json');
    const quick = ['--bot', 'baseline', '--games', '40000', '--workers', '1', '--out', out];
    const { json } = await cliJson('balance', unfair, '--vary', `${HEAD_START}=-20..80`, ...quick);
    expect(json).toMatchObject({
      met: true,
      changes: [{ path: HEAD_START, before: 60, after: expect.any(Number) }],
      goals: [
        { metric: 'seat_gap', target: { min: null, max: 0.15 }, verdict: 'pass', checks: [{ players: 2 }] },
      ],
    });
    expect(JSON.parse(read(out)).experiments).toMatchObject([
      { edits: [{ path: HEAD_START }], thresholds: goals },
    ]);
    expect((await cli('balance', unfair, '--vary', `${HEAD_START}=5..1`)).code).toBe(2);
  });

  it('runs an experiment from the lock to the revert, in the game file', { tags: ['long'] }, async () => {
    const file = scratch.write('tuned.json', HAUL);
    const proposal = [
      '--hypothesis',
      'A head start helps',
      '--set',
      `${HEAD_START}=60`,
      '--pass',
      'change:seats.0>=0.1',
      '--games',
      '200',
      '--bots',
      'baseline',
    ];
    const refused = await cliJson('experiment', file, ...proposal, '--set', 'bots.gain_first=false');
    expect([refused.code, refused.json.error]).toEqual([1, expect.stringContaining('both the rules')]);
    expect(JSON.parse(read(file))).toEqual(HAUL);

    expect((await cliJson('experiment', file, ...proposal)).json).toMatchObject({
      id: 1,
      result: { passed: true },
    });
    expect((await cli('experiment', file, '--run', '1', '--pass', 'turns>=1')).code).toBe(2);
    await cli('experiment', file, '--revert', '1', '--notes', 'Unfair');
    const { experiments, ...game } = JSON.parse(read(file));
    expect(game).toEqual(HAUL);
    expect(experiments).toMatchObject([{ decision: 'reverted', notes: 'Unfair' }]);
    expect((await cliJson('experiment', file, '--run', '1')).json.reproduced).toBe(true);
  });

  it('runs a stored profile, and exports labels as text', async () => {
    const label = '=1+1 <script>alert(1)</script>';
    const profiles = [{ label: 'Trio', bots: ['random', 'random', 'baseline'], games: 90, seed: 5 }];
    const file = scratch.write('odd.json', { ...edited({ 'cards.net.label': label, label }), profiles });
    const [csv, html] = ['report.csv', 'report.html'].map((name) => path.join(scratch.folder, name));
    const { json } = await cliJson('probe', file, '--profile', 'trio', '--csv', csv, '--html', html);
    expect(json).toMatchObject({ games: 90, seed: 5, seats: { length: 3 } });
    expect(Papa.parse(read(csv)).data).toContainEqual(expect.arrayContaining([`'${label}`, '3']));
    expect(read(html)).toContain('=1+1 &#60;script&#62;');
    expect(read(html)).not.toMatch(/<script|\ssrc=|\shref=|url\(/);
  });

  it('checks goals and sweeps a number', { tags: ['long'] }, async () => {
    const [goals, sweep] = await Promise.all([
      cli('goals', haul, '--goal', 'turns=5..10', '--games', '200'),
      cli('sweep', haul, 'cards.net.attributes.cost', '--values', '3..4', '--games', '100'),
    ]);
    expect(goals.stdout).toContain('3.00 with 1 player and 12.00 with 4 players. The goal is 5 to 10.');
    expect(sweep.stdout).toMatch(/Net taken, per game +\d\.\d\d +0\.00\*/);
  });
});
