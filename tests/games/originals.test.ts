import { describe, expect, test } from 'vitest';
import { compileGame } from '../../src/game/compile';
import { namesOf } from '../../src/lab/names';
import { probeFindings } from '../../src/lab/probe/findings';
import { effect } from '../support/authored';
import { definitionFrom, draftOf, SHIPPED } from '../support/games';
import { probeGame, verifyGame } from './measured';

const STARTERS = SHIPPED.filter((name) => name.startsWith('starters/'));
const SMALL_GAMES = ['duel', 'draft', 'co-op', 'love-letter', 'crazy-eights', 'kuhn-poker'];
const findings = (game, report) => probeFindings(report, namesOf(definitionFrom(game)));
const isAbove = (a, b) => a.interval[0] > b.interval[1];

test.each([...SMALL_GAMES, ...STARTERS])('%s is made of presets alone, and has no problems', (name) => {
  const draft = draftOf(name);
  expect(compileGame(draft)).toMatchObject({ problems: [], approximations: [] });
  expect(JSON.stringify(draft)).not.toMatch(/"(expr|steps|raw_steps)"/);
});

test.each(STARTERS)('%s always reaches one of its own endings', async (name) => {
  const { endings, players } = definitionFrom(name);
  for (const bot of ['random', 'baseline']) {
    const report = await probeGame(name, { bots: Array(players.max).fill(bot), games: 20 });
    expect(endings.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(report.endings)));
  }
});

test.each([
  ['duel', { rotateDecks: true }],
  ['draft', {}],
  ['starters/trick-taking', {}],
])('Baseline beats Random in %s', async (name, settings) => {
  const { bots } = await probeGame(name, { bots: ['baseline', 'random'], games: 60, ...settings });
  expect(bots[0].interval[0]).toBeGreaterThan(0.65);
});

test.each(['love-letter', 'crazy-eights', 'kuhn-poker'])('the strategies of %s beat Random', async (name) => {
  const { strategies } = definitionFrom(name).bots;
  expect(strategies).toHaveLength(3);
  for (const { id } of strategies) {
    const games = name === 'kuhn-poker' ? 4000 : 40;
    const seatings = [0, 1].map((seat) => ({
      bots: ['random', 'random'].with(seat, id),
      games,
      fixedSeats: true,
    }));
    const [first, second] = await Promise.all(seatings.map((settings) => probeGame(name, settings)));
    const lead = ({ seats }) => seats[0].mean_score - seats[1].mean_score;
    expect(lead(first) - lead(second), id).toBeGreaterThan(0);
  }
});

describe('rotating the duel’s decks', { tags: ['long'] }, () => {
  const settings = { bots: ['baseline', 'baseline'], games: 120, rotateDecks: true };

  test('shows a deck’s advantage on the deck, and not on a seat', async () => {
    const draft = draftOf('duel');
    draft.decks.mire.cards = { bone_charm: 24 };
    const { decks, seats } = await probeGame(draft, { ...settings, decks: ['cinder', 'mire'] });
    expect(decks.map(({ id, win_rate }) => [id, win_rate])).toEqual([
      ['cinder', 1],
      ['mire', 0],
    ]);
    expect(seats.map(({ win_rate }) => win_rate)).toEqual([0.5, 0.5]);
  });

  test('shows a seat’s advantage on the seat, and not on a deck', async () => {
    const draft = draftOf('duel');
    draft.setup.push(effect('gain', { tracker: 'max_energy', amount: 5 }));
    const report = await probeGame(draft, settings);
    expect(isAbove(report.seats[0], report.seats[1])).toBe(true);
    expect(findings(draft, report).find(({ about }) => about === 'decks').text).toMatch(/^No deck/);
  });

  test('finds the shipped decks close', async () => {
    const { decks } = await probeGame('duel', { ...settings, games: 360 });
    expect(decks.map(({ win_rate }) => Math.abs(win_rate - 0.5) < 0.12)).toEqual([true, true, true]);
  });
});

test(
  'in the co-op Strong wins far more often than Random, and less as difficulty rises',
  { tags: ['long'] },
  async () => {
    const winsOf = async (bot, difficulty) =>
      (await probeGame('co-op', { bots: [bot, bot], games: 400, options: { difficulty } })).seats[0];
    const [breeze, gale, tempest] = await Promise.all(
      ['breeze', 'gale', 'tempest'].map((level) => winsOf('strong', level)),
    );
    const random = await winsOf('random', 'breeze');
    expect([isAbove(breeze, gale), isAbove(gale, tempest), isAbove(tempest, random)]).toEqual([
      true,
      true,
      true,
    ]);
  },
);

describe('games outside the verification’s scope', () => {
  test.each([
    ['co-op', 2, 'a co-operative game'],
    ['co-op', 1, 'a solo game'],
    ['draft', 4, 'a game of 4 players'],
  ])('Verify declines %s for %i', async (name, players, reason) => {
    const report = await verifyGame(name, { players });
    expect(report.applies).toBe(false);
    expect(report.reason).toContain(reason);
  });

  test.each([1, 3])('Probe counts a co-op of %i as won or lost, and never as tied', async (players) => {
    const report = await probeGame('co-op', { bots: Array(players).fill('baseline'), games: 200 });
    const { beacon, ...lost } = report.endings;
    expect(Object.keys(lost).sort()).toEqual(['flooded', 'panic', 'wrecked']);
    expect(report).toMatchObject({ ties: 0, unfinished: 0, losses: 200 - beacon });
    expect(report.seats.map(({ wins }) => wins)).toEqual(Array(players).fill(beacon));
    expect(findings('co-op', report)[0].text).toMatch(/^The players? wins? \d/);
  });

  test('Probe accounts for every game and seat of a four-player draft', async () => {
    const { seats, ties, endings } = await probeGame('draft', { bots: Array(4).fill('random'), games: 200 });
    expect(endings).toEqual({ fair_closes: 200 });
    expect(seats.reduce((total, { wins }) => total + wins, ties)).toBe(200);
    expect(seats.map(({ wins }) => wins > 30)).toEqual([true, true, true, true]);
  });
});
