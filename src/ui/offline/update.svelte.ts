import { isStudying } from '../../workers/activity';
import { sessions } from '../game/sessions';

/** Every open tab holds this lock, so that they can count each other. */
const TAB_LOCK = 'verb-forge-tab';
const CHECK_EVERY_MS = 60 * 60 * 1000;

/** The service worker of a newer version, downloaded and waiting to take over. */
export const update = $state<{ waiting?: ServiceWorker }>({});

/** Stores the app for use offline, and looks out for a newer version. Plain-http hosts have no service workers. */
export async function workOffline(): Promise<void> {
  void navigator.locks?.request(TAB_LOCK, { mode: 'shared' }, () => new Promise(() => undefined));
  const registration = await navigator.serviceWorker?.register('./sw.js');
  if (!registration) return;

  const look = (): void => {
    update.waiting = (registration.active && registration.waiting) ?? undefined;
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', follow);
  follow();
  look();
  setInterval(() => registration.update().catch(() => undefined), CHECK_EVERY_MS);
}

/** Reloads into the newer version, or else throws the reason why that would disturb something. */
export async function applyUpdate(): Promise<void> {
  if (isStudying()) throw new Error('A run is under way. Update when it has finished.');
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  // The older version's files go when the newer one takes over, and other tabs still load from them.
  if (held.filter(({ name }) => name === TAB_LOCK).length > 1) {
    throw new Error('Verb Forge is open in another tab or window. Close that first.');
  }
  await Promise.all([...sessions.values()].map((session) => session.flush()));
  const { waiting } = update;
  waiting?.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
  waiting?.postMessage({ type: 'SKIP_WAITING' });
}
