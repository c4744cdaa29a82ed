import { makeReplayFile, type Replay } from '../../files/replay';
import { newId } from '../../store/database';
import { live } from '../../store/live';
import {
  getSitting,
  isOvertaken,
  saveSitting,
  type Claim,
  type Sitting,
  type Slot,
} from '../../store/tables';
import { gameHref } from '../routes';
import { downloadText, fileStem } from '../widgets/download';

export const tableHref = (gameId: string): string => gameHref(gameId, 'play');
export const newGameHref = (gameId: string): string => gameHref(gameId, 'play', 'new');
export const replayHref = (gameId: string): string => gameHref(gameId, 'play', 'replay');
export const ruleTestHref = (gameId: string, testId: string): string =>
  gameHref(gameId, 'play', 'test', testId);

interface Held {
  sitting: Sitting;
  claim: Claim;
  /** Its write is on its way, or has failed. */
  isUnsaved: boolean;
}

/** What this page has in each slot, so that playing goes on where the browser's storage does not. */
const held = new Map<string, Held>();

const keyOf = (slot: Slot, gameId: string): string => `${slot}/${gameId}`;

/** A reload would abort a write that is on its way, so that one is left in the tab. */
const PARTING = 'verb-forge:unsaved:';

addEventListener('pagehide', () => {
  try {
    for (const [key, entry] of held)
      if (entry.isUnsaved) sessionStorage.setItem(PARTING + key, JSON.stringify(entry));
  } catch {
    // The game then goes on from the last move that was saved.
  }
});

function takeParting(key: string): Held | undefined {
  try {
    const text = sessionStorage.getItem(PARTING + key);
    sessionStorage.removeItem(PARTING + key);
    return text ? (JSON.parse(text) as Held) : undefined;
  } catch {
    return undefined;
  }
}

/** Never fails: the store announces its own trouble. */
async function write(slot: Slot, gameId: string, sitting: Sitting, claim: Claim): Promise<void> {
  const entry = { sitting, claim, isUnsaved: true };
  held.set(keyOf(slot, gameId), entry);
  takeParting(keyOf(slot, gameId));
  await saveSitting(slot, gameId, sitting, claim).then(
    (stamp) => {
      entry.isUnsaved = false;
      if (stamp) Object.assign(claim, { stamp, replaces: false });
    },
    () => undefined,
  );
}

/** Puts another game in the slot. One that was in progress on the table is set aside. */
export function startSitting(slot: Slot, gameId: string, sitting: Sitting): void {
  void write(slot, gameId, sitting, { writer: newId('tab'), replaces: true });
}

/** Saves the moves of the game that this page has open, unless another tab has played on. */
export function keepTable(gameId: string, sitting: Sitting): void {
  const claim = held.get(keyOf('table', gameId))?.claim ?? { writer: newId('tab') };
  void write('table', gameId, sitting, claim);
}

/** By editing session, the id that its game had at the table. */
const lastIds = new WeakMap<object, string>();

/** The first edit of a shipped game makes a copy with a new id, in the same session; the table follows it. */
export async function findSitting(slot: Slot, gameId: string, session: object): Promise<Sitting | undefined> {
  const key = keyOf(slot, gameId);
  const mine = held.get(key) ?? takeParting(key);
  if (mine?.isUnsaved) await write(slot, gameId, mine.sitting, mine.claim);
  const stored = await getSitting(slot, gameId).catch(() => undefined);
  if (stored && !held.get(key)?.isUnsaved) {
    const claim = { writer: newId('tab'), stamp: stored.stamp };
    held.set(key, { sitting: stored.body, claim, isUnsaved: false });
  }
  const original = held.get(keyOf(slot, lastIds.get(session) ?? gameId));
  if (slot === 'table') lastIds.set(session, gameId);
  if (original && !held.has(key)) startSitting(slot, gameId, original.sitting);
  return held.get(key)?.sitting;
}

/** Calls back if another tab moves at this page's table. The result stops that. */
export function whenOvertaken(gameId: string, callback: () => void): () => void {
  const claim = held.get(keyOf('table', gameId))?.claim;
  // A read that began before this page's own write shows the save before it, so the newest row decides.
  const check = async (): Promise<void> => {
    if (claim && isOvertaken(claim, await getSitting('table', gameId))) callback();
  };
  return live(() => getSitting('table', gameId)).subscribe((stored) => {
    if (claim && isOvertaken(claim, stored)) check().catch(() => undefined);
  });
}

export function exportReplay(replay: Replay): void {
  downloadText(`${fileStem(replay.game.label)}-${replay.seed}.replay.json`, makeReplayFile(replay));
}

/** Short enough to note down. */
export const randomSeed = (): number => 1 + (crypto.getRandomValues(new Uint32Array(1))[0] % 999_999);
