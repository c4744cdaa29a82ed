import { describe, expect, test } from 'vitest';
import { documentAsText } from '../../src/files/reports/text';
import { unbuiltCards } from '../../src/game/unbuilt';
import { goalsDocument } from '../../src/lab/goals/document';
import { namesOf } from '../../src/lab/names';
import { answerTo } from '../../src/lab/review/answers';
import { reviewDocument } from '../../src/lab/review/document';
import { MOST_EARLY_CALL, MOST_EDGE, MOST_TIES } from '../../src/lab/review/limits';
import { PEERS } from '../../src/lab/review/peers';
import { review } from '../../src/lab/review/review';
import { judgeTension } from '../../src/lab/review/tension';
import { reviewedDocument } from '../../src/lab/review/verify-document';
import { verifyAndReview } from '../../src/lab/review/with-verify';
import { planSweep } from '../../src/lab/sweep/plan';
import { PARTS } from '../../src/lab/trust/course';
import { trustedGoals, trustedSweep } from '../../src/lab/trust/trusted-studies';
import { verify } from '../../src/lab/verify/verify';
import { formula } from '../support/authored';
import { race } from './faulty-games';
import { subjectFrom } from './games';
import { FLAWED_ORCHARDS, orchard } from './orchard';

const QUICK = { effort: 0.004, games: 100 };
const GAMES_NEEDED = { too_hard: 400, always_tied: 600, dead_verb: 200 };
const textOf = (report) => documentAsText(reviewDocument(report), 'Game');
const kindsIn = ({ faults }) => faults.map(({ kind }) => kind);

describe('a figure beside the published games', () => {
  const sure = (value) => ({ value, interval: [value - 0.01, value + 0.01] });
  const answer = (question, figures) => {
    const lists = { faults: [], notes: [], seats: [], decks: [], losses: [] };
    const { badge, sentences } = answerTo(
      { ...lists, trust: 'sound', sides: 2, isOneDeal: false, figures },
      question,
    );
    return [badge.text, sentences.map(({ text }) => text).join(' ')];
  };

  test.each([
    ['tension', { decided_at: sure(0.8) }, 'No fault', /later than .*, earlier than /],
    ['tension', { decided_at: sure(0.5) }, 'Unusual', /earlier than all the published games/],
    ['tension', { runaways: sure(0.75) }, 'Unusual', /never caught in 75%/],
    ['fairness', { seat_edge: sure(0.12) }, 'No fault', /a published game, favours a seat/],
    ['fairness', { seat_edge: sure(0.259) }, 'Unusual', /None of the published games/],
  ])('answers on %s with %j: %s', (question, figures, badge, words) =>
    expect(answer(question, figures)).toEqual([badge, expect.stringMatching(words)]),
  );
});

