import { makeReplayFile, type Replay } from '../../files/replay';
import type { Draft } from '../../game/draft';
import { hashParts } from '../../game/hash';
import { summarizeDraft } from '../../game/summary';
import { getSitting, saveSitting, type Sitting, type Slot } from '../../store/tables';
import { gameHref } from '../routes';
import { downloadText, fileStem } from '../widgets/download';

export const tableHref = (gameId: string): string => gameHref(gameId, 'play');
export const newGameHref = (gameId: string): string => gameHref(gameId, 'play', 'new');
export const replayHref = (gameId: string): string => gameHref(gameId, 'play', 'replay');

export const versionOf = (draft: Draft): Replay['game'] => ({
  label: summarizeDraft(draft).label,
  rules: hashParts(draft).rules,
});

/** What this page has kept, so that playing goes on where the browser's storage does not. */
const kept = new Map<string, Sitting>();

/** The store announces its own trouble. */
export function keepSitting(slot: Slot, gameId: string, sitting: Sitting): void {
  kept.set(`${slot}/${gameId}`, sitting);
  saveSitting(slot, gameId, sitting).catch(() => undefined);
}

/** By editing session, the id that its game had at the table. */
const lastIds = new WeakMap<object, string>();

/** The first edit of a shipped game makes a copy with a new id, in the same session; the table follows it. */
export async function findSitting(slot: Slot, gameId: string, session: object): Promise<Sitting | undefined> {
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
