import { effect, fx } from '../support/authored';

const compare = (a, op, b) => fx('compare', { a, op, b });
const attribute = (name, of) => fx('card_attribute', { attribute: name, of });
const tracker = (id) => fx('tracker_value', { tracker: id });
const deck = { scope: 'shared', visibility: 'nobody', shuffled: true };
const hand = { visibility: 'owner' };
const endTurn = [effect('end_turn')];
const kinds = (ids, fields) =>
  Object.fromEntries(ids.map((id, index) => [id, { zone: 'deck', ...fields(index) }]));

/** Small games of other kinds than the deck-builder, from presets alone. */
export const SKETCHES = {
  traders: {
    zones: {
      deck,
      hand,
      herd: {},
      discard: { scope: 'shared' },
      market: { scope: 'shared', refill: { from: 'deck', target: 5 } },
    },
    trackers: { points: {} },
    cards: kinds(['mule', 'gem', 'wool', 'salt'], (index) => ({
      copies: 8,
      tags: [index ? 'goods' : 'animal'],
      attributes: { least: index === 1 ? 2 : 1 },
    })),
    action_definitions: {
      take: {
        ...effect('take', { filter: { tags: 'goods' }, then: endTurn }),
        requires: compare(fx('count_cards', { cards: { zones: 'hand' } }), '<', 7),
      },
      round_up: effect('take_all', { to: 'herd', filter: { tags: 'animal' }, then: endTurn }),
      exchange: effect('exchange', {
        give_from: 'hand, herd',
        filter: { tags: 'goods' },
        min: 2,
        different: true,
        limit: 7,
        then: endTurn,
      }),
      sell: effect('sell_set', {
        min: attribute('least', '$sold'),
        tracker: 'points',
        reward: fx('lookup_table', { value: fx('result', { name: 'sold' }), table: [1, 3, 6] }),
        then: endTurn,
      }),
    },
    triggers: { dry: { on: { event: 'refill_failed' }, effects: [effect('end_game', { ending: 'dry' })] } },
    endings: [{ id: 'dry' }],
    scoring: {
      score: fx('combine', {
        values: [
          tracker('points'),
          fx('majority_award', {
            value: fx('count_cards', { cards: { zones: 'herd' } }),
            prizes: [5],
            ties: 'none',
          }),
        ],
      }),
    },
  },

  courtiers: {
    players: { min: 3 },
    zones: { deck, hand, play: {} },
    phases: [{ id: 'main', on_enter: [effect('draw')] }],
    cards: kinds(['spy', 'veil', 'trader'], (index) => ({
      copies: 5,
      attributes: { rank: index + 1 },
      abilities: [
        {
          effects: [
            [
              effect('choose_player', {
                aimed: 'intrigue',
                then: [
                  effect('choose_number', { min: 2, max: 3 }),
                  effect('if', {
                    condition: compare(
                      attribute('rank', { zones: 'hand', owner: '$target' }),
                      '==',
                      fx('result', { name: 'number' }),
                    ),
                    then: [effect('eliminate', { player: '$target' })],
                  }),
                ],
              }),
            ],
            [effect('protect', { until: 'next_turn' })],
            [
              effect('choose_player', {
                aimed: 'intrigue',
                then: [effect('swap_zones', { with: '$target' })],
              }),
            ],
          ][index],
        },
      ],
    })),
    action_definitions: { play: effect('play_card', { then: endTurn }) },
    setup: [effect('deal', { count: 1 })],
    endings: [
      {
        id: 'alone',
        result: 'survivors_win',
        when: compare(fx('game_number', { fact: 'players_left' }), '<=', 1),
      },
      { id: 'showdown', timing: 'turn_end', when: fx('zone_empty', { zones: 'deck' }) },
    ],
    scoring: { score: fx('highest_attribute', { attribute: 'rank', cards: { zones: 'hand' } }) },
  },

  creatures: {
    zones: {
      deck: { ...deck, scope: 'player', recycle: { from: 'discard' } },
      hand,
      play: { in_play: true },
      discard: {},
    },
    trackers: { life: { start: 8 }, wells: { max: 5 }, energy: {}, damage: { scope: 'card' } },
    phases: [
      {
        id: 'main',
        on_enter: [
          effect('grow_and_refill', { capacity: 'wells', pool: 'energy' }),
          effect('ready', { cards: { zones: 'play' } }),
          effect('draw'),
        ],
      },
    ],
    keywords: {
      leader: {
        abilities: [
          {
            kind: 'passive',
            effects: [effect('aura', { attribute: 'power', owner: 'player', zones: 'play' })],
          },
        ],
      },
    },
    cards: kinds(['imp', 'wolf', 'chief'], (index) => ({
      copies: 4,
      keywords: index === 2 ? { leader: {} } : {},
      attributes: { cost: index + 1, power: index + 1, health: 2 },
    })),
    action_definitions: {
      play: effect('play_card', { currency: 'energy' }),
      fight: effect('fight'),
      strike: effect('strike_player'),
      end: effect('end_turn'),
    },
    triggers: { deaths: { on: { event: 'action' }, effects: [effect('remove_defeated')] } },
    endings: [{ id: 'life', result: 'player_loses', when: compare(tracker('life'), '<=', 0) }],
  },

  drafters: {
    players: { min: 3 },
    zones: { deck, hand, picked: hand, passing: { visibility: 'nobody' }, table: {} },
    phases: [
      {
        id: 'pick',
        automatic: true,
        on_enter: [
          effect('secret_pick', { via: 'picked', to: 'table' }),
          effect('pass_hands', { via: 'passing' }),
        ],
      },
    ],
    cards: kinds(['fern', 'moss', 'reed'], () => ({ copies: 6 })),
    action_definitions: {},
    setup: [effect('deal', { count: 5 })],
    endings: [{ id: 'drafted', timing: 'turn_end', when: fx('zone_empty', { zones: 'hand' }) }],
    scoring: {
      score: fx('total_over_groups', {
        cards: { zones: 'table' },
        value: fx('lookup_table', {
          value: fx('count_cards', { cards: '$group' }),
          table: [1, 3, 6, 10, 15],
        }),
      }),
    },
  },
};
