import { CONTROL } from '../../scripts/audit/control';
import { effect, everyoneHasPlayed, gainPoints, verb } from '../support/authored';

const turnsReach = (turns) => ({ authored: { level: 'free' }, expr: { '>=': [{ var: 'turn' }, turns] } });
const endingAfter = (turns) => [{ id: 'time', label: 'Time', timing: 'turn_end', when: turnsReach(turns) }];

export const scoring = (label, points, rest = {}) => ({
  label,
  abilities: [{ effects: [gainPoints(points)] }],
  ...rest,
});

export const forSale = (label, cost, points) =>
  scoring(label, points, { zone: 'supply', copies: 30, attributes: { cost } });

/** The control game, a fair little deck-builder, with some cards and verbs added or replaced. */
export const market = ({ cards = {}, verbs = {}, ...rest } = {}) => ({
  ...CONTROL,
  cards: { ...CONTROL.cards, ...cards },
  action_definitions: { ...CONTROL.action_definitions, ...verbs },
  ...rest,
});

/** No prices: each player draws three cards from a deck of their own, and plays two. */
export const showdown = (cards, rest = {}) => ({
  format_version: 1,
  label: 'Showdown',
  players: { min: 1, max: 6, default: 2 },
  zones: {
    deck: { label: 'Deck', visibility: 'nobody', shuffled: true },
    hand: { label: 'Hand', visibility: 'owner' },
    play: { label: 'Played', in_play: true },
  },
  trackers: { points: { label: 'Points' }, plays: { label: 'Plays', start: 2 } },
  phases: [{ id: 'main', label: 'Main' }],
  cards: Object.fromEntries(
    Object.entries(cards).map(([id, points]) => [id, scoring(id, points, { zone: 'deck', copies: 2 })]),
  ),
  action_definitions: {
    play: { label: 'Play', ...effect('play_card'), play_costs: [{ tracker: 'plays', amount: 1 }] },
    end_turn: { label: 'End turn', ...effect('end_turn') },
  },
  setup: [effect('deal', { count: 3 })],
  endings: [{ id: 'done', label: 'Done', timing: 'turn_end', when: everyoneHasPlayed }],
  scoring: CONTROL.scoring,
  ...rest,
});

export const EVEN_CARDS = { ash: 3, beech: 4, cherry: 4, date: 5, elder: 5, fig: 6 };

/** One flaw of each kind that needs no loop. */
export const FLAWED = market({
  cards: { bargain: forSale('Bargain', 2, 12), folly: forSale('Folly', 30, 4) },
  verbs: { wish: { ...verb('Wish', gainPoints(1)), play_costs: [{ tracker: 'coins', amount: 50 }] } },
  endings: endingAfter(12),
});
