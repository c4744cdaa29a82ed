import { loadShipped, shippedGames } from '../../files/shipped';
import type { Draft } from '../../game/draft';
import { listGames } from '../../store/games';
import { getVersion, listVersions } from '../../store/versions';
import { openGame } from '../game/open-game';

const CURRENT = 'current';

/** One side of a comparison. The open game has no draft of its own here, since it goes on changing. */
export interface ComparedGame {
  key: string;
  label: string;
  draft?: Draft;
}

export interface SourceChoice extends ComparedGame {
  group: 'Saved versions' | 'Other games';
  load: () => Promise<Draft | undefined>;
}

export const THIS_GAME: ComparedGame = { key: CURRENT, label: 'This game, as it is now' };

/** The game's versions, newest first, and then the library. Without a database there are only the shipped games. */
export async function listSources(gameId: string): Promise<SourceChoice[]> {
  const [versions, games] = await Promise.all([listVersions(gameId), listGames()]).catch(
    () => [[], []] as const,
  );
  const others = [
    ...games.map(({ id, summary }) => ({
      key: id,
      label: summary.label,
      load: async () => (await openGame(id))?.draft,
    })),
    ...shippedGames.map(({ id, summary: { label } }) => ({
      key: id,
      label: `${label} (included)`,
      load: () => loadShipped(id),
    })),
  ];
  return [
    ...versions.map(({ id, name }): SourceChoice => ({
      key: id,
      label: name,
      group: 'Saved versions',
      load: async () => (await getVersion(id))?.draft,
    })),
    ...others
      .filter(({ key }) => key !== gameId)
      .map((game): SourceChoice => ({ ...game, group: 'Other games' })),
  ];
}

export async function openSource({ key, label, load }: SourceChoice): Promise<ComparedGame> {
  const draft = await load();
  if (!draft) throw new Error(`“${label}” is no longer stored.`);
  return { key, label, draft };
}

/** What the game was most likely changed from: its newest version, or the shipped game that it is a copy of. */
export const likelyEarlier = (choices: SourceChoice[], label: string): SourceChoice | undefined =>
  choices.find(({ group }) => group === 'Saved versions') ??
  choices.find(({ key }) =>
    shippedGames.some((game) => game.id === key && label.startsWith(`${game.summary.label} copy`)),
  );
