import { effect, everyoneHasPlayed, formula, verb } from '../support/authored';
import { definitionFrom } from '../support/games';

/** From a draft, or a shipped game's id. */
export const subjectFrom = (game) => ({ definition: definitionFrom(game) });

const POINTS = { tracker: { id: 'points' } };

export const pointsReach = (points) => formula({ '>=': [POINTS, points] });

/** Each player takes one of `verbs`, and the most points win. */
export const oneTurnEach = (verbs, rest = {}) =>
  subjectFrom({
    format_version: 1,
    label: 'One turn each',
    players: { min: 1, max: 6, default: 2 },
    zones: { hand: { label: 'Hand', scope: 'player', visibility: 'owner' } },
    trackers: { points: { label: 'Points', scope: 'player', start: 0 } },
    phases: [{ id: 'main', label: 'Main' }],
    cards: {},
    action_definitions: Object.fromEntries(
      Object.entries(verbs).map(([id, effects]) => [id, verb(id, ...effects, effect('end_turn'))]),
    ),
    endings: [
      { id: 'done', label: 'Done', timing: 'turn_end', when: everyoneHasPlayed, result: 'highest_score' },
    ],
    scoring: { score: formula(POINTS) },
    ...rest,
  });
