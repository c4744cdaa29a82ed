import { effect, fx } from '../../support/authored';
import { count, gain, inZone } from './table';

const [A, B] = ['a', 'b'].map((design) => inZone('aside', design));
const put = (design, space) =>
  effect('move_to_space', { cards: inZone('hand', design), row: 'aside', space });
const spaces = (game) => ({
  spaces: game
    .zone('aside')
    .cards.map(({ design, space }) => design + space)
    .sort()
    .join(' '),
});
const result = (name) => gain(fx('result', { name }));
const pick = (cards, as) => effect('choose_cards', { cards, as });
const turnedUp = count('aside', { tags: ['face_up'] });

/** The zone `aside` is a row of three spaces, with a in the first and b in the third. */
const onRow = (more = {}) => ({
  game: { zones: { aside: { row: { spaces: 3 } } } },
  start: { hand: 'abc' },
  first: [put('a', 1), put('b', 3)],
  ...more,
});
const row = 'aside';

export const ROW_EFFECTS = {
  move_to_space: [
    { cards: inZone('hand'), row, space: 3 },
    { hand: '', aside: 'abc', spaces: 'a1 b3 c3' },
    onRow({ look: spaces }),
  ],
  new_pile: [
    { cards: inZone('play'), row },
    { play: '', aside: 'abbc', spaces: 'a1 b2 b3 c2' },
    onRow({ look: spaces }),
  ],
  choose_space: [{ row }, { coins: 5 }, onRow({ after: [result('space')], picks: [3] })],
  for_each_space: [{ row, effects: [result('space')] }, { coins: 8 }, onRow()],
  swap_spaces: [
    { first: '$one', second: '$other', row },
    { spaces: 'a3 b1' },
    onRow({ before: [pick(A, 'one'), pick(B, 'other')], look: spaces }),
  ],
  turn_face_up: [{ cards: A }, { seen: 1 }, onRow({ read: turnedUp })],
  turn_face_down: [
    { cards: A },
    { seen: 1 },
    onRow({ before: [effect('turn_face_up', { cards: inZone(row) })], read: turnedUp }),
  ],
};

export const ROW_VERBS = {
  play_to_space: [
    { row },
    { hand: '', aside: 'abc', spaces: 'a1 b3 c2' },
    onRow({ on: 'c', picks: [2], look: spaces }),
  ],
  move_in_row: [{ row }, { spaces: 'a2 b3' }, onRow({ on: 'a', picks: [2], look: spaces })],
  replace_in_row: [
    { row },
    { hand: '', aside: 'ac', discard: 'b', spaces: 'a1 c3' },
    onRow({ on: 'b', look: spaces }),
  ],
  turn_over: [{ row }, { seen: 1 }, onRow({ on: 'b', read: turnedUp })],
};

export const ROW_NUMBERS = {
  space_of: [{ of: B }, 3, onRow()],
  count_spaces: [{ row }, 2, onRow()],
  total_over_spaces: [{ cards: inZone(row), value: 5 }, 10, onRow()],
  spaces_won: [{ row, attribute: 'power' }, 2, onRow()],
};

export const ROW_CONDITIONS = {
  lies_near: [{ cards: A, of: inZone(row, 'c') }, { of: B }, onRow({ before: [put('c', 2)] })],
  is_face_up: [{ of: A }, { of: B }, onRow({ before: [effect('turn_face_up', { cards: A })] })],
};
