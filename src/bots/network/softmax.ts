// Math.exp and Math.log differ between browsers. These use only operations that IEEE 754 fixes.

/** Of a number up to 0, to about six digits. */
export function expOfNegative(x: number): number {
  if (x < -32) return 0;
  const y = x / 64;
  let power = 1 + y * (1 + y * (1 / 2 + y * (1 / 6 + y * (1 / 24 + y * (1 / 120 + y / 720)))));
  for (let i = 0; i < 6; i++) power *= power;
  return power;
}

export function sigmoid(x: number): number {
  const small = expOfNegative(-Math.abs(x));
  return (x > 0 ? 1 : small) / (1 + small);
}

/** Of a number from 1 up. */
function log(x: number): number {
  let halvings = 0;
  for (; x > Math.SQRT2; x /= 2) halvings++;
  const y = (x - 1) / (x + 1);
  const square = y * y;
  return halvings * Math.LN2 + 2 * y * (1 + square * (1 / 3 + square * (1 / 5 + square / 7)));
}

/** Writes the probabilities. Returns what must be taken from a logit, over the temperature, to give its log. */
export function softmax(
  logits: readonly number[],
  count: number,
  temperature: number,
  out: number[],
): number {
  let largest = logits[0];
  for (let i = 1; i < count; i++) largest = Math.max(largest, logits[i]);
  let sum = 0;
  for (let i = 0; i < count; i++) sum += out[i] = expOfNegative((logits[i] - largest) / temperature);
  for (let i = 0; i < count; i++) out[i] /= sum;
  return largest / temperature + log(sum);
}

/** Of the favourite's probability. Below it an action is what is left of exploring, and not a bluff. */
const LEAST_SHARE = 0.1;

export function dropUnlikely(probabilities: number[], count: number): void {
  let largest = 0;
  let sum = 0;
  for (let i = 0; i < count; i++) largest = Math.max(largest, probabilities[i]);
  for (let i = 0; i < count; i++) sum += probabilities[i] *= probabilities[i] < LEAST_SHARE * largest ? 0 : 1;
  for (let i = 0; i < count; i++) probabilities[i] /= sum;
}

/** The index that `draw`, from 0 to 1, falls on. */
export function sample(probabilities: readonly number[], count: number, draw: number): number {
  let index = 0;
  while (index < count - 1 && (draw -= probabilities[index]) >= 0) index++;
  return index;
}
