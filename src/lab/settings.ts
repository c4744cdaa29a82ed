import type { BotSpec } from '../bots/registry';
import { LIMITS } from '../game/limits';
import type { CancelSignal } from '../sim/runner';
import type { LabRunner } from './jobs';
import type { Progress, RungId } from './report';

export const DEFAULT_SEED = 1;
export const DEFAULT_PROBE_GAMES = 1000;
export const MAX_PLAYERS = LIMITS.players;

export interface PlaySettings {
  seed?: number;
  options?: Record<string, string | number | string[]>;
  /** Named decks, by seat. */
  decks?: string[];
}

export interface VerifySettings extends PlaySettings {
  /** For each matchup, exactly. Left out, each has its default, and more if a metric is unclear. */
  games?: number;
  players?: number;
  /** Replaces the calibration of T. */
  temperature?: number;
  /** Bots to play above the ladder. Left out, Expert is tried only in a short game that seems to lack skill. */
  rungs?: RungId[];
}

export interface ProbeSettings extends PlaySettings {
  /** One for each player. */
  bots: BotSpec[];
  games?: number;
  fixedSeats?: boolean;
  /** Moves `decks` (or, without them, all the game's decks) round the seats. */
  rotateDecks?: boolean;
  /** Also follows each card, verb and tracker, which takes longer. The games are the same. */
  detail?: boolean;
}

export interface RunControl<Report> {
  /** Must play the same subject. By default the games are played in this thread. */
  runner?: LabRunner;
  signal?: CancelSignal;
  /** Called after each batch. Building a report takes a few milliseconds, so it is done on demand. */
  onProgress?: (progress: Progress, report: () => Report) => void;
}

/** Readings in seconds, from any origin. CPU time should include the workers'. */
export type Clock = () => { seconds: number; cpuSeconds: number };

/** Settings that cannot be used. The message is for the user. */
export class SettingsError extends Error {}

export function checkPlaySettings({ games, seed }: { games?: number; seed?: number }): void {
  if (games !== undefined && !(Number.isSafeInteger(games) && games >= 1)) {
    throw new SettingsError(`The number of games must be a whole number from 1, not ${games}.`);
  }
  if (seed !== undefined && !Number.isSafeInteger(seed)) {
    throw new SettingsError(`The seed must be a whole number, not ${seed}.`);
  }
}
