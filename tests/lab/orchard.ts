// Browser tests and scripts use this game too, so this file imports nothing from src.
import { effect, formula, gainPoints, verb } from '../support/authored';

export const tracked = (id) => ({ tracker: { id } });
export const roll = (tracker, sides) => effect('roll_dice', { tracker, sides });
export const wholeTurn = (label, ...effects) => verb(label, ...effects, effect('end_turn'));
export const afterRounds = (rounds) => ({ '>=': [{ var: 'turn' }, { '*': [rounds, { var: 'players' }] }] });

/** For ten turns each, a player sees a crop of 1 to 6, and picks it or shakes the tree for a second roll. */
export const orchard = ({ verbs = {}, ...rest } = {}) => ({
  format_version: 1,
  label: 'Orchard',
  players: { min: 2, max: 8, default: 2 },
  zones: { hand: {} },
  trackers: { points: {}, crop: { scope: 'shared' }, luck: {} },
  phases: [{ id: 'main', on_enter: [roll('crop', 6)] }],
  cards: {},
  action_definitions: {
    pick: wholeTurn('Pick', gainPoints(formula(tracked('crop')))),
    shake: wholeTurn('Shake', roll('crop', 6), gainPoints(formula(tracked('crop')))),
    ...verbs,
  },
  endings: [{ id: 'dusk', label: 'Dusk', timing: 'turn_end', when: formula(afterRounds(10)) }],
  scoring: { score: formula(tracked('points')) },
  ...rest,
});

/** One player must reach `goal` points by dusk. Best play makes about 42, and play at random 35. */
export const soloOrchard = (goal) =>
  orchard({
    players: { min: 1, max: 1 },
    endings: [
      {
        id: 'full',
        label: 'A full basket',
        result: 'player_wins',
        when: formula({ '>=': [tracked('points'), goal] }),
      },
      {
        id: 'dusk',
        label: 'Dusk',
        timing: 'turn_end',
        result: 'nobody_wins',
        when: formula(afterRounds(10)),
      },
    ],
  });

const onTurn = (test, ...then) => effect('if', { condition: formula(test), then });
const withOpening = (...effects) => ({ phases: [{ id: 'main', on_enter: [...effects, roll('crop', 6)] }] });

/** By the fault that the review should find in each. */
export const FLAWED_ORCHARDS = {
  seat_advantage: orchard(withOpening(onTurn({ '==': [{ var: 'turn' }, 1] }, gainPoints(6)))),
  dead_verb: orchard({ verbs: { nap: wholeTurn('Nap', gainPoints(-1)) } }),
  stalls: orchard({
    endings: [{ id: 'never', result: 'player_wins', when: formula({ '<': [tracked('points'), 0] }) }],
    limits: { turns: 30 },
  }),
  always_tied: orchard({ scoring: { score: formula(tracked('luck')) } }),
  too_easy: soloOrchard(22),
  too_hard: soloOrchard(56),
};
