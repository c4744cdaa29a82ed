// Browser tests import this, so it must not load the compiler.
import { setAt } from '../../src/game/edits/keys';

const verb = (label, category, steps, offer = { kind: 'none' }) => ({
  label,
  category,
  authored: { preset: 'raw_steps', params: { offer, steps } },
});
const gain = (tracker, amount) => ({ authored: { preset: 'gain', params: { tracker, amount } } });
const END_TURN = { do: 'flow', action: 'end_turn' };
const card = (label, worth, rest = {}) => ({ label, zone: 'sea', copies: 4, attributes: { worth }, ...rest });
const WORTH = { total_cards: { zones: ['hand'], op: 'sum', value: { attribute: { name: 'worth' } } } };

/** A small game of luck: three turns each, to fish a card from the sea or buy one at the stall. */
export const HAUL = {
  format_version: 1,
  label: 'Haul',
  players: { min: 1, max: 4, default: 2 },
  zones: {
    sea: { label: 'Sea', scope: 'shared', visibility: 'nobody', shuffled: true },
    stall: { label: 'Stall', scope: 'shared', piles: true },
    hand: { label: 'Hand', visibility: 'owner' },
  },
  trackers: { coins: { label: 'Coins', start: 3 }, bonus: { label: 'Bonus' } },
  cards: {
    sprat: card('Sprat', 11),
    cod: card('Cod', 37),
    pike: card('Pike', 53),
    eel: card('Eel', 71),
    tuna: card('Tuna', 97),
    net: card('Net', 0, {
      zone: 'stall',
      attributes: { cost: 3, worth: 60 },
      abilities: [{ effects: [gain('bonus', 2)] }],
    }),
    boat: card('Boat', 0, {
      zone: 'stall',
      attributes: { cost: 9, worth: 200 },
      abilities: [{ effects: [gain('bonus', 5)] }],
    }),
  },
  setup: [gain('bonus', 0)],
  action_definitions: {
    fish: verb('Fish', 'acquire', [
      { do: 'move', cards: { zones: ['sea'], count: 1 }, to: 'hand' },
      END_TURN,
    ]),
    buy: verb(
      'Buy',
      'acquire',
      [{ do: 'move', cards: '$chosen', to: 'hand' }, { do: 'run', cards: '$chosen' }, END_TURN],
      {
        kind: 'affordable_card_in_zone',
        zone: 'stall',
        price: [{ tracker: 'coins', amount: { attribute: { name: 'cost' } } }],
      },
    ),
  },
  endings: [
    {
      id: 'dusk',
      label: 'Dusk',
      timing: 'turn_end',
      when: { expr: { '>=': [{ var: 'turn' }, { '*': [3, { var: 'players' }] }] } },
    },
  ],
  scoring: { score: { expr: { '+': [WORTH, { tracker: { id: 'bonus' } }] } } },
};

/** The first player's bonus before the game. */
export const HEAD_START = 'setup.0.authored.params.amount';

export const edited = (edits, draft = HAUL) =>
  Object.entries(edits).reduce((game, [path, value]) => setAt(game, path.split('.'), value), draft);

/** Every label and note changed, and every object's keys in the opposite order. */
export function relabelled(value) {
  if (Array.isArray(value)) return value.map(relabelled);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, part]) => {
    if (key === 'expr' || key === 'params' || key === 'attributes') return [key, part];
    return [
      key,
      ['label', 'notes'].includes(key) && typeof part === 'string' ? `Other ${part}` : relabelled(part),
    ];
  });
  return Object.fromEntries(entries.reverse());
}
