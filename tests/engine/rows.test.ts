import { expect, test } from 'vitest';
import { resampleState } from '../../src/engine/tools';
import { problemsOf } from '../game/build';
import { effect, fx } from '../support/authored';
import { tiny, tinyDraft } from './tiny';

const lanes = { row: { spaces: 3 }, in_play: true };
const cards = {
  a: { attributes: { colour: 'Red', power: 1 } },
  b: { attributes: { colour: 'Blue', power: 2 } },
  c: { attributes: { colour: 'Red', power: 4 } },
};
const doing = (...effects) => effect('custom', { effects });
const count = (amount) => doing(effect('set_tracker', { tracker: 'coins', value: amount }));
const spaces = (game, name = 'lanes', state = game.state) =>
  game
    .zone(name, state)
    .cards.map(({ design, space }) => `${design}${space}`)
    .sort();
const put = (game, design, space, owner = 0) =>
  game.edit({ edit: 'card', cardId: game.card('box', design).id, to: { zone: 'lanes', owner }, space });

test('one verb plays to any space with room, and is not offered when there is none', () => {
  const verbs = { deploy: effect('play_to_space', { row: 'lanes', limit: 1 }) };
  const game = tiny([], { zones: { lanes }, verbs }).set({ hand: ['a', 'b', 'c', 'd'] });
  expect(game.play('deploy', 'a').state.pending.row).toEqual({ zone: 'lanes', owner: 0 });
  expect(game.pick(2).play('deploy', 'b').offered()).toEqual([1, 3]);
  game.pick(3).play('deploy', 'c');
  expect(spaces(game)).toEqual(['a2', 'b3', 'c1']);
  expect(game.offered('deploy')).toEqual([]);
});

test('a refill fills the gap, and a card that leaves has no space', () => {
  const market = { scope: 'shared', row: { spaces: 3 }, refill: { from: 'deck', target: 3 } };
  const game = tiny([], { zones: { market }, verbs: { take: effect('take') } });
  game
    .set({ deck: ['a', 'b', 'c', 'd'] })
    .play('go')
    .play('take', 'b');
  expect(spaces(game, 'market')).toEqual(['a1', 'c3', 'd2']);
  expect(game.card('hand', 'b').space).toBeUndefined();
});

test('an attribute sorts cards into piles, and only their tops can be taken', () => {
  const zones = { market: { scope: 'shared', visibility: 'top', row: { by: 'colour' } } };
  const game = tiny([], { zones, cards, verbs: { take: effect('take') } }).set({ market: ['c', 'b', 'a'] });
  expect(spaces(game, 'market')).toEqual(['a2', 'b1', 'c2']);
  expect(game.offered('take')).toEqual(['c', 'b']);
  expect(game.play('take', 'c').offered('take')).toEqual(['b', 'a']);
});

test('piles are made during play, and a gap is used again', () => {
  const verbs = {
    lay: doing(effect('new_pile', { cards: { zones: 'hand' }, row: 'lanes' })),
    clear: doing(effect('move_cards', { cards: { zones: 'lanes', filter: { space: 1 } }, to: 'discard' })),
    add: effect('play_to_space', { row: 'lanes' }),
  };
  const game = tiny([], { zones: { lanes: { row: {} } }, verbs });
  game
    .set({ hand: ['a', 'b'] })
    .play('lay')
    .set({ hand: ['c'] })
    .play('lay');
  expect(spaces(game)).toEqual(['a1', 'b1', 'c2']);
  expect(
    game
      .set({ hand: ['d'] })
      .play('add', 'd')
      .offered(),
  ).toEqual([1, 2, 3]);
  game
    .pick(2)
    .play('clear')
    .set({ hand: ['a'] })
    .play('lay');
  expect(spaces(game)).toEqual(['a1', 'c2', 'd2']);
});

test.each([
  ['beside', 2],
  ['column', 1],
  ['line', 2],
  ['space', 0],
])('in a full grid of 3 by 2, the cards that lie "%s" to the third number %i', (how, expected) => {
  const near = fx('lies_near', { how, cards: { zones: 'lanes', filter: { space: 3 } } });
  const verbs = {
    count: count(fx('count_cards', { cards: { zones: 'lanes', filter: { condition: near } } })),
  };
  const game = tiny([], { zones: { lanes: { row: { spaces: 6, columns: 3 } } }, verbs });
  expect(
    game
      .set({ lanes: ['a', 'a', 'a', 'b', 'b', 'b'] })
      .play('count')
      .value('coins'),
  ).toBe(expected);
});

test('lanes are won by the higher total, and cards move only as far as they may', () => {
  const verbs = {
    count: count(fx('spaces_won', { row: 'lanes', attribute: 'power' })),
    shift: effect('move_in_row', { row: 'lanes', reach: 1 }),
  };
  const game = tiny([], { zones: { lanes }, cards, verbs });
  for (const [design, space, owner] of [
    ['a', 1],
    ['b', 1],
    ['c', 2],
    ['b', 1, 1],
    ['c', 2, 1],
  ])
    put(game, design, space, owner);
  expect(game.play('count').value('coins')).toBe(1);
  expect(game.play('shift', 'a').play('count').value('coins')).toBe(1);
  expect(spaces(game)).toEqual(['a2', 'b1', 'c2']);
});

test('face-up and face-down cards lie side by side, and guesses keep every space', () => {
  const zones = { lanes: { visibility: 'nobody', row: { spaces: 3 } } };
  const verbs = {
    turn: effect('turn_over', { row: 'lanes' }),
    take: effect('take', { from: 'lanes', to: 'deck' }),
    mix: doing(effect('shuffle', { zone: 'lanes' })),
  };
  const game = tiny([], { zones, verbs })
    .set({ lanes: ['a', 'b', 'c'] })
    .play('mix');
  const seen = () => spaces(game, 'lanes', game.engine.getObservation(game.state, 1));
  const [middle] = spaces(game).filter((card) => card.endsWith('2'));
  game.play('turn', { space: 2 });
  expect(seen()).toEqual([middle, 'null1', 'null3']);
  expect(game.offered('turn')).toHaveLength(2);
  const guesses = [1, 2, 3, 4, 5, 6].map((seed) =>
    spaces(game, 'lanes', resampleState(game.definition, game.state, 1, seed)),
  );
  expect(guesses.every((guess) => guess.includes(middle))).toBe(true);
  expect(new Set(guesses.map(String)).size).toBe(2);
  game.play('take', { space: 1 });
  expect(seen()).toEqual([middle, 'null3']);
});

test('a card stays where it is if there is no such space', () => {
  const step = { do: 'move', cards: { zones: ['hand'] }, to: 'lanes', space: 4 };
  expect(
    tiny([step], { zones: { lanes } })
      .set({ hand: ['a'] })
      .play('go')
      .cards('hand'),
  ).toEqual(['a']);
});

test.each([
  [{ verbs: { lay: effect('play_to_space', { row: 'play' }) } }, /"Play" has no spaces/],
  [
    { zones: { lanes: { visibility: 'owner', row: { by: 'colour' } } }, cards },
    /everyone must see this zone/,
  ],
  [{ zones: { lanes: { piles: true, row: {} } } }, /both a row and/],
])('a mistake is named: %#', (parts, message) => {
  expect(problemsOf(tinyDraft([], parts)).join('\n')).toMatch(message);
});
