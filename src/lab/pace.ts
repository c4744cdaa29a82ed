import { plural } from './figures';
import type { Progress } from './report';

/** The first games say little: their workers have only just started. */
const SETTLING_MS = 700;

const shareOf = ({ played, planned, share }: Progress): number => share ?? played / planned;

/** As round as an estimate deserves. */
export function roughDuration(seconds: number): string {
  if (seconds < 7.5) return 'a few seconds';
  if (seconds < 55) return `about ${Math.round(seconds / 10) * 10} seconds`;
  if (seconds < 90) return 'about a minute';
  const minutes = seconds / 60;
  if (minutes >= 90) return `about ${plural(Math.round(minutes / 60), 'hour')}`;
  return `about ${minutes < 10 ? Math.round(minutes) : Math.round(minutes / 5) * 5} minutes`;
}

/** How long one run still needs, going by its pace so far on this machine. */
export class Pace {
  private first?: { progress: Progress; at: number };

  /** Undefined while there is nothing to go by. `now` is in milliseconds, on any clock. */
  timeLeft(progress: Progress, now: number): string | undefined {
    const { progress: first, at } = (this.first ??= { progress, at: now });
    const done = shareOf(progress);
    // A plan may grow, which makes the first reading a smaller part of it.
    const gained = done - (first.played > 0 ? (shareOf(first) * first.planned) / progress.planned : 0);
    if (now - at < SETTLING_MS || !(gained > 0 && done < 1)) return undefined;
    return `${roughDuration((((now - at) / 1000) * (1 - done)) / gained)} left`;
  }
}
