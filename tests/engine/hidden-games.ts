import { readFileSync } from 'node:fs';
import { draftOf } from '../support/games';

const caseOf = (name) => JSON.parse(readFileSync(`tests/engine/cases/${name}.json`, 'utf8'));

function duelWith(change) {
  const draft = draftOf('duel');
  change(draft);
  return draft;
}

/** Games in which what may be done, or asked, hangs on something hidden. */
export const HIDDEN_GAMES = {
  'search-hidden-pile': caseOf('search-hidden-pile'),
  'face-down-ability': caseOf('face-down-ability'),
  'declined-reaction': caseOf('declined-reaction'),
  'duel-face-down': duelWith(({ zones }) => (zones.play.visibility = 'owner')),
  'duel-hidden-damage': duelWith(({ trackers }) => (trackers.damage.visibility = 'nobody')),
};
