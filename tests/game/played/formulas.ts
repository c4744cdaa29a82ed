import { effect, fx } from '../../support/authored';
import { PLAY_CONDITIONS } from './plays';
import { ROW_CONDITIONS, ROW_NUMBERS } from './rows';
import { count, inZone } from './table';
import { TURN_CONDITIONS } from './turns';

const [B, C, ALL] = [inZone('play', 'b'), inZone('play', 'c'), { zones: ['hand', 'play'] }];
const coins = fx('tracker_value', { tracker: 'coins' });
const cost = fx('card_attribute', { attribute: 'cost' });
const drew = { before: [effect('draw', { count: 2, to: 'aside', as: 'drawn' })] };
const moved = { event: 'move', to: 'aside' };
const emptied = { before: [effect('move_cards', { cards: inZone('market', 'a'), to: 'aside' })] };

/** By preset: its params, its value on the table of `play`, and what `play` needs. */
export const NUMBER_CASES = {
  ...ROW_NUMBERS,
  by_player_count: [{ 2: 6, 3: 9 }, 6],
  per_player: [{ each: 3, base: 1 }, 7],
  by_turn: [{ values: [4, 8] }, 4],
  game_number: [{ fact: 'players' }, 2],
  option_value: [{ option: 'level' }, 7],
  result: [{ name: 'drawn' }, 2, drew],
  keyword_parameter: [{ name: 'n' }, 8, { inKeyword: { n: 8 } }],
  arithmetic: [{ a: 7, op: 'floor_div', b: coins }, 3],
  combine: [{ op: '*', values: [coins, 3, 4] }, 24],
  lookup_table: [{ value: coins, table: [5, 11, 20] }, 11],
  clamp: [{ value: coins, min: 3, max: 9 }, 3],
  if_then_else: [{ condition: false, then: 1, else: coins }, 2],
  count_cards: [{ cards: { ...ALL, filter: { tags: ['red'] } } }, 3],
  count_per_n: [{ zones: 'deck,hand', n: 2 }, 2],
  card_attribute: [{ attribute: 'cost', of: C }, 3],
  sum_attribute: [{ attribute: 'cost', cards: ALL }, 8],
  highest_attribute: [{ attribute: 'cost', cards: ALL }, 3],
  lowest_attribute: [{ attribute: 'cost', cards: inZone('play') }, 2],
  distinct_attribute: [{ attribute: 'cost', cards: ALL }, 3],
  total_over_cards: [{ cards: ALL, value: fx('arithmetic', { a: cost, op: '*', b: cost }) }, 18],
  total_over_groups: [{ cards: ALL, op: 'max', value: fx('count_cards', { cards: '$group' }) }, 2],
  empty_piles: [{ zone: 'market' }, 1, emptied],
  events_this_turn: [{ on: moved }, 2, drew],
  best_combination: [{ cards: ALL, measure: 'place' }, 2],
  combination_points: [{ cards: ALL }, 8],
  deadwood: [{ cards: ALL, combinations: ['pair'], attribute: 'cost' }, 4],
  soft_total: [{ cards: ALL, attribute: 'cost', soft: { designs: ['b'] }, bonus: 10, limit: 21 }, 18],
  tracker_value: [{ tracker: 'life', owner: 'all' }, 10],
  player_fact: [{ fact: 'seat', of: 'left' }, 1],
  total_over_players: [{ value: count('play') }, 3],
  count_players: [{ condition: fx('compare', { a: coins, op: '>', b: 0 }) }, 1],
  rank_among_players: [{ value: count('hand', { designs: ['c'] }) }, 2],
  majority_award: [{ value: count('hand'), prizes: [6, 2] }, 4],
};

/** By preset: params with which it holds, those that change to make it fail, and what `play` needs. */
export const CONDITION_CASES = {
  ...TURN_CONDITIONS,
  ...PLAY_CONDITIONS,
  ...ROW_CONDITIONS,
  compare: [{ a: coins, op: '>=', b: 2 }, { op: '>' }],
  has_cards: [{ cards: ALL, at_least: 4 }, { at_least: 5 }],
  zone_empty: [{ zones: 'hand', filter: { tags: ['blue'] } }, { owner: 'left' }],
  piles_empty: [{ zone: 'market' }, { at_least: 2 }, emptied],
  has_tag: [{ tags: ['red'], of: B }, { of: C }],
  is_card: [{ designs: ['a', 'b'], of: B }, { of: C }],
  in_zone: [{ zones: 'play', of: B }, { zones: 'hand' }],
  attribute_is: [{ attribute: 'cost', value: 2, of: B }, { of: C }],
  matches_card: [{ cards: inZone('hand'), of: B }, { of: C }],
  is_among: [{ cards: inZone('play'), of: B }, { cards: inZone('hand') }],
  shares_tag: [{ cards: ALL, tags: ['red', 'blue'], of: B }, { of: C }],
  exceeds_column: [{ attribute: 'cost', zones: 'hand' }, { zones: 'market' }, { asCard: 'c' }],
  happened_this_turn: [{ on: moved, at_least: 2 }, { at_least: 3 }, drew],
  is_player: [{ who: 'left', among: 'opponents' }, { who: 'player' }],
  player_is: [{ state: 'protected' }, { who: 'left' }, { before: [effect('protect')] }],
  is_combination: [{ cards: inZone('deck') }, { cards: ALL }],
  has_combination: [{ cards: ALL }, { cards: inZone('hand') }],
  adds_up: [{ cards: ALL, attribute: 'cost', total: 8 }, { total: 7 }],
  extends_meld: [
    { melds: 'aside', of: B },
    { of: C },
    { start: { hand: 'bb' }, before: [effect('lay_down_melds', { to: 'aside' })] },
  ],
  all: [{ conditions: [true, true] }, { conditions: [true, false] }],
  any: [{ conditions: [false, true] }, { conditions: [false, false] }],
  not: [{ condition: false }, { condition: true }],
};
