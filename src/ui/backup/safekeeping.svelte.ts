import type { GameRow } from '../../store/database';
import { readLocalObject, writeLocal } from '../../store/local';
import { attempt } from '../widgets/toasts.svelte';

const KEY = 'verb-forge:exported';
/** Stands for every game in the record of times. */
const BACKUP = '*';

/** When each game last left the browser as a file. */
let times = $state.raw(readLocalObject(KEY));

addEventListener('storage', ({ key }) => key === KEY && (times = readLocalObject(KEY)));

const timeOf = (id: string): number => Number(times[id]) || 0;

function note(ids: string[], time: number): void {
  times = { ...times, ...readLocalObject(KEY), ...Object.fromEntries(ids.map((id) => [id, time])) };
  // If this fails, the reminder comes back on the next visit, which is the safe side.
  writeLocal(KEY, JSON.stringify(times));
}

export const noteExported = (...gameIds: string[]): void => note(gameIds, Date.now());

export const noteBackup = (time: number): void => note([BACKUP], time);

export const backUp = (): Promise<boolean> =>
  attempt(async () => (await import('./actions')).downloadBackup());

/** 0 if there has been none. */
export const lastBackup = (): number => timeOf(BACKUP);

/** 0 if no file has ever held the game. */
export const lastExport = ({ id, createdAt }: GameRow): number =>
  Math.max(timeOf(id), lastBackup() >= createdAt ? lastBackup() : 0);

/** There is no quiet spell: any visit may be the last before the browser clears the site. */
export const isInNoFile = (game: GameRow): boolean => game.updatedAt > lastExport(game);

/** Whether the browser has promised not to clear the library by itself; undefined until it answers. */
export const storage = $state<{ persistent?: boolean }>({});

let asked = false;

/** Never awaited: Firefox asks the user, who may not answer. Plain-http hosts have no `navigator.storage`. */
export function askForPersistence(): void {
  if (asked) return;
  asked = true;
  Promise.resolve(navigator.storage?.persist?.())
    .catch(() => false)
    .then((granted) => (storage.persistent = granted === true), undefined);
}
