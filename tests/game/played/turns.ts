import { effect, formula, fx } from '../../support/authored';
import { count, gain, inZone, seat } from './table';

const coins = fx('tracker_value', { tracker: 'coins' });
const isFirst = fx('compare', { a: seat, op: '==', b: 0 });
const holds = (condition, ...then) => effect('if', { condition, then });
const goRound = (...effects) => effect('go_round', { effects });
const THREE = { players: { min: 3, max: 3, default: 3 } };
const ended = [effect('end_turn')];
const money = { chips: 'life', stake: 'combat' };
const SUIT = { tracker: 'seen' };

export const TURN_EFFECTS = {
  new_deal: [
    { count: 2, from: 'market' },
    { hand: 'cc', market: 'c' },
    { start: { hand: 'c', market: 'cc' } },
  ],
  name_suit: [SUIT, { seen: 2 }, { picks: ['red'] }],
  take_suit: [{ ...SUIT, card: inZone('play', 'c') }, { seen: 1 }],
  auction: [
    { bids: 'combat', currency: 'life', then: [gain(1)] },
    { combat: 2, life: 3, coins: 3 },
    { picks: ['bid', 2, 'pass'] },
  ],
  declare_bids: [{ bids: 'combat', max: 5 }, { combat: 1, 'combat:1': 4 }, { picks: [1, 4] }],
  post_stake: [
    { ...money, amount: 2 },
    { life: 3, combat: 5 },
  ],
  betting_round: [
    { ...money, pot: 'seen', min: 2, max: 2 },
    { life: 3, 'life:1': 3, seen: 4 },
    { start: { combat: 0 }, picks: ['bet', 'call'] },
  ],
  showdown: [{ value: coins, pot: 'seen', chips: 'life' }, { life: 9, seen: 0 }, { start: { seen: 4 } }],
  best_player: [{ value: coins, end: 'min', effects: [gain(4)] }, { 'coins:1': 4 }],
  go_round: [{ effects: [gain(1)] }, { coins: 3, 'coins:1': 1 }],
  seats_away: [{ seats: 3, effects: [gain(4, '$target')] }, { 'coins:1': 4 }],
  secret_pass: [
    { via: 'aside' },
    { hand: 'ac', 'hand:1': 'ab' },
    { start: { 'hand:1': 'ac' }, picks: ['b', 'c'] },
  ],
  reverse_order: [{}, { seen: 2 }, { game: THREE, after: ended, read: seat }],
  skip_turn: [{}, { seen: 2 }, { game: THREE, after: ended, read: seat }],
  reopen: [
    {},
    { coins: 4, 'coins:1': 1 },
    { around: (tested) => goRound(gain(1), holds(fx('not', { condition: isFirst }), tested)) },
  ],
  drop_out: [
    {},
    { coins: 3, 'coins:1': 1 },
    {
      around: (tested) =>
        goRound(gain(1), effect('if', { condition: isFirst, then: [tested], else: [effect('reopen')] })),
    },
  ],
  stop_going_round: [{}, { coins: 3 }, { around: (tested) => goRound(gain(1), tested) }],
};

const TRICK = { trick: 'discard', to: 'aside' };

export const TURN_VERBS = {
  play_to_trick: [
    TRICK,
    { 'hand:1': 'c', aside: 'ab', hand: 'a', 'coins:1': 1 },
    { on: 'b', start: { 'hand:1': 'ac' }, again: 'a' },
  ],
  pass_out: [{}, { seen: 2 }, { game: THREE, read: formula({ var: 'players_left' }) }],
  push_luck: [
    { to: 'aside', bust: fx('compare', { a: count('aside'), op: '>', b: 1 }) },
    { deck: 'bc', aside: '', discard: 'ac' },
    { start: { aside: 'c' } },
  ],
};

export const TURN_CONDITIONS = {
  winning_trick: [
    { trick: 'play' },
    { trick: 'hand', trump_cards: { designs: ['c'] } },
    { start: { play: 'b', hand: 'a', 'hand:1': 'c' } },
  ],
  has_named_suit: [{ tracker: 'coins', of: inZone('play', 'b') }, { of: inZone('play', 'c') }],
};
