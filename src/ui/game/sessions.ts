import type { Session } from './session.svelte';

/** The games opened in this tab, by id. They stay, so that undo and unsaved work outlast a visit to the library. */
export const sessions = new Map<string, Session>();

type MoveListener = (fromId: string, toId: string) => void;

const listeners: MoveListener[] = [];

/** Hears when an open game goes on under a new id, as an included game does at its first edit. */
export const onGameMoved = (listener: MoveListener): void => void listeners.push(listener);

export function announceMove(fromId: string, toId: string): void {
  for (const listener of listeners) listener(fromId, toId);
}
