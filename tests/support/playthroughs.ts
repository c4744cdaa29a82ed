import { createHash } from 'node:crypto';
import { playAtRandom } from './conformance';
import { definitionFrom, playerCounts } from './games';

const GAMES = 20;

/** Seeded random games of a shipped game: every offer count, move and result goes into the digest. */
export function recordPlaythroughs(name) {
  const definition = definitionFrom(name);
  const entries = playerCounts(definition).map((players) => {
    const digest = createHash('sha256');
    const opening = [];
    let actions = 0;
    const endings = playAtRandom(definition, { players }, GAMES, (match, action, offered) => {
      if (action === null)
        return digest.update(JSON.stringify([match.turn(), { ...match.outcome(), detail: null }]));
      const line = `${match.decider()}: ${Object.values(match.describe(action)).join(' ')} (of ${offered})`;
      if (actions++ < 12) opening.push(line);
      digest.update(line);
    });
    return [`${players} players`, { opening, actions, endings, digest: digest.digest('hex').slice(0, 32) }];
  });
  return Object.fromEntries(entries);
}
