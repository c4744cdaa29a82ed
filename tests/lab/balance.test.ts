import { describe, expect, it } from 'vitest';
import { withValues } from '../../src/game/changes/numbers';
import { experimentOf } from '../../src/lab/balance/acceptance';
import { balance } from '../../src/lab/balance/balance';
import { mendCards, underpricingOf } from '../../src/lab/balance/cards';
import { balanceDocument } from '../../src/lab/balance/document';
import { screeningPairs } from '../../src/lab/balance/screening';
import { costRanges, originOf, variablesOf } from '../../src/lab/balance/variables';
import { createExecutor } from '../../src/lab/executor';
import { experiment } from '../../src/lab/experiment/experiment';
import { lockExperiment, planExperiment } from '../../src/lab/experiment/plan';
import { checkGoals } from '../../src/lab/goals/goals';
import { log } from '../../src/lab/math';
import { namesOf } from '../../src/lab/names';
import { planSweep } from '../../src/lab/sweep/plan';
import { sweep } from '../../src/lab/sweep/sweep';
import { documentAsText } from '../../src/files/reports/text';
import { forSale, market } from '../audit/games';
import { subjectFrom } from './games';
import { edited, HAUL, HEAD_START } from './haul';
import { ANGLERS, DUSK, SOLO, worthOf } from './haul-variants';

const FAIR = { metric: 'seat_gap', max: 0.15 };
const UNFAIR = edited({ [HEAD_START]: 60 });
const HANDICAP = { path: HEAD_START, min: -20, max: 80 };
const QUICK = { bot: 'baseline', games: 25_000, proposals: 1 };

const run = (draft, settings, control = {}) =>
  balance(subjectFrom(draft), { ...QUICK, draft, ...settings }, control);
const applied = (draft, { changes }) =>
  withValues(
    draft,
    changes.map(({ path, after }) => ({ path, value: after })),
  );
const textOf = (draft, report) =>
  documentAsText(balanceDocument(report, namesOf(subjectFrom(draft).definition), QUICK), 'Haul');

