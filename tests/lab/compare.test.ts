import { describe, expect, it } from 'vitest';
import { amendExperiment } from '../../src/game/experiment-log';
import { diff } from '../../src/lab/diff/diff';
import { diffFindings } from '../../src/lab/diff/findings';
import { experiment } from '../../src/lab/experiment/experiment';
import { lockExperiment, planExperiment } from '../../src/lab/experiment/plan';
import { checkGoals } from '../../src/lab/goals/goals';
import { probe } from '../../src/lab/probe/probe';
import { Paired, zFor } from '../../src/lab/statistics';
import { planSweep, valuesBetween } from '../../src/lab/sweep/plan';
import { sweep } from '../../src/lab/sweep/sweep';
import { draftOf } from '../support/games';
import { between } from './between';
import { subjectFrom } from './games';
import { edited, HAUL, HEAD_START, relabelled } from './haul';

const QUICK = { games: 200, bots: ['baseline'] };
const diffTo = (edits, settings = QUICK, control = {}) =>
  diff(...between(HAUL, edited(edits), settings), control);
const metric = ({ metrics }, id) => metrics.find((other) => other.id === id);

describe('paired figures', () => {
  it('finds the normal quantiles', () => {
    expect(zFor(0.05)).toBeCloseTo(1.959964, 5);
    expect(zFor(0.0001)).toBeCloseTo(3.890592, 5);
  });

  it('gives the standard error of a mean difference', () => {
    const column = new Paired();
    for (const [before, after] of [
      [10, 11],
      [20, 23],
      [30, 31],
      [40, 43],
    ])
      column.add([before, 1], [after, 1]);
    expect([column.before, column.after]).toEqual([25, 27]);
    expect(column.error(-1, 1)).toBeCloseTo(0.5);
    expect(column.error(1, 0)).toBeCloseTo(Math.sqrt(125 / 4));
  });
});

describe('diff', () => {
  it('finds identical play in a relabelled copy, over the whole ladder', async () => {
    const report = await diff(...between(HAUL, relabelled(HAUL), { games: 40 }));
    expect(report).toMatchObject({ changes: [], identical_play: true, pairs: 160, examples: [] });
    expect(metric(report, 'fitted.tension').before).toBeGreaterThan(0);
    for (const { interval, significant } of report.metrics)
      expect([...interval, significant]).toEqual([0, 0, false]);
  });

  it('lists the changed rules that no game exercised', async () => {
    const dear = {
      'cards.boat.abilities.0.effects.0.authored.params.amount': 6,
      'cards.boat.attributes.cost': 10,
    };
    const report = await diffTo({
      ...dear,
      'cards.net.abilities.0.effects.1': { steps: [{ do: 'adjust', tracker: 'coins', add: 0 }] },
    });
    expect(report.identical_play).toBe(true);
    expect(report.unexercised).toEqual(['cards.boat.attributes.cost', 'cards.boat.abilities.0.effects']);
    expect(report.changes.at(-1)).toMatchObject({ path: 'cards.net.abilities.0.effects', exercised: true });
    expect(diffFindings(report).filter(({ about }) => about === 'unexercised')).toHaveLength(2);
  });

  it('sees a difference in a tracker that changes no move', async () => {
    const report = await diffTo({ 'trackers.coins.start': 4 });
    expect(report).toMatchObject({ identical_play: false, differing: 200 });
    expect(report.examples[0].after.actions).toEqual(report.examples[0].before.actions);
    expect(report.metrics.filter(({ significant }) => significant)).toEqual([]);
  });

  it('finds a head start, in the right direction', async () => {
    const { before, after, interval, significant } = metric(
      await diffTo({ [HEAD_START]: 17 }, { ...QUICK, games: 1000 }),
      'seats.0',
    );
    expect(significant).toBe(true);
    expect(after - before).toBeCloseTo(0.1, 1);
    expect((interval[0] + interval[1]) / 2).toBeCloseTo(after - before);
  });

  it('seldom calls chance significant', { tags: ['long'] }, async () => {
    let alarms = 0;
    for (let seed = 1; seed <= 20; seed++) {
      const report = await diffTo({}, { games: 50, seed, seedAfter: -seed });
      expect(report.identical_play).toBe(false);
      alarms += Number(report.metrics.some(({ significant }) => significant));
    }
    expect(alarms).toBeLessThanOrEqual(2);
  });

  it('shows a verb that is switched off, and the cards that go with it', async () => {
    const report = await diffTo({ 'action_definitions.buy.enabled': false });
    for (const id of ['verbs.buy', 'cards.net.taken'])
      expect(metric(report, id)).toMatchObject({ after: 0, significant: true });
    expect(metric(report, 'verbs.fish').after).toBe(6);
  });

  it('plays both versions with the earlier score, unless told otherwise or unable', async () => {
    const miser = { 'bots.score_state': { expr: { tracker: { id: 'coins' } } } };
    expect(await diffTo(miser)).toMatchObject({
      identical_play: true,
      bots_frozen: true,
      changes: [{ part: 'bots' }],
    });
    expect(metric(await diffTo(miser, { ...QUICK, ownBots: true }), 'verbs.buy').after).toBeLessThan(0.3);
    const before = edited({
      'trackers.luck': { label: 'Luck' },
      'bots.score_state': { expr: { tracker: { id: 'luck' } } },
    });
    expect(await diff(...between(before, HAUL, QUICK))).toMatchObject({
      bots_frozen: false,
      lost_reference: 'Luck',
    });
  });

  it('claims no identical play for a cancelled run', async () => {
    const signal = { aborted: false };
    const report = await diffTo(
      {},
      { ...QUICK, games: 5000 },
      { signal, onProgress: ({ played }) => (signal.aborted = played >= 100) },
    );
    expect(report).toMatchObject({ status: 'cancelled', identical_play: false, pairs: 50 });
  });
});

