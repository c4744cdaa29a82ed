import { oneOf, type Fields } from '../../fx/fields';
import { NAME, NOTES } from './cards';
import { ID, choice } from './entries';

const hasSize = oneOf('shape', 'set', 'run', 'flush', 'sum', 'any', undefined);

/** Their order in the file is their rank, lowest first. */
export const COMBINATION_FIELDS = {
  id: { ...ID, noForm: true },
  label: NAME,
  shape: choice('Is', {
    set: 'a set of one rank',
    run: 'a run of ranks',
    flush: 'a flush of one suit',
    groups: 'several sets, such as 3 and 2',
    sum: 'cards that add up to a number',
    any: 'any cards',
  }),
  min: { type: 'count', label: 'At least', default: 3, min: 1, when: hasSize },
  max: { type: 'count', label: 'At most', shown: true, empty: 'Any number', min: 1, when: hasSize },
  sizes: {
    type: 'counts',
    label: 'Cards in each set',
    noun: 'set',
    hint: 'Each is of another rank. A single card is a set of 1.',
    shown: true,
    when: oneOf('shape', 'groups'),
  },
  total: { type: 'count', label: 'Adds up to', required: true, when: oneOf('shape', 'sum') },
  suits: {
    ...choice('Suits', { any: 'any', same: 'all the same', different: 'all different' }),
    when: ({ shape }) => shape !== 'flush',
  },
  /** The ace is the rank 1 or, in a game with no such rank, the highest. */
  ace: {
    ...choice('An ace is', {
      numbered: 'as it is numbered',
      low: 'low',
      high: 'high',
      either: 'high or low',
      round: 'high or low, or in the middle as in K-A-2',
    }),
    when: oneOf('shape', 'run'),
  },
  each: {
    type: 'whole',
    label: 'Cards of each rank',
    default: 1,
    min: 1,
    max: 20,
    rare: true,
    when: oneOf('shape', 'run'),
  },
  rank: {
    type: 'attribute',
    label: 'Goes by',
    default: 'rank',
    hint: 'A card that lacks this takes no part, unless it is wild.',
  },
  suit: {
    type: 'attribute',
    label: 'Its suit is',
    default: 'suit',
    when: ({ shape, suits = 'any' }) => shape === 'flush' || suits !== 'any',
  },
  wild: { type: 'card_filter', label: 'Wild cards' },
  most_wild: { type: 'count', label: 'Most wild cards', min: 0, when: ({ wild }) => wild !== undefined },
  only: { type: 'card_filter', label: 'Only of' },
  points: {
    type: 'counts',
    label: 'Points',
    noun: 'size',
    hint: 'For its fewest cards, for one more, and so on; the last one lasts. 1, if left empty.',
  },
  weight: {
    type: 'attribute',
    label: 'Compared by',
    hint: 'The highest card by this decides, in the largest set. If left empty, ranks do, from the largest set down.',
  },
  bomb: { type: 'flag', label: 'Beats any ordinary play', hint: 'Whatever its number of cards.' },
  notes: NOTES,
} as const satisfies Fields;
