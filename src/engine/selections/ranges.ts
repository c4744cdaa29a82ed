/* Interval arithmetic, and comparisons that may be undecided. */
import type { Range } from './aggregates';

export const NEVER = 0;
export const MAYBE = 1;
export const ALWAYS = 2;

/** Sets `out` from the ranges of two operands. */
export type RangeOperation = (out: Range, a: Range, b: Range) => void;

export function setRange(out: Range, least: number, most: number): Range {
  const isKnown = Number.isFinite(least) && Number.isFinite(most);
  out.least = isKnown ? least : NaN;
  out.most = isKnown ? most : NaN;
  return out;
}

/** For an operation that is least and most at the ends of its operands' ranges. */
const atCorners =
  (operate: (a: number, b: number) => number): RangeOperation =>
  (out, a, b) => {
    const first = operate(a.least, b.least);
    const second = operate(a.least, b.most);
    const third = operate(a.most, b.least);
    const fourth = operate(a.most, b.most);
    setRange(out, Math.min(first, second, third, fourth), Math.max(first, second, third, fourth));
  };

const dividing =
  (divide: RangeOperation): RangeOperation =>
  (out, a, b) =>
    b.least > 0 || b.most < 0 ? divide(out, a, b) : setRange(out, NaN, NaN);

export const RANGE_OPERATIONS: Record<string, RangeOperation> = {
  '+': (out, a, b) => setRange(out, a.least + b.least, a.most + b.most),
  '-': (out, a, b) => setRange(out, a.least - b.most, a.most - b.least),
  min: (out, a, b) => setRange(out, Math.min(a.least, b.least), Math.min(a.most, b.most)),
  max: (out, a, b) => setRange(out, Math.max(a.least, b.least), Math.max(a.most, b.most)),
  '*': atCorners((a, b) => a * b),
  '/': dividing(atCorners((a, b) => a / b)),
  floor_div: dividing(atCorners((a, b) => Math.floor(a / b))),
  '%': dividing((out, a, b) => {
    const isOneLap =
      a.least >= 0 && b.least === b.most && a.most - a.least < b.most && a.least % b.most <= a.most % b.most;
    const size = Math.max(b.most, -b.least);
    if (isOneLap) setRange(out, a.least % b.most, a.most % b.most);
    else setRange(out, Math.max(-size, Math.min(0, a.least)), Math.min(size, Math.max(0, a.most)));
  }),
};

const isBelow = (a: Range, b: Range): number =>
  a.most < b.least ? ALWAYS : a.least >= b.most ? NEVER : MAYBE;

export function areEqual(a: Range, b: Range): number {
  if (a.most < b.least || b.most < a.least) return NEVER;
  return a.least === b.most && a.most === b.least ? ALWAYS : MAYBE;
}

export const INEQUALITIES: Record<string, (a: Range, b: Range) => number> = {
  '<': isBelow,
  '>': (a, b) => isBelow(b, a),
  '<=': (a, b) => ALWAYS - isBelow(b, a),
  '>=': (a, b) => ALWAYS - isBelow(a, b),
};
