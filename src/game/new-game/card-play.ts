/* Structures in which each player does something with cards on their own turn. */
import type { JsonObject } from '../../fx/json';
import { use } from '../edits/presets';
import { combinationsFor } from './contests';
import {
  compare,
  DECK,
  DISCARD,
  END_PHASE,
  END_TURN,
  HAND,
  POINTS,
  sum,
  totalIn,
  tracked,
  verb,
  when,
  type Structure,
} from './structure';

const deal = (count: number): JsonObject => use('deal', { count });
const FEWEST_CARDS = { score: use('count_cards', { cards: { zones: 'hand' } }), lowest_wins: true };
const PLAY_THEN_DRAW = [
  { id: 'play', label: 'Play' },
  { id: 'draw', label: 'Draw' },
];

export const LAYING_OUT: Structure = {
  label: 'Play or discard a card, then draw',
  questions: {
    played: {
      label: 'Played cards',
      choices: {
        area: 'Lie in front of their player',
        piles: 'Make a pile for each suit',
        rising: 'Make a pile for each suit, in rising order',
      },
    },
    discards: {
      label: 'Discards',
      choices: {
        gone: 'Are gone for good',
        pile: 'Make one pile, which can be drawn from',
        piles: 'Make a pile for each suit, which can be drawn from',
      },
    },
  },
  handSize: 5,
  endings: { deck: 0, turns: 8, score: 50 },
  drainsDeck: true,
  build({ suit, rank, handSize, details: { played, discards } }) {
    const row = { by: suit };
    const rising = use('exceeds_column', { attribute: rank, zones: 'play', column: suit, or_equal: true });
    const canTake = discards !== 'gone';
    const mark = canTake ? [use('add_tag', { tags: 'just_discarded', cards: '$chosen' })] : [];
    const take = {
      from: 'discard',
      top_only: true,
      filter: { without_tags: 'just_discarded' },
      then: [END_TURN],
    };
    const filter = played === 'rising' ? { condition: rising } : undefined;
    return {
      zones: {
        deck: DECK,
        hand: HAND,
        play: { label: 'Played', in_play: true, row: played === 'area' ? undefined : row },
        discard: { label: 'Discards', scope: 'shared', row: discards === 'piles' ? row : undefined },
      },
      phases: PLAY_THEN_DRAW,
      action_definitions: {
        play: verb('Play', 'play_card', { filter, then: [END_PHASE] }, 'play'),
        discard: verb('Discard', 'discard', { then: [...mark, END_PHASE] }, 'play'),
        draw: verb('Draw', 'draw', { then: [END_TURN] }, 'draw'),
        take: canTake ? verb('Take a discard', 'take', take, 'draw') : undefined,
      },
      setup: [deal(handSize)],
      scoring: { score: totalIn('play', rank) },
    };
  },
};

export const LANES: Structure = {
  label: 'Play a card to one of three lanes',
  handSize: 5,
  endings: { turns: 6, deck: 0 },
  drainsDeck: true,
  build: ({ rank, handSize }) => ({
    zones: { deck: DECK, hand: HAND, lanes: { label: 'Lanes', in_play: true, row: { spaces: 3 } } },
    action_definitions: {
      play: verb('Play', 'play_to_space', { row: 'lanes', then: [use('draw'), END_TURN] }),
    },
    setup: [deal(handSize)],
    scoring: {
      score: use('spaces_won', { row: 'lanes', attribute: rank }),
      tie_breaks: [totalIn('lanes', rank)],
    },
  }),
};

export const MATCHING: Structure = {
  label: 'Match the top card of a pile, or draw',
  handSize: 5,
  endings: { hand: 0, turns: 10 },
  drainsDeck: true,
  build({ suit, rank, handSize }) {
    const matches = [suit, rank].map((attribute) =>
      use('matches_card', { attribute, cards: { zones: 'discard', count: 1 } }),
    );
    const filter = { condition: use('any', { conditions: matches }) };
    return {
      zones: { deck: DECK, hand: HAND, discard: DISCARD },
      action_definitions: {
        play: verb('Play', 'play_card', { to: 'discard', filter, then: [END_TURN] }),
        draw: verb('Draw', 'draw', { then: [END_TURN] }),
      },
      setup: [deal(handSize), use('draw', { to: 'discard' })],
      scoring: FEWEST_CARDS,
    };
  },
};

export const CLIMBING: Structure = {
  label: 'Beat the last combination played, or pass',
  handSize: 9,
  endings: { hand: 0 },
  build(givens) {
    const others = use('count_players', { players: 'others', condition: true });
    const then = [use('set_tracker', { tracker: 'passes', value: others }), END_TURN];
    const clear = use('move_cards', { cards: { zones: 'pile' }, to: 'discard' });
    const effects = [use('lose', { tracker: 'passes' }), when(compare(tracked('passes'), '==', 0), [clear])];
    return {
      zones: { deck: DECK, hand: HAND, pile: { label: 'To beat', scope: 'shared' }, discard: DISCARD },
      trackers: { passes: { label: 'Passes to go', scope: 'shared' } },
      combinations: combinationsFor('Climbing', givens),
      action_definitions: {
        play: verb('Play', 'play_combination', { to: 'pile', then }),
        pass: {
          ...verb('Pass', 'pass', { effects }),
          requires: use('has_cards', { cards: { zones: 'pile' } }),
        },
      },
      setup: [deal(givens.handSize)],
      scoring: FEWEST_CARDS,
    };
  },
};

