import { isReadOnly, loadReadOnly } from '../../files/read-only';
import type { GameSummary } from '../../files/shipped';
import type { Draft } from '../../game/draft';
import { summarizeDraft } from '../../game/summary';
import { getGame } from '../../store/games';

export interface OpenGame {
  id: string;
  /** A shipped game, or one in a share link, cannot be changed or deleted. */
  shipped: boolean;
  /** What a save must be based on; 0 for a shipped game. */
  revision: number;
  draft: Draft;
  summary: GameSummary;
}

/** A shipped game opens without the database. */
export async function openGame(id: string): Promise<OpenGame | undefined> {
  const shipped = isReadOnly(id);
  const found = shipped ? { draft: await loadReadOnly(id), revision: 0 } : await getGame(id);
  if (!found) return undefined;
  return { id, shipped, revision: found.revision, draft: found.draft, summary: summarizeDraft(found.draft) };
}
