import { expect, test } from 'vitest';
import { probe } from '../../src/lab/probe/probe';
import { verify } from '../../src/lab/verify/verify';
import { effect, everyoneHasPlayed, gainPoints } from '../support/authored';
import { oneTurnEach, pointsReach, subjectFrom } from './games';

const WORK_OR_REST = { work: [gainPoints(2)], rest: [] };
const winsOf = (counts) => counts.map(({ wins }) => wins);
const play = (subject, bots, settings = {}) => probe(subject, { bots, games: 60, ...settings });

const COOPERATIVE = {
  players: { min: 1, max: 4, default: 2, sides: 'cooperative' },
  endings: [
    { id: 'saved', label: 'Saved', timing: 'immediately', when: pointsReach(2), result: 'everyone_wins' },
    { id: 'late', label: 'Too late', timing: 'turn_end', when: everyoneHasPlayed, result: 'nobody_wins' },
  ],
};

test('six rivals who all play well share the win', async () => {
  const report = await play(oneTurnEach(WORK_OR_REST), Array(6).fill('strong'));
  expect(report).toMatchObject({ ties: 60, mean_turns: 6 });
  expect(report.seats.map(({ mean_score }) => mean_score)).toEqual(Array(6).fill(2));
});

test.each(['baseline', 'strong'])('%s plays for its team, and each member counts the win', async (bot) => {
  const game = oneTurnEach(
    { keep: [gainPoints(3)], share: [gainPoints(2, 'team')] },
    { players: { min: 4, max: 4, default: 4, sides: 'teams', teams: 2 } },
  );
  const { bots, ties } = await play(game, [bot, 'random', bot, 'random']);
  // Sharing is worth 4 to the team, so Random can tie only by sharing twice.
  expect(winsOf(bots)).toEqual([60 - ties, 0, 60 - ties, 0]);
  expect(ties).toBeLessThan(25);
});

test('a solo or co-operative game is won or lost, never tied, and Verify declines it', async () => {
  const game = oneTurnEach(WORK_OR_REST, COOPERATIVE);
  expect(winsOf((await play(game, ['baseline', 'baseline'])).seats)).toEqual([60, 60]);
  const solo = await play(game, ['random']);
  expect(solo.ties).toBe(0);
  expect(solo.losses).toBeGreaterThan(15);
  expect(solo.endings).toEqual({ saved: solo.seats[0].wins, late: solo.losses });
  expect(await verify(game)).toMatchObject({
    applies: false,
    reason: expect.stringContaining('co-operative'),
  });
});

test('rotating decks tells a deck’s advantage from a seat’s', async () => {
  const card = (points) => ({
    label: `Worth ${points}`,
    abilities: [{ id: 'play', kind: 'played', effects: [gainPoints(points), effect('end_turn')] }],
  });
  const deck = (id) => ({ label: id, zone: 'hand', cards: { [id]: 1 } });
  const game = oneTurnEach(
    {},
    {
      players: { min: 2, max: 2, default: 2, decks: ['high', 'low'] },
      cards: { high: card(3), middle: card(2), low: card(1) },
      decks: { high: deck('high'), middle: deck('middle'), low: deck('low') },
      action_definitions: {
        play: { label: 'Play', enabled: true, ...effect('play_card', { from: ['hand'], to: 'hand' }) },
      },
    },
  );
  expect(winsOf((await play(game, ['random', 'random'])).seats)).toEqual([60, 0]);
  const { seats, bots, decks } = await play(game, ['random', 'random'], { rotateDecks: true });
  expect([winsOf(seats), winsOf(bots)]).toEqual([
    [30, 30],
    [30, 30],
  ]);
  expect(decks).toMatchObject([
    { id: 'high', games: 40, wins: 40 },
    { id: 'low', games: 40, wins: 0 },
    { id: 'middle', games: 40, wins: 20 },
  ]);
});

test.each(['baseline', 'strong'])('%s expects an opponent to choose against it', async (bot) => {
  const options = [9, 0].map((points) => ({
    id: `give_${points}`,
    label: `Give ${points}`,
    effects: [gainPoints(points)],
  }));
  const game = oneTurnEach({
    beg: [effect('choose_one', { chooser: 'left', options })],
    work: [gainPoints(2)],
  });
  const { seats } = await play(game, [bot, bot]);
  expect(seats.map(({ mean_score }) => mean_score)).toEqual([2, 2]);
  expect(await verify(game, { games: 2 })).toMatchObject({ applies: true, beyond_scope: true });
});

test('games that a cap stops are counted apart, and as half a win', async () => {
  const game = oneTurnEach(WORK_OR_REST, {
    limits: { turns: 1 },
    endings: [COOPERATIVE.endings[0]].map((ending) => ({
      ...ending,
      when: pointsReach(99),
      result: 'player_wins',
    })),
  });
  expect(await play(game, ['baseline', 'random'])).toMatchObject({
    unfinished: 60,
    ties: 0,
    stops: [{ games: 60 }],
  });
  const { capped, metrics, summary } = await verify(game, { games: 10 });
  expect(capped).toMatchObject({ games: 50, share: 1 });
  expect(metrics.baseline_vs_random.value).toBe(0.5);
  expect(summary).toContainEqual(expect.objectContaining({ about: 'unfinished', tone: 'bad' }));
});

test('an unknown bot is named, with those that exist', async () => {
  await expect(play(subjectFrom('dominion'), ['big_money', 'clever'])).rejects.toThrow(/"clever".*big_money/);
});