export const MELDING: Structure = {
  label: 'Draw, meld sets and runs, and discard',
  handSize: 7,
  endings: { hand: 0, turns: 10 },
  drainsDeck: true,
  build: (givens) => ({
    zones: { deck: DECK, hand: HAND, melds: { label: 'Melds', scope: 'shared' }, discard: DISCARD },
    combinations: combinationsFor('Melding', givens),
    phases: PLAY_THEN_DRAW.toReversed(),
    action_definitions: {
      draw: verb('Draw', 'draw', { then: [END_PHASE] }, 'draw'),
      take: verb('Take the discard', 'take', { from: 'discard', top_only: true, then: [END_PHASE] }, 'draw'),
      meld: verb('Meld', 'meld', { to: 'melds', order: givens.rank }, 'play'),
      lay_off: verb('Lay off', 'lay_off', { melds: 'melds' }, 'play'),
      discard: verb('Discard', 'discard', { then: [END_TURN] }, 'play'),
    },
    setup: [deal(givens.handSize), use('draw', { to: 'discard' })],
    scoring: { score: totalIn('hand', givens.rank), lowest_wins: true },
  }),
};

export const PUSHING_LUCK: Structure = {
  label: 'Turn up cards until you stop, or go bust',
  endings: { score: 100, turns: 8 },
  build({ suit, rank }) {
    const cards = { zones: 'play' };
    const bust = compare(
      use('distinct_attribute', { attribute: suit, cards }),
      '<',
      use('count_cards', { cards }),
    );
    const bank = [
      use('gain', { tracker: 'points', amount: totalIn('play', rank) }),
      use('move_cards', { cards, to: 'discard' }),
      END_TURN,
    ];
    return {
      zones: {
        deck: { ...DECK, recycle: { from: 'discard' } },
        play: { label: 'Turned up', in_play: true },
        discard: DISCARD,
      },
      trackers: { points: POINTS },
      action_definitions: {
        push: verb('Turn up a card', 'push_luck', {
          bust: { ...bust, text: `two of them are of one ${suit}` },
        }),
        bank: {
          ...verb('Stop and score', 'custom', { effects: bank }),
          requires: use('has_cards', { cards }),
        },
      },
      scoring: { score: tracked('points') },
      bots: { score_state: sum(tracked('points'), totalIn('play', rank), use('count_cards', { cards })) },
    };
  },
};

export const BUYING: Structure = {
  label: 'Gather coins, or buy a card from a market',
  endings: { score: 60, turns: 12, deck: 0 },
  drainsDeck: true,
  build: ({ rank }) => ({
    zones: {
      deck: DECK,
      market: { label: 'Market', scope: 'shared', row: { spaces: 5 }, refill: { from: 'deck', target: 5 } },
      play: { label: 'Bought', in_play: true },
    },
    trackers: {
      coins: {
        label: 'Coins',
        unit: 'Coin',
        resource: { price: rank, discount: use('count_cards', { cards: { zones: 'play' } }) },
      },
    },
    action_definitions: {
      gather: verb('Gather', 'custom', { effects: [use('gain', { tracker: 'coins', amount: 3 }), END_TURN] }),
      buy: verb('Buy', 'buy_with_resources', { then: [END_TURN] }),
    },
    scoring: { score: totalIn('play', rank) },
  }),
};

export const BLUFFING: Structure = {
  label: 'Claim to hold a card, which others may challenge',
  handSize: 2,
  endings: { turns: 8, score: 12 },
  drainsDeck: true,
  build({ suit, handSize }) {
    const claim = use('claim', {
      claim: { condition: use('matches_card', { attribute: suit, cards: { zones: 'discard', count: 1 } }) },
      penalty: [use('lose', { tracker: 'points', amount: 2 })],
      shown: [use('move_cards', { cards: '$proof', to: 'discard', position: 'bottom' }), use('draw')],
      effects: [use('gain', { tracker: 'points', amount: 3 })],
    });
    return {
      zones: { deck: DECK, hand: HAND, discard: { label: 'Turned up', scope: 'shared', visibility: 'top' } },
      trackers: { points: POINTS },
      phases: [{ id: 'main', label: 'Main', on_enter: [use('draw', { to: 'discard' })] }],
      action_definitions: {
        claim: verb(`Claim that ${suit}`, 'custom', { effects: [claim, END_TURN] }),
        wait: verb('Take a point', 'custom', { effects: [use('gain', { tracker: 'points' }), END_TURN] }),
      },
      setup: [deal(handSize)],
      scoring: { score: tracked('points') },
    };
  },
};