describe('goals', () => {
  it('judges each goal at every player count', async () => {
    const goals = [
      { metric: 'turns', min: 5, max: 10 },
      { metric: 'seat_gap', max: 0.1, players: 2 },
      { metric: 'win_rate', min: 0.5 },
    ];
    const report = await checkGoals(subjectFrom(edited({ [HEAD_START]: 100 })), { goals, games: 200 });
    expect(report.goals.map(({ checks }) => checks.map(({ verdict }) => verdict))).toEqual([
      ['fail', 'pass', 'pass', 'fail'],
      ['fail'],
      ['pass', 'not_applicable', 'not_applicable', 'not_applicable'],
    ]);
    expect(report.goals[0].checks.map(({ value }) => value)).toEqual([3, 6, 9, 12]);
    expect(report.met).toBe(false);
  });

  it.each([
    [[], /no goals/],
    [[{ metric: 'turns' }], /Goal 1 .* needs a least/],
    [[{ metric: 'win_rate', min: 30 }], /from 0 to 1/],
    [[{ metric: 'turns', max: 9, players: 6 }], /does not allow/],
  ])('refuses %j', (goals, cause) => expect(checkGoals(subjectFrom(HAUL), { goals })).rejects.toThrow(cause));
});

describe('sweep', () => {
  it('follows a figure over the values, and marks those that differ', async () => {
    const plan = planSweep(HAUL, 'cards.net.attributes.cost', valuesBetween(1, 5, 2));
    const report = await sweep(subjectFrom(HAUL), { ...QUICK, ...plan });
    const { points } = metric(report, 'cards.net.taken');
    expect(points.map(({ differs }) => differs)).toEqual([true, false, true]);
    expect(points[0].value).toBeGreaterThan(points[1].value);
    expect(points[2].value).toBe(0);
    expect(report.progress).toEqual({ played: 600, planned: 600 });
  });

  it('refuses a range that is backwards or too long, and a value that breaks the game', () => {
    expect(() => valuesBetween(5, 1)).toThrow(/do not lead/);
    expect(() => valuesBetween(1, 1e9)).toThrow(/up to 25/);
    expect(() => planSweep(HAUL, 'cards.cod.copies', [1e6])).toThrow(
      /With 1000000, the game cannot be played/,
    );
  });
});