describe('balance', () => {
  const mending = {
    vary: [HANDICAP, { path: 'cards.boat.attributes.cost', min: 7, max: 11 }],
    goals: [FAIR],
  };

  it('changes only the number that matters, and its proposal passes as an experiment', async () => {
    const report = await run(UNFAIR, mending);
    expect(report).toMatchObject({
      met: true,
      changes: [{ path: HEAD_START, before: 60 }],
      status: 'complete',
    });
    expect(report.start.goals[0].verdict).toBe('fail');
    expect(report.checkpoint).toBeUndefined();

    const pair = { before: UNFAIR, after: applied(UNFAIR, report) };
    const { draft } = lockExperiment(UNFAIR, pair, experimentOf(report, report.proposals[0], QUICK));
    const { result } = await experiment(subjectFrom(UNFAIR), planExperiment(draft, 1));
    expect(result).toMatchObject({ passed: true, checks: [{ sure: true }] });
    expect(result.figures[0]).toMatchObject({ id: 'seat_gap', significant: true });
  });

  it('gives one report on any number of workers, and when it is stopped and resumed', async () => {
    const execute = createExecutor(subjectFrom(UNFAIR));
    let jobs = 0;
    const runner = { concurrency: 3, run: async (job) => (jobs++, execute(job)) };
    const whole = await run(UNFAIR, mending);
    const signal = { aborted: false };
    const onProgress = ({ played }) => (signal.aborted = played > 0.7 * whole.progress.played);
    const stopped = await run(UNFAIR, mending, { runner, signal, onProgress });
    expect(stopped).toMatchObject({ status: 'cancelled', met: false });

    const [before, resume] = [jobs, JSON.parse(JSON.stringify(stopped.checkpoint))];
    expect(await run(UNFAIR, { ...mending, resume }, { runner })).toEqual(whole);
    expect(jobs - before).toBeLessThan(before);
    expect((await run(HAUL, { ...mending, resume })).changes).toEqual([]);
  });

  it('plays no other version of a game that meets its goals', async () => {
    const report = await run(HAUL, mending);
    expect(report).toMatchObject({ met: true, changes: [], proposals: [], versions: 1 });
    expect(textOf(HAUL, report)).toContain('already meets its goals');
  });

  it('evens out decks in more than one way', async () => {
    const vary = ['tuna', 'sprat'].map((card) => ({ path: worthOf(card), min: 0, max: 100 }));
    const goals = [{ metric: 'deck_win_rate', min: 0.43, max: 0.57 }];
    const { proposals, start } = await run(ANGLERS, { vary, goals, proposals: 3 });
    expect(start.figures['decks.deep'].value).toBeGreaterThan(0.65);
    expect(proposals.map(({ changes }) => changes.map(({ path }) => path)).sort()).toEqual(
      ['sprat', 'tuna'].map((card) => [worthOf(card)]),
    );
    const gap = [{ metric: 'deck_gap', max: 0.2, players: 2 }];
    const check = async (draft) => (await checkGoals(subjectFrom(draft), { goals: gap, games: 1000 })).met;
    expect([await check(ANGLERS), await check(applied(ANGLERS, proposals[0]))]).toEqual([false, true]);
  });

  it('says which goals conflict, and which is out of reach', async () => {
    const goals = [
      { metric: 'win_rate', max: 0.3 },
      { metric: 'turns', min: 3.5 },
      { metric: 'unfinished_rate', min: 0.5 },
    ];
    const report = await run(SOLO, { vary: [{ path: DUSK, min: 1, max: 6 }], goals, proposals: 3 });
    expect(report.met).toBe(false);
    expect(report.obstacles).toContainEqual({ kind: 'conflict', goals: [0, 1] });
    expect(report.obstacles).toContainEqual({ kind: 'out_of_reach', goals: [2] });
    expect(report.proposals).toMatchObject([{ met: false, favours: 1, changes: [{ after: 4 }] }]);
    expect(textOf(SOLO, report)).toMatch(/“Games won” and “Turns in all” conflict/);
  });

  it('does not call a game fair because it never ends', async () => {
    const vary = [{ path: DUSK, min: 3, max: 9 }];
    const report = await run({ ...UNFAIR, limits: { turns: 8 } }, { vary, goals: [FAIR] });
    expect(report).toMatchObject({ met: false, obstacles: [{ kind: 'out_of_reach' }] });
    expect(report.changes.filter(({ after }) => 2 * after > 8)).toEqual([]);
  });

  it('gives an ending to a game that stalls', async () => {
    const endless = edited({ [DUSK]: 6, limits: { turns: 8 } });
    const report = await run(endless, { vary: [{ path: DUSK, min: 2, max: 9 }], goals: [FAIR] });
    expect(report.start.doubts).toHaveLength(1);
    expect(report).toMatchObject({ met: true, changes: [{ path: DUSK }] });
    expect(report.proposals[0].figures.unfinished_rate.value).toBe(0);
  });

  it('does not clear the cards on too few games', { tags: ['long'] }, async () => {
    const draft = market({ cards: { folly: forSale('Folly', 30, 4) } });
    const vary = [{ path: 'cards.folly.attributes.cost', min: 28, max: 30 }];
    const goals = [{ metric: 'flawed_cards', max: 0 }];
    const report = await run(draft, { vary, goals, bot: undefined, games: 3000 });
    expect(report.met).toBe(false);
    expect(report.start.doubts.join()).toContain('too few games to clear the cards');
  });

  it(
    'never calls a game with a gross bargain sound, though the games are too few to prove it',
    { tags: ['long'] },
    async () => {
      const draft = market({ cards: { bargain: forSale('Bargain', 1, 6) } });
      const vary = costRanges(draft, subjectFrom(draft).definition, 6);
      const goals = [{ metric: 'flawed_cards', max: 0 }];
      for (const seed of [1, 2, 3]) {
        const report = await run(draft, { vary, goals, seed, bot: undefined, games: 12_000 });
        expect(report.start.goals[0].verdict).not.toBe('pass');
      }
    },
  );

  it('reprices a flawed card, with a bot that adapts', { tags: ['long'] }, async () => {
    const draft = market({ cards: { bargain: forSale('Bargain', 1, 6) } });
    const vary = costRanges(draft, subjectFrom(draft).definition, 6);
    const goals = [{ metric: 'flawed_cards', max: 0 }];
    const report = await run(draft, { vary, goals, bot: undefined, games: 30_000 });
    expect(report.start.flaws).toEqual([{ card: 'bargain', label: 'Bargain', isStrong: true }]);
    expect(report).toMatchObject({ met: true, changes: [{ path: 'cards.bargain.attributes.cost' }] });
  });

  it('says that a card is out of reach when its price may not rise enough', { tags: ['long'] }, async () => {
    const draft = market({ cards: { bargain: forSale('Bargain', 1, 9) } });
    const vary = [{ path: 'cards.bargain.attributes.cost', min: 1, max: 2 }];
    const goals = [{ metric: 'flawed_cards', max: 0 }];
    const report = await run(draft, { vary, goals, bot: undefined, games: 30_000 });
    expect(report).toMatchObject({ met: false, obstacles: [{ kind: 'out_of_reach', goals: [0] }] });
  });

  it.each([
    [{ vary: [] }, /at least one number/],
    [{ vary: [{ ...HANDICAP, min: 90 }] }, /lower value first/],
    [{ vary: [{ ...HANDICAP, path: 'cards.net.attributes.price' }] }, /Numbers near it/],
    [{ goals: [{ metric: 'deck_gap', max: 10 }] }, /from 0 to 1/],
    [{ bot: 'nobody' }, /no bot "nobody"/],
    [{ players: 9 }, /9/],
  ])('refuses %j', (settings, cause) =>
    expect(run(HAUL, { ...mending, ...settings })).rejects.toThrow(cause),
  );
});

