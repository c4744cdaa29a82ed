import { makeReplayFile, type Replay } from '../../files/replay';
import { getSitting, saveSitting, type Sitting, type Slot } from '../../store/tables';
import { gameHref } from '../routes';
import { downloadText, fileStem } from '../widgets/download';

export const tableHref = (gameId: string): string => gameHref(gameId, 'play');
export const newGameHref = (gameId: string): string => gameHref(gameId, 'play', 'new');
export const replayHref = (gameId: string): string => gameHref(gameId, 'play', 'replay');

/** What this page has kept, so that playing goes on where the browser's storage does not. */
const kept = new Map<string, Sitting>();

/** The keys whose last write is still on its way. A reload would abort it, so it is left in the tab instead. */
const unsaved = new Set<string>();
const PARTING = 'verb-forge:parting:';

addEventListener('pagehide', () => {
  try {
    for (const key of unsaved) sessionStorage.setItem(PARTING + key, JSON.stringify(kept.get(key)));
  } catch {
    // The game then goes on from the last move that was saved.
  }
});

function takeParting(key: string): Sitting | undefined {
  try {
    const text = sessionStorage.getItem(PARTING + key);
    sessionStorage.removeItem(PARTING + key);
    return text ? (JSON.parse(text) as Sitting) : undefined;
  } catch {
    return undefined;
  }
}

/** The store announces its own trouble. */
export function keepSitting(slot: Slot, gameId: string, sitting: Sitting): void {
  const key = `${slot}/${gameId}`;
  kept.set(key, sitting);
  unsaved.add(key);
  takeParting(key);
  saveSitting(slot, gameId, sitting).then(
    () => kept.get(key) === sitting && unsaved.delete(key),
    () => undefined,
  );
}

/** By editing session, the id that its game had at the table. */
const lastIds = new WeakMap<object, string>();

/** The first edit of a shipped game makes a copy with a new id, in the same session; the table follows it. */
export async function findSitting(slot: Slot, gameId: string, session: object): Promise<Sitting | undefined> {
  const parting = takeParting(`${slot}/${gameId}`);
  if (parting) keepSitting(slot, gameId, parting);
  const original = kept.get(`${slot}/${lastIds.get(session)}`);
  const own = kept.get(`${slot}/${gameId}`) ?? (await getSitting(slot, gameId).catch(() => undefined));
  if (slot === 'table') lastIds.set(session, gameId);
  if (own) kept.set(`${slot}/${gameId}`, own);
  else if (original) keepSitting(slot, gameId, original);
  return own ?? original;
}

export function exportReplay(replay: Replay): void {
  downloadText(`${fileStem(replay.game.label)}-${replay.seed}.replay.json`, makeReplayFile(replay));
}

/** Short enough to note down. */
export const randomSeed = (): number => 1 + (crypto.getRandomValues(new Uint32Array(1))[0] % 999_999);
