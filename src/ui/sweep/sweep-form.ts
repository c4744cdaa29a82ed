import type { SweepGoal } from '../../lab/sweep/recommendation';
import { remembered } from '../game/remembered.svelte';

export type GivenRange = Partial<Record<'from' | 'to' | 'step', number | null>>;

/** The number to vary, as much of its range as the designer has given, and the goal if there is one. */
export const sweepFormOf = (gameId: string): { path: string; given: GivenRange; goal: SweepGoal | null } =>
  remembered(gameId, 'sweep', { path: '', given: {}, goal: null });
