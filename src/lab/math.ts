// Math.exp differs between browsers in its last digit. These use only operations that IEEE 754 fixes.

const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;
const SERIES_TERMS = 14;
const LARGEST_EXPONENT = 700;

/** Good to about 1e-15. Beyond ±700 it gives Infinity or 0. */
export function exp(x: number): number {
  if (Math.abs(x) > LARGEST_EXPONENT) return x > 0 ? Infinity : 0;
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  let result = 1;
  for (let term = SERIES_TERMS; term > 0; term--) result = 1 + (result * rest) / term;
  let factor = doublings < 0 ? 0.5 : 2;
  for (let bits = Math.abs(doublings); bits > 0; bits >>= 1) {
    if (bits & 1) result *= factor;
    factor *= factor;
  }
  return result;
}

/** Of a positive, finite number. Good to about 1e-15. */
export function log(x: number): number {
  let [rest, doublings] = [x, 0];
  for (; rest > Math.SQRT2 && rest < Infinity; rest /= 2) doublings++;
  for (; rest < Math.SQRT1_2 && rest > 0; rest *= 2) doublings--;
  const t = (rest - 1) / (rest + 1);
  let series = 0;
  for (let term = SERIES_TERMS; term >= 0; term--) series = 1 / (2 * term + 1) + t * t * series;
  return 2 * t * series + doublings * Math.LN2;
}

export const sigmoid = (x: number): number => 1 / (1 + exp(-x));

export function sumOf<Item>(items: Iterable<Item>, value: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}

export const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);