describe('an experiment', () => {
  const lock = (thresholds, settings = { method: 'diff', ...QUICK }) =>
    lockExperiment(
      HAUL,
      { before: HAUL, after: edited({ [HEAD_START]: 60 }) },
      { hypothesis: 'It favours the first player', thresholds, settings },
    ).draft;
  const run = async (draft) => (await experiment(subjectFrom(draft), planExperiment(draft, 1))).result;

  it('holds each threshold to its figure, and gives the same result again', async () => {
    const draft = lock([
      { metric: 'seats.0', of: 'change', min: 0.1 },
      { metric: 'first_player_advantage', of: 'after', max: 0.1 },
    ]);
    const result = await run(draft);
    expect(result).toMatchObject({
      passed: false,
      checks: [
        { passed: true, sure: true },
        { passed: false, sure: true },
      ],
    });
    expect(await run(amendExperiment(draft, 1, { result }))).toEqual(result);
  });

  it('may name the trained bot in a game that has none yet, but no other missing bot', () => {
    const thresholds = [{ metric: 'seats.0', of: 'change', min: 0.1 }];
    const draft = lock(thresholds, { method: 'diff', bots: ['trained'] });
    expect(planExperiment(draft, 1).bots).toEqual(['trained']);
    expect(() => lock(thresholds, { method: 'diff', bots: ['nobody'] })).toThrow('no bot "nobody"');
  });

  it('can verify each version instead', async () => {
    const { checks } = await run(
      lock([{ metric: 'first_player_advantage', of: 'change', min: 0.2 }], { method: 'verify', games: 100 }),
    );
    expect(checks[0].passed).toBe(true);
  });

  it('refuses a figure that the run cannot give, and thresholds edited after the lock', () => {
    expect(() => lock([{ metric: 'tension', of: 'after', min: 0.1 }])).toThrow(/no figure "tension"/);
    const draft = lock([{ metric: 'turns', of: 'after', max: 5 }]);
    expect(() => planExperiment(edited({ 'experiments.0.thresholds.0.max': 7 }, draft), 1)).toThrow(
      /edited after it was locked/,
    );
  });
});

describe('a probe in detail', () => {
  it('plays the very games of a plain one', async () => {
    const settings = { bots: ['baseline', 'big_money'], games: 20 };
    const subject = subjectFrom(draftOf('dominion'));
    const { detail, ...report } = await probe(subject, { ...settings, detail: true });
    expect(report).toEqual(await probe(subject, settings));
    // Treasures are played all at once, by a verb that names no card.
    expect(detail.cards.find(({ id }) => id === 'copper').played).toBeGreaterThan(20);
  });

  it('counts cards, verbs and trackers', async () => {
    const { detail } = await probe(subjectFrom(HAUL), {
      bots: ['random', 'random', 'random'],
      games: 400,
      detail: true,
    });
    const card = (id) => detail.cards.find((other) => other.id === id);
    expect(detail.cards.reduce((sum, { taken }) => sum + taken, 0)).toBeCloseTo(9);
    expect(card('net').taken).toBeCloseTo(detail.verbs.find(({ id }) => id === 'buy').per_game);
    expect(card('net').taken_when_offered).toBeCloseTo(0.5, 1);
    expect(card('boat')).toMatchObject({
      cost: 9,
      offered: 0,
      taken_turn: null,
      win_rate_with: null,
      strength: null,
    });
    expect(card('tuna').strength.interval[0]).toBeGreaterThan(0);
    expect(card('sprat').strength.interval[1]).toBeLessThan(0);
    const [coins] = detail.trackers.find(({ id }) => id === 'coins').seats;
    expect(coins).toHaveLength(4);
    [3, 1.5, 0.75, 0.375].forEach((mean, turn) => expect(Math.abs(coins[turn] - mean)).toBeLessThan(0.25));
  });

  it('sets each deck against each other', async () => {
    const decks = { poor: { zone: 'hand', cards: { sprat: 1 } }, rich: { zone: 'hand', cards: { tuna: 9 } } };
    const { detail } = await probe(subjectFrom({ ...HAUL, decks }), {
      bots: ['random', 'random'],
      games: 20,
      rotateDecks: true,
      detail: true,
    });
    expect(detail.deck_matrix).toMatchObject([
      { deck: 'poor', against: 'rich', games: 20, value: 0 },
      { deck: 'rich', against: 'poor', games: 20, value: 1 },
    ]);
  });
});
