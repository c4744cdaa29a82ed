import { remembered } from '../game/remembered.svelte';

export type GivenRange = Partial<Record<'from' | 'to' | 'step', number | null>>;

/** The number to vary, and as much of its range as the designer has given. */
export const sweepFormOf = (gameId: string): { path: string; given: GivenRange } =>
  remembered(gameId, 'sweep', { path: '', given: {} });
