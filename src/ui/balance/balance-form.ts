import type { NumberField } from '../../game/changes/numbers';
import type { Goal } from '../../game/records';
import type { Range } from '../../lab/balance/variables';
import { remembered } from '../game/remembered.svelte';

/** An end that is left empty takes its usual value. */
export type GivenEnds = Partial<Record<'min' | 'max', number | null>>;

export interface BalanceForm {
  /** Null until the designer ticks or unticks it. */
  allCosts: boolean | null;
  reach: number | null;
  /** By path. */
  ticked: Record<string, GivenEnds>;
  /** Null for the game's own. */
  goals: Goal[] | null;
  /** Empty for a trained bot that adapts. */
  bot: string;
  proposals: number;
  games: number | null;
}

export const USUAL_REACH = 2;

export const balanceFormOf = (gameId: string): BalanceForm =>
  remembered<BalanceForm>(gameId, 'balance', {
    allCosts: null,
    reach: null,
    ticked: {},
    goals: null,
    bot: '',
    proposals: 3,
    games: null,
  });

/** By default 2 or about a third to each side. A number keeps its sign, and does not vanish. */
export function rangeOf({ path, value }: NumberField, { min, max }: GivenEnds = {}): Range {
  const reach = Math.max(USUAL_REACH, Math.round(Math.abs(value) / 3));
  const low = value < 0 ? value - reach : Math.max(Math.min(1, value), value - reach);
  const high = value < 0 ? Math.min(Math.max(-1, value), value + reach) : value + reach;
  return { path, min: min ?? low, max: max ?? high };
}