describe('the parts of the search', () => {
  const worths = ['sprat', 'cod', 'pike', 'eel', 'tuna'].map((card) => ({
    path: worthOf(card),
    min: 0,
    max: 100,
  }));

  it('screens each number apart from every other', () => {
    const variables = variablesOf(HAUL, worths);
    const origin = originOf(variables);
    const signs = screeningPairs(variables, origin, 1)
      .flat()
      .map((point) => point.map((value, at) => Math.sign(value - origin[at])));
    for (const a of origin.keys())
      for (const b of origin.keys())
        expect(signs.reduce((sum, row) => sum + row[a] * row[b], 0)).toBe(a === b ? signs.length : 0);
  });

  it('keeps the present value, and steps by the decimals given', () => {
    const valuesOf = (min, max) => variablesOf(HAUL, [{ path: 'trackers.coins.start', min, max }])[0].values;
    expect(valuesOf(5, 7)).toEqual([3, 5, 6, 7]);
    expect(valuesOf(2.8, 3.1)).toEqual([2.8, 2.9, 3, 3.1]);
    expect(valuesOf(0, 1e9).length).toBeLessThan(110);
  });

  it('turns to a card’s other number once its price can go no further', () => {
    const path = 'cards.net.attributes.cost';
    const variables = variablesOf(HAUL, [
      { path, min: 1, max: 5 },
      { path: worthOf('net'), min: 0, max: 60 },
    ]);
    const flaw = {
      card: 'net',
      label: 'Net',
      isStrong: true,
      path,
      underpricing: 4,
      fix: { path, value: 7 },
    };
    expect(mendCards([flaw], variables, [3, 60])).toEqual([[0, 5]]);
    expect(mendCards([flaw], variables, [5, 60])).toEqual([[1, 40]]);
    expect(mendCards([{ ...flaw, card: 'cod', path: '', fix: undefined }], variables, [3, 60])).toEqual([]);
  });

  it('prices by rank where the curve is flat, and spares a card that is dear already', () => {
    const cards = [
      { id: 'net', price: 3, worth: { value: 0.3 } },
      { id: 'boat', price: 9, worth: { value: 0.2 }, fair_price: { value: 25 } },
      { id: 'yacht', price: 9, worth: { value: 0 } },
    ];
    const paths = ['net', 'boat'].map((id) => `cards.${id}.attributes.cost`);
    const variables = variablesOf(
      HAUL,
      paths.map((path) => ({ path, min: 1, max: 12 })),
    );
    const flaws = paths.map((path, at) => {
      const card = cards[at].id;
      return { card, path, isStrong: true, underpricing: underpricingOf(card, cards) };
    });
    expect(mendCards(flaws, variables, [3, 9])).toEqual([[0, 9]]);
  });

  it.each([1e-9, 0.3, 1, 2, 12345])('takes the logarithm of %d', (x) =>
    expect(log(x)).toBeCloseTo(Math.log(x), 12),
  );
});

describe('a sweep with a goal', () => {
  const recommended = async (goal) => {
    const settings = { games: 200, bots: ['baseline'], goal, ...planSweep(HAUL, DUSK, [1, 3, 5, 6]) };
    return (await sweep(subjectFrom(HAUL), settings)).recommendation;
  };

  it.each([
    [{ min: 9 }, 5, 'pass'],
    [{ min: 5 }, 3, 'pass'],
    [{ min: 20 }, 6, 'fail'],
  ])('recommends the smallest change for turns %j', async (bounds, value, verdict) =>
    expect(await recommended({ metric: 'turns', ...bounds })).toMatchObject({ value, verdict }),
  );

  it('refuses a figure that it does not measure', () =>
    expect(recommended({ metric: 'turn', min: 1 })).rejects.toThrow(/no figure "turn"/));
});
