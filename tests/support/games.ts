import { readdirSync, readFileSync } from 'node:fs';
import { compileGame } from '../../src/game/compile';

const namesIn = (folder) =>
  readdirSync(`presets/${folder}`).map((file) => `${folder}/${file.replace(/\.json$/, '')}`);

/** Every included game and starter, as `games/ID` or `starters/ID`. */
export const SHIPPED = ['games', 'starters'].flatMap(namesIn);
export const CLASSICS = namesIn('classics');

const folderOf = (id) => (CLASSICS.includes(`classics/${id}`) ? 'classics' : 'games');

/** `name` is a shipped game's id, or `FOLDER/ID`. */
export const draftOf = (name) =>
  JSON.parse(readFileSync(`presets/${name.includes('/') ? name : `${folderOf(name)}/${name}`}.json`, 'utf8'));

/** Compiles a draft, or a shipped game by name; errors are thrown. */
export function definitionFrom(game) {
  const { definition, problems } = compileGame(typeof game === 'string' ? draftOf(game) : game);
  if (definition) return definition;
  throw new Error(problems.map(({ path, message }) => `${path}: ${message}`).join('\n'));
}

export const playerCounts = ({ players: { min, max } }) =>
  Array.from({ length: max - min + 1 }, (_, i) => min + i);
