import type { Draft } from '../game/draft';
import { setAt } from '../game/edits/keys';
import type { summarizeDraft } from '../game/summary';

export type GameSummary = ReturnType<typeof summarizeDraft>;

export interface ShippedGame {
  id: string;
  summary: GameSummary;
}

// `?summary` is worked out at build time, so listing the games loads none of them.
const summaries = import.meta.glob<GameSummary>('../../presets/{games,classics,starters}/*.json', {
  query: '?summary',
  import: 'default',
  eager: true,
});
const sources = import.meta.glob<string>('../../presets/{games,classics,starters}/*.json', {
  query: '?raw',
  import: 'default',
});

const bots = import.meta.glob<string>('../../presets/bots/*.bot.json', { query: '?raw', import: 'default' });

type Folder = 'games' | 'classics' | 'starters';

const fileOf = (folder: Folder, id: string): string => `../../presets/${folder}/${id}.json`;

/** Games that show Verify well come first, classics are in the order of their ids, and starters run from simple to intricate. */
const ORDER: Record<Folder, string[]> = {
  games: [
    'starforge',
    'duel',
    'star-realms',
    'dominion',
    'jaipur',
    'love-letter',
    'crazy-eights',
    'kuhn-poker',
    'draft',
    'co-op',
  ],
  classics: [],
  starters: [
    'simple',
    'deck-builder',
    'duel',
    'set-collection',
    'shedding',
    'push-your-luck',
    'trick-taking',
    'lanes',
    'engine',
    'bluffing',
    'clues',
    'responses',
  ],
};

function list(folder: Folder): ShippedGame[] {
  const order = ORDER[folder];
  const placeOf = ({ id }: ShippedGame): number => (order.includes(id) ? order.indexOf(id) : order.length);
  const games = Object.entries(summaries).flatMap(([file, summary]) => {
    const id = file.slice(file.lastIndexOf('/') + 1, -'.json'.length);
    return file === fileOf(folder, id) ? [{ id, summary }] : [];
  });
  return games.sort((a, b) => placeOf(a) - placeOf(b));
}

async function load(folder: Folder, id: string): Promise<Draft> {
  const source = sources[fileOf(folder, id)];
  if (!source) throw new Error(`“${id}” is not among the shipped ${folder}.`);
  const [text, { readDraft }] = await Promise.all([source(), import('../game/draft')]);
  const read = readDraft(JSON.parse(text));
  if (!read.ok) throw new Error(`The shipped file “${id}” is unreadable: ${read.problem.message}`);
  return read.draft;
}

export const includedGames = list('games');
export const classics = list('classics');
export const shippedGames = [...includedGames, ...classics];
export const starters = list('starters');

const folderOf = (id: string): Folder => (fileOf('classics', id) in sources ? 'classics' : 'games');

export const isShipped = (id: string): boolean => fileOf(folderOf(id), id) in sources;

/** Without its trained bot. Each call gives a draft of its own. */
export const loadShippedRules = (id: string): Promise<Draft> => load(folderOf(id), id);

/** A game's trained bot is fetched with it and no sooner. Offline it may be out of reach, and the game plays without. */
export async function loadShipped(id: string): Promise<Draft> {
  const fetching = bots[`../../presets/bots/${id}.bot.json`]?.().catch(() => undefined);
  const [draft, bot] = await Promise.all([loadShippedRules(id), fetching]);
  return bot === undefined ? draft : setAt(draft, ['bots', 'strategies', 'trained'], JSON.parse(bot));
}

export const loadStarter = (id: string): Promise<Draft> => load('starters', id);
