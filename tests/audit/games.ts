import { CONTROL } from '../../scripts/audit/control';
import { effect, everyoneHasPlayed, formula, gainPoints, verb } from '../support/authored';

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

/** A showdown in which all win if anybody reaches `target`. */
export const together = (cards, target) =>
  showdown(cards, {
    players: { min: 1, max: 4, sides: 'cooperative' },
    endings: [
      {
        id: 'won',
        label: 'Won',
        when: formula({ '>=': [{ tracker: { id: 'points' } }, target] }),
        result: 'everyone_wins',
      },
      { ...showdown({}).endings[0], result: 'nobody_wins' },
    ],
  });

/** A showdown in which Ash and Beech score a bonus together. */
export function withCombo() {
  const draft = showdown(
    { ash: 4, beech: 4, cherry: 4, date: 4, elder: 5, fig: 5, gum: 4 },
    { setup: [effect('deal', { count: 2 })] },
  );
  const halves = { '*': [{ tracker: { id: 'sparks' } }, { tracker: { id: 'tinder' } }, 20] };
  draft.trackers = { ...draft.trackers, sparks: { label: 'Sparks' }, tinder: { label: 'Tinder' } };
  draft.cards.ash.abilities[0].effects.push(effect('gain', { tracker: 'sparks', amount: 1 }));
  draft.cards.beech.abilities[0].effects.push(effect('gain', { tracker: 'tinder', amount: 1 }));
  const expr = { '+': [{ tracker: { id: 'points' } }, halves] };
  return { ...draft, scoring: { score: { authored: { level: 'free' }, expr } } };
}

/** One flaw of each kind that needs no loop. */
export const FLAWED = market({
  cards: { bargain: forSale('Bargain', 2, 12), folly: forSale('Folly', 30, 4) },
  verbs: { wish: { ...verb('Wish', gainPoints(1)), play_costs: [{ tracker: 'coins', amount: 50 }] } },
  endings: endingAfter(12),
});
