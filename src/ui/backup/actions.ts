import { makeBackupFile, parseBackupFile, refuseLargeBackup } from '../../files/backup/backup-file';
import { readLibrary, restoreLibrary, withPictureBytes } from '../../store/backup';
import { sessions } from '../game/sessions';
import { contentOf, type FileOrText } from '../library/sources';
import { downloadBlob } from '../widgets/download';
import { showToast } from '../widgets/toasts.svelte';
import { counted } from '../widgets/words';
import { noteBackup, noteExported } from './safekeeping.svelte';

/** `time` is from before the library was read, so that a later edit never counts as backed up. */
export async function makeBackup(): Promise<{ file: Blob; games: number; time: number }> {
  const time = Date.now();
  const tables = await withPictureBytes(await readLibrary());
  const file = makeBackupFile(tables, new Date(time));
  const tooLarge = refuseLargeBackup(file.size);
  if (tooLarge) throw new Error(`${tooLarge.message} Delete old reports, or export the games one by one.`);
  return { file, games: tables.games.length, time };
}

export async function downloadBackup(): Promise<void> {
  const saves = await Promise.allSettled([...sessions.values()].map((session) => session.flush()));
  const { file, games, time } = await makeBackup();
  downloadBlob(`verb-forge-backup-${new Date(time).toISOString().slice(0, 10)}.json`, file);
  noteBackup(time);
  showToast(`Backed up ${counted(games, 'game')}, with versions, reports and pictures.`);
  if (saves.some(({ status }) => status === 'rejected')) {
    showToast(
      'Some edits could not be saved, so the backup lacks them. Export that game from its own screen.',
      { tone: 'bad' },
    );
  }
}

const NOUNS = { games: 'game', versions: 'version', reports: 'report', images: 'picture' };

/** Resolves to an account of what was added. */
export async function restoreBackup(source: FileOrText): Promise<string> {
  const read = parseBackupFile(await contentOf(source, refuseLargeBackup));
  if (!read.ok) throw new Error(read.message);
  const { additions, copies } = await restoreLibrary(read.tables);
  noteExported(...additions.games.map(({ id }) => id as string));
  if (Object.values(additions).every((rows) => rows.length === 0))
    return 'Your library already holds all that is in this backup.';
  const added = Object.entries(NOUNS).flatMap(([table, noun]) =>
    additions[table]?.length ? counted(additions[table].length, noun) : [],
  );
  const kept =
    copies.length > 0
      ? ` Where a game differed from yours, both were kept: see ${copies.map((label) => `“${label}”`).join(', ')}.`
      : '';
  return `Added ${added.join(', ') || 'saved work on your games'}. Nothing of yours was changed.${kept}`;
}
