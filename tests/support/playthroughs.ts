import { createHash } from 'node:crypto';
import { createBot } from '../../src/bots/registry';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { GameLoop } from '../../src/sim/game-loop';
import { playAtRandom } from './conformance';
import { definitionFrom, playerCounts } from './games';

const GAMES = 20;
const BOT_GAMES = 6;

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
  return { ...Object.fromEntries(entries), bots: recordBotGames(definition) };
}

/** The digest of every move in some mirror games of each bot that needs no search tree. */
function recordBotGames(definition) {
  const table = new GameLoop(createKernelArena(definition));
  const names = ['baseline', 'strong', ...definition.bots.strategies.map(({ id }) => id)];
  const entries = names.map((name) => {
    const bots = Array(table.arena.players).fill(createBot(table.arena, name));
    const digest = createHash('sha256');
    for (let seed = 1; seed <= BOT_GAMES; seed++) {
      table.start(seed);
      table.finish(bots, (_, action) => digest.update(JSON.stringify(table.position.describe(action))));
    }
    return [name, digest.digest('hex').slice(0, 32)];
  });
  return Object.fromEntries(entries);
}
