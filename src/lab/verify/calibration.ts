import { addCount } from '../../sim/tally';
import { sigmoid, sumOf } from '../math';

const TARGET = 0.9;
const SCAN_STEP = 1.25;
const BISECTIONS = 50;
/** At a gap of this many times T, WP is 0 or 1 to within rounding. */
const SATURATED = 30;

/** The T at which the mean of sigmoid(gap / T) is 0.9: the largest, if several are; null if none is. */
export function calibrate(finalGaps: readonly number[]): number | null {
  const counts = new Map<number, number>();
  let largest = 0;
  let smallest = Infinity;
  for (const gap of finalGaps) {
    addCount(counts, gap);
    largest = Math.max(largest, Math.abs(gap));
    if (gap !== 0) smallest = Math.min(smallest, Math.abs(gap));
  }
  if (largest === 0 || !Number.isFinite(largest)) return null;
  const reaches = (temperature: number): boolean =>
    sumOf(counts, ([gap, times]) => times * sigmoid(gap / temperature)) >= TARGET * finalGaps.length;

  // Lost games make the mean rise and fall with T, so a crossing is found before it is bisected.
  let high = largest;
  let low = high / SCAN_STEP;
  while (!reaches(low)) {
    if (low <= Math.max(smallest / SATURATED, largest * Number.EPSILON)) return null;
    high = low;
    low /= SCAN_STEP;
  }
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (reaches(middle)) low = middle;
    else high = middle;
  }
  return low;
}
