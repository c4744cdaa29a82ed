import { expect, test } from 'vitest';
import { scenario } from '../support/scenario';

const CALM = { threats: [], flood: 0, panic: 0, storm: ['rumour', 'rumour'] };
const town = (arrangement, players = 2) => scenario('co-op', { players }).set({ ...CALM, ...arrangement });
const gauges = (game) => ['beacon', 'flood', 'panic'].map((tracker) => game.value(tracker));

test.each([1, 2, 3, 4])('%i players all win when the Beacon is lit', (players) => {
  const { result } = town({ beacon: 14, work: 3 }, players).play('stoke');
  expect(result).toMatchObject({ reason: 'beacon', winners: [0, 1, 2, 3].slice(0, players) });
});

test.each([
  ['flooded', { flood: 9, threats: ['leaking_wall'] }],
  ['panic', { panic: 9, threats: ['rumour'] }],
  ['wrecked', { storm: [] }],
])('nobody wins by %s, alone or together', (reason, arrangement) => {
  for (const players of [1, 3]) {
    expect(town(arrangement, players).play('end_turn').result).toMatchObject({
      done: true,
      reason,
      winners: [],
    });
  }
});

test('each step of difficulty adds a threat, and leaves the night as long', () => {
  const games = ['breeze', 'gale', 'tempest'].map((difficulty) =>
    scenario('co-op', { options: { difficulty } }),
  );
  expect(games.map((game) => game.cards('threats').length)).toEqual([1, 2, 3]);
  expect(new Set(games.map((game) => game.cards('storm').length)).size).toBe(1);
});

test.each([
  [['leaking_wall'], [5, 1, 0]],
  [['breach'], [5, 2, 0]],
  [
    ['spring_tide', 'leaking_wall'],
    [5, 3, 0],
  ],
  [['stampede'], [5, 0, 2]],
  [['broken_pane'], [4, 0, 0]],
  [['torn_roofs'], [5, 1, 1]],
])('%j strikes once after a turn, and a new threat waits', (threats, expected) => {
  const game = town({ threats, beacon: 5 }, 3).play('end_turn');
  expect(gauges(game)).toEqual(expected);
  expect(game.cards('threats')).toEqual(['rumour', ...threats]);
});

test('a squall strikes as it is drawn, and passes', () => {
  const game = town({ storm: ['rogue_wave', 'thunderclap'] })
    .play('end_turn')
    .play('end_turn');
  expect([gauges(game), game.cards('threats')]).toEqual([[0, 3, 3], []]);
});

test('a threat is cleared for its strength, and unspent work is lost', () => {
  const game = town({ threats: ['breach', 'leaking_wall'], work: 4 }, 1);
  expect(game.offered('clear')).toEqual(['leaking_wall']);
  expect(game.play('clear').value('work')).toBe(2);
  expect(game.play('end_turn').value('work')).toBe(0);
});

test('Sandbags clear a Water threat of any strength, and no other kind', () => {
  const game = town({ hand: ['sandbags'], threats: ['spring_tide', 'stampede'] });
  expect(game.play('play').pick('clear').cards('threats')).toEqual(['stampede']);
});

test('All Hands grows with the threats', () => {
  expect(
    town({ hand: ['all_hands'], threats: ['breach', 'stampede'] })
      .play('play')
      .value('work'),
  ).toBe(3);
});

test('a Runner and a passed card both help the player on the left', () => {
  const game = town({ hand: ['runner', 'dock_crew', 'hot_soup'], 'hand:1': [] }, 3);
  game.play('play', 'runner').play('give', 'dock_crew');
  expect(game.cards('hand:1')).toEqual(['dock_crew', expect.any(String)]);
  expect(game.offered('give')).toEqual([]);
});

test.each([
  [0, 2],
  [4, 5],
  [5, 5],
])('a hand of %i is drawn up to %i', (size, after) => {
  expect(
    town({ hand: Array(size).fill('willing_hands') })
      .play('end_turn')
      .cards('hand'),
  ).toHaveLength(after);
});
