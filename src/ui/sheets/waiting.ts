import type { FileOrText } from '../library/sources';
import { navigate } from '../router.svelte';
import { NEW_FROM_SHEET_HREF } from '../routes';

let waiting: FileOrText | undefined;

/** Hands a sheet that reached the library to the screen that makes a game of it. */
export function startFromSheet(source: FileOrText): void {
  waiting = source;
  navigate(NEW_FROM_SHEET_HREF);
}

export function takeWaitingSheet(): FileOrText | undefined {
  const source = waiting;
  waiting = undefined;
  return source;
}