describe('the review', () => {
  test(
    'finds no fault in a sound game, leads with what to do, and holds it to its goals',
    { tags: ['long'] },
    async () => {
      const goals = [{ metric: 'turns_per_player', max: 5 } as const];
      const report = await review(subjectFrom(orchard()), { ...QUICK, goals });
      expect(report.trust).toBe('sound');
      expect(kindsIn(report)).toEqual(['missed_goal']);
      expect(report.figures.wins_against_random?.interval[0]).toBeGreaterThan(0.5);
      const text = textOf(report);
      expect(text.indexOf('What next?')).toBeLessThan(text.indexOf('Does skill win?'));
      expect(text.indexOf('How this was measured')).toBeLessThan(text.indexOf('Brier'));
    },
  );

  async function findsFlaw(kind) {
    const game = FLAWED_ORCHARDS[kind];
    const games = GAMES_NEEDED[kind] ?? QUICK.games;
    const expected = kind === 'always_tied' ? [kind, 'no_skill'] : [kind];
    const report = await review(subjectFrom(game), { ...QUICK, games });
    expect(kindsIn(report)).toEqual(expect.arrayContaining(expected));
  }

  test.each(Object.keys(FLAWED_ORCHARDS).filter((kind) => !(kind in GAMES_NEEDED)))('finds %s', findsFlaw);
  test.each(Object.keys(GAMES_NEEDED))('finds %s, with more games', { tags: ['long'] }, findsFlaw);

  test('finds a game decided early, but not because one of many is soon safe', () => {
    const faultsIn = (wins, chances) => {
      const course = { decisions: 40, chances: Array(PARTS).fill(chances) };
      const mirror = Array.from({ length: 200 }, (_, game) => ({ outcome: {}, wins: wins(game), course }));
      const found = { faults: [], notes: [] };
      judgeTension({ playtest: { sides: chances.length }, mirror, kind: 'wholeGame' } as never, found);
      return kindsIn(found);
    };
    expect(faultsIn((game) => (game % 20 ? [1, 0] : [0, 1]), [0.95, 0.05])).toEqual(['decided_early']);
    const oneLoses = (game) => [0, 1, 2, 3].map((seat) => (seat === 1 + (game % 3) ? 0 : 1 / 3));
    expect(faultsIn(oneLoses, [3 / 9, 2 / 9, 2 / 9, 2 / 9])).toEqual([]);
  });

  test('has no praise for a game that is won at the start', async () => {
    const game = subjectFrom(
      orchard({ endings: [{ id: 'won', result: 'player_wins', when: formula(true) }] }),
    );
    const report = await review(game, QUICK);
    expect(report.trust).toBe('none');
    expect(textOf(report)).toContain('could not judge');
    expect(textOf(report)).not.toContain('No fault');
    expect((await verify(game, { games: 200 })).summary.filter(({ tone }) => tone === 'good')).toEqual([]);
  });

  test('withholds its findings while the cards do not do what they say', async () => {
    const draft = race();
    const cards = { ...draft.cards, dud: { label: 'Dud', zone: 'deck', copies: 2, text: 'Gain 9 points.' } };
    const { definition } = subjectFrom({ ...draft, cards });
    const report = await review(
      { definition },
      { ...QUICK, unbuilt: unbuiltCards({ ...draft, cards }, definition) },
    );
    expect(report).toMatchObject({ trust: 'none', faults: [], reasons: [expect.stringContaining('Dud')] });
  });

  test('keeps Verify’s figures, and gives no verdict, when it is cancelled', async () => {
    const subject = subjectFrom(orchard());
    const signal = { aborted: false };
    const settings = { games: 20, rungs: [], review: QUICK };
    const onProgress = (_, partial) => void (signal.aborted ||= partial().review?.stage === 'training');
    const report = await verifyAndReview(subject, settings, { signal, onProgress });
    expect(report).toMatchObject({ status: 'cancelled', review: { faults: [], figures: {} } });
    const text = documentAsText(reviewedDocument(report, namesOf(subject.definition), settings), 'Game');
    expect(text).toMatch(/The review was cancelled.*Quick figures/s);
  });

  test('has limits that lie beyond every published game', () => {
    expect(PEERS.length).toBeGreaterThan(0);
    for (const { label, isOneDeal, figures } of PEERS) {
      const kind = isOneDeal ? 'oneDeal' : 'wholeGame';
      expect(figures.seat_edge ?? 0, label).toBeLessThan(MOST_EDGE[kind]);
      expect(figures.early_call ?? 0, label).toBeLessThan(MOST_EARLY_CALL[kind]);
      expect(figures.ties ?? 0, label).toBeLessThan(MOST_TIES);
    }
  });
});

describe('studies that check their bots', () => {
  const goals = [{ metric: 'turns', min: 1, players: 2 } as const];

  test('a sweep trains its bot, and a second one takes that bot up', { tags: ['long'] }, async () => {
    const draft = orchard();
    const plan = planSweep(draft, 'phases.0.on_enter.0.authored.params.sides', [6, 12]);
    const settings = { ...plan, ...QUICK, games: 60, bots: ['trained'], fitsBot: true };
    const { trained, ...first } = await trustedSweep(subjectFrom(draft), settings);
    expect(first).toMatchObject({ trust: { level: 'sound' }, matchups: [{ bots: ['trained', 'trained'] }] });
    expect(await trustedSweep(subjectFrom(draft), { ...settings, spare: trained })).toEqual(first);
  });

  test('goals get no verdict in a game that never ends', async () => {
    const settings = { ...QUICK, goals, bot: 'trained', fitsBot: true };
    const report = await trustedGoals(subjectFrom(FLAWED_ORCHARDS.stalls), settings);
    const text = documentAsText(goalsDocument(report), 'Game');
    expect(text).toContain('could not judge');
    expect(text).not.toMatch(/goals? met|\bPass\b/);
  });

  test('a share that no game shows keeps Wilson’s interval', async () => {
    const rare = [{ metric: 'unfinished_rate', max: 0.016, players: 2 } as const];
    const report = await trustedGoals(subjectFrom(orchard()), { goals: rare, games: 200 });
    expect(report.goals[0].checks[0].interval?.[1]).toBeCloseTo(0.0188, 4);
    expect(report.goals[0].verdict).toBe('unclear');
  });
});

describe('Verify’s own sentences', () => {
  test('praise nothing in a game that always ties', async () => {
    const { summary } = await verify(subjectFrom(FLAWED_ORCHARDS.always_tied), { games: 200, rungs: [] });
    expect(summary.filter(({ tone }) => tone === 'good')).toEqual([]);
    expect(summary[0].text).toContain('have no winner');
  });

  test('tell of a large seat gap between Strong bots', async () => {
    const { summary } = await verify(subjectFrom(FLAWED_ORCHARDS.seat_advantage), { games: 200, rungs: [] });
    expect(summary.map(({ text }) => text).join(' ')).toContain('between two Strong bots');
  });
});
