import type { Session } from './session.svelte';

/** The games opened in this tab, by id. They stay, so that undo and unsaved work outlast a visit to the library. */
export const sessions = new Map<string, Session>();
