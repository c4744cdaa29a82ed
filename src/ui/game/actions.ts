import Copy from '@lucide/svelte/icons/copy';
import Download from '@lucide/svelte/icons/download';
import Trash from '@lucide/svelte/icons/trash-2';
import { isLinkId } from '../../files/links/link-id';
import { embedPictures } from '../../files/pictures';
import type { Draft } from '../../game/draft';
import { summarizeDraft } from '../../game/summary';
import type { GameRow } from '../../store/database';
import { createGame, deleteGame, freeLabel, getRevision, replaceGame } from '../../store/games';
import { getImage } from '../../store/images';
import { live } from '../../store/live';
import { StorageError } from '../../store/trouble';
import { askForPersistence, noteExported } from '../backup/safekeeping.svelte';
import { navigate, replaceRoute, router } from '../router.svelte';
import { gameHref, LIBRARY_HREF } from '../routes';
import { downloadText, fileStem } from '../widgets/download';
import type { MenuItem } from '../widgets/Menu.svelte';
import { attempt, dismissToast, showToast } from '../widgets/toasts.svelte';
import { openGame, type OpenGame } from './open-game';
import { sessions } from './sessions';

async function requireGame(id: string): Promise<OpenGame> {
  const session = sessions.get(id);
  const game = session?.saving.dirty ? session.game : await openGame(id);
  if (!game) throw new StorageError('missing');
  return game;
}

/** Export is the way out when something is broken, so it falls back on the draft as it stands. */
export async function downloadDraft(bare: Draft): Promise<void> {
  const draft = await embedPictures(bare, getImage).catch(() => {
    showToast('The game’s pictures could not be read, so its file lacks them.', { tone: 'bad' });
    return bare;
  });
  const text = await import('../../files/game-json')
    .then(({ makeGameFile, refuseLargeGame }) => {
      const file = makeGameFile(draft);
      const refusal = refuseLargeGame(file);
      if (refusal) showToast(`This file is too large to import again. ${refusal.message}`, { tone: 'bad' });
      return file;
    })
    .catch(() => `${JSON.stringify(draft, null, 2)}\n`);
  downloadText(`${fileStem(summarizeDraft(draft).label)}.json`, text);
}

export async function downloadGame(id: string): Promise<void> {
  const { draft, shipped } = await requireGame(id);
  await downloadDraft(draft);
  if (!shipped) noteExported(id);
}

let starting: Promise<void> | undefined;

/**
 * Stores the draft as a new game, under a name that no own game has, and opens it at `place`, a tab and its path. A call made
 * while another is under way joins it.
 */
export function startGameFrom(draft: Draft, label: string, ...place: string[]): Promise<void> {
  return (starting ??= start(draft, label, place).finally(() => (starting = undefined)));
}

async function start(draft: Draft, label: string, place: string[]): Promise<void> {
  const row = await createGame({ ...draft, label: await freeLabel(label) });
  askForPersistence();
  showToast(`“${row.summary.label}” is now among your games.`);
  navigate(gameHref(row.id, ...place));
}

export async function duplicateGame(id: string): Promise<void> {
  const { draft, summary } = await requireGame(id);
  await startGameFrom(draft, isLinkId(id) ? summary.label : `${summary.label} copy`);
}

/** The toast offers its Undo until the game is saved again. */
export async function replaceWithUndo(existing: GameRow, draft: Draft): Promise<void> {
  const undo = await replaceGame(existing, draft, 'Before import');
  const toast = showToast(`Replaced “${existing.summary.label}”.`, { undo });
  const stop = live(() => getRevision(existing.id)).subscribe((revision) => {
    if (revision === existing.revision + 1) return;
    dismissToast(toast);
    stop();
  });
}

async function deleteWithUndo(id: string, label: string): Promise<void> {
  // Undo brings back what is stored. A full database is a reason to delete, so a failed save is no bar.
  const session = sessions.get(id);
  await session?.flush().catch(() => undefined);
  const undo = await deleteGame(id);
  if (session) session.gone = true;
  sessions.delete(id);
  if (router.route.screen === 'game') replaceRoute(LIBRARY_HREF);
  showToast(`Deleted “${label}”.`, { undo });
}

export function gameMenu(id: string, label: string, shipped: boolean): MenuItem[] {
  const items: MenuItem[] = [
    {
      label: isLinkId(id) ? 'Keep a copy' : 'Duplicate',
      icon: Copy,
      onSelect: () => attempt(() => duplicateGame(id)),
    },
    { label: 'Export', icon: Download, onSelect: () => attempt(() => downloadGame(id)) },
  ];
  const remove = () => attempt(() => deleteWithUndo(id, label));
  return shipped ? items : [...items, { label: 'Delete', icon: Trash, danger: true, onSelect: remove }];
}
