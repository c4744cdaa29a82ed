/* Structures in which the players compete for one thing at a time: a trick, a pot or a lot. */
import type { JsonObject } from '../../fx/json';
import { use } from '../edits/presets';
import { USUAL_COMBINATIONS } from '../edits/usual-combinations';
import { stemOf } from '../labels';
import {
  compare,
  DECK,
  HAND,
  onlyIf,
  POINTS,
  sum,
  times,
  totalIn,
  tracked,
  verb,
  when,
  type Givens,
  type Structure,
} from './structure';

const gainPoints = (amount?: unknown, owner?: string): JsonObject =>
  use('gain', { tracker: 'points', amount, owner });

/** What happens once the cards are dealt, and what the bids are then worth. */
function bidding({ suit, handSize, details }: Givens): { before: JsonObject[]; reward?: JsonObject } {
  const [name, bid] = [use('name_suit', { attribute: suit, prompt: 'Name trumps' }), tracked('bid')];
  const last = { zones: 'hand', owner: 'right', count: 1 };
  const dealt = [use('reveal', { cards: last }), use('take_suit', { card: last, attribute: suit })];
  const trumps = { named: [name], dealt, none: [] }[details.trumps] ?? [];
  if (details.bidding === 'none') return { before: trumps };
  if (details.bidding === 'predict')
    return {
      before: [...trumps, use('declare_bids', { max: handSize, prompt: 'How many tricks will you take?' })],
      reward: when(compare(tracked('tricks'), '==', bid), [gainPoints(10)]),
    };
  const [early, late] = details.trumps === 'named' ? [[], trumps] : [trumps, []];
  const made = when(
    compare(tracked('tricks', 'team'), '>=', bid),
    [gainPoints(bid)],
    [gainPoints(bid, 'opponents')],
  );
  return {
    before: [...early, use('auction', { max: handSize, then: [...late, use('next_player')] })],
    reward: when(compare(bid, '>', 0), [made]),
  };
}

export const TRICKS: Structure = {
  label: 'Play a card to a trick',
  questions: {
    trumps: {
      label: 'Trumps',
      choices: {
        dealt: 'The dealer’s last card sets them',
        named: 'The player who leads first names them',
        none: 'There are none',
      },
    },
    bidding: {
      label: 'Bidding',
      choices: {
        none: 'There is none',
        auction: 'An auction of tricks, whose winner leads',
        predict: 'Everyone predicts their tricks',
      },
    },
    sides: { label: 'Sides', choices: { rivals: 'Each plays alone', teams: 'Two teams' } },
  },
  handSize: 7,
  endings: { rounds: 4, score: 20 },
  build(givens) {
    const { suit, rank, handSize, details } = givens;
    const { before, reward } = bidding(givens);
    const trumps = details.trumps === 'none' ? undefined : 'trumps';
    const last = reward && [use('for_each_player', { players: 'all', effects: [reward] })];
    return {
      players: { sides: details.sides },
      zones: {
        deck: DECK,
        hand: HAND,
        trick: { label: 'Trick', in_play: true },
        won: { label: 'Cards won' },
      },
      trackers: {
        trumps: trumps && { label: 'Trumps', scope: 'shared', words_of: suit, reset: 'round' },
        bid: reward && { label: 'Bid', reset: 'round' },
        tricks: reward && { label: 'Tricks', unit: 'Trick', reset: 'round' },
        points: POINTS,
      },
      action_definitions: {
        play: verb('Play', 'play_to_trick', {
          suit,
          rank,
          trumps,
          count: reward && 'tricks',
          then: [gainPoints()],
          last,
        }),
      },
      round_setup: [use('new_deal', { count: handSize, gather: 'won', then: before })],
      scoring: { score: tracked('points') },
    };
  },
};

/** One of the usual tables of combinations, for cards with these attributes. */
export function combinationsFor(table: string, { suit, rank }: Givens): JsonObject[] {
  const { entries = [] } = USUAL_COMBINATIONS.find(({ label }) => label === table) ?? {};
  return entries.map((entry) => ({ id: stemOf(String(entry.label)), ...entry, suit, rank }));
}

export const BETTING: Structure = {
  label: 'Bet on who has the best hand',
  handSize: 5,
  endings: { rounds: 8 },
  build(givens) {
    const hasCombinations = givens.handSize >= 5;
    const value = hasCombinations
      ? use('best_combination', { cards: { zones: 'hand' } })
      : totalIn('hand', givens.rank);
    const ante = [use('lose', { tracker: 'chips' }), use('gain', { tracker: 'pot' })];
    const broke = { players: 'all', where: compare(tracked('chips'), '<=', 0), include_eliminated: true };
    const betting = [
      use('betting_round', { min: 2, cap: 6 }),
      use('showdown', { value }),
      use('for_each_player', { ...broke, effects: [use('eliminate')] }),
      use('end_round'),
    ];
    return {
      zones: { deck: DECK, hand: HAND },
      trackers: {
        chips: { label: 'Chips', unit: 'Chip', start: 30 },
        stake: { label: 'Stake' },
        pot: { label: 'Pot', scope: 'shared' },
      },
      combinations: hasCombinations ? combinationsFor('Five-card hands', givens) : undefined,
      phases: [{ id: 'betting', label: 'Betting', automatic: true, on_enter: betting }],
      action_definitions: {},
      round_setup: [
        use('new_deal', { count: givens.handSize, include_eliminated: true }),
        use('for_each_player', { players: 'all', effects: ante }),
      ],
      scoring: { score: tracked('chips') },
      bots: { object: 'points' },
    };
  },
};

export const AUCTIONS: Structure = {
  label: 'Bid for a card at auction',
  endings: { turns: 4, deck: 0, score: 40 },
  drainsDeck: true,
  build({ rank }) {
    const sendTo = (to: string): JsonObject[] => [use('move_cards', { cards: { zones: 'lot' }, to })];
    const bargain = onlyIf(
      use('has_cards', { cards: { zones: 'lot' } }),
      sum(totalIn('lot', rank), times(-1, tracked('bid'))),
    );
    const auction = use('auction', { currency: 'coins', then: sendTo('collection'), else: sendTo('unsold') });
    return {
      zones: {
        deck: DECK,
        lot: { label: 'For sale', scope: 'shared' },
        collection: { label: 'Collection', in_play: true },
        unsold: { label: 'Unsold', scope: 'shared', out_of_game: true },
      },
      trackers: { coins: { label: 'Coins', unit: 'Coin', start: 20 }, bid: { label: 'Bid' } },
      phases: [
        { id: 'sale', label: 'Sale', automatic: true, on_enter: [use('draw', { to: 'lot' }), auction] },
      ],
      action_definitions: {},
      scoring: { score: totalIn('collection', rank), tie_breaks: [tracked('coins')] },
      bots: {
        score_state: sum(
          totalIn('collection', rank),
          tracked('coins'),
          onlyIf(compare(tracked('bid'), '>', 0), bargain),
        ),
      },
    };
  },
};
