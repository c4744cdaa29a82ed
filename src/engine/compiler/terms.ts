/*
 * Most formulas are sums of a few words of the state, or compare one word with a number. Compiling
 * keeps that shape beside the closure, so that a comparison is one load and a score one loop.
 */
import { valueOf, type Formula } from '../../fx/formula';
import type { Table } from '../state/table';

/** The word at `at + perActor * actor + inFrame * frame`. */
export interface Word {
  kind: 'word';
  at: number;
  perActor: number;
  inFrame: number;
}

export interface CardReading {
  of(table: Table, card: number): number;
  /** Whether `of` has found that all cards of this design give the same. */
  isSettled(table: Table, card: number): boolean;
}

/** The total of a value that designs decide, over the acting player's or shared zones without piles. */
export interface Total {
  kind: 'total';
  zones: readonly number[];
  value: CardReading;
}

export interface Opaque {
  kind: 'opaque';
  run: (table: Table) => number;
}

/** `(weight + perProgress * progress) * of`, where null stands for 1. */
export interface Term {
  weight: number;
  perProgress: number;
  of: Word | Total | Opaque | null;
}

/** Whether a word lies from `least` to `most` is `isInside`. */
export interface Bounds {
  word: Word;
  least: number;
  most: number;
  isInside: boolean;
}

export interface TableFormula extends Formula<Table> {
  terms?: Term[];
  bounds?: Bounds;
}

const LEAST_WORD = -0x80000000;
const MOST_WORD = 0x7fffffff;
/** Longer sums are left whole, so that compiling nested ones stays linear. */
const MOST_TERMS = 64;

export const wordAt = (at: number, perActor = 0, inFrame = 0): Word => ({
  kind: 'word',
  at,
  perActor,
  inFrame,
});

export const atLeast = (word: Word, least: number): Bounds => ({
  word,
  least,
  most: MOST_WORD,
  isInside: true,
});

export const once = (of: Term['of']): Term => ({ weight: 1, perProgress: 0, of });

export function sumOfWords(words: readonly Word[], reads: number): TableFormula {
  return { run: readerOf(words), type: 'number', reads, terms: words.map(once) };
}

function readerOf(words: readonly Word[]): (table: Table) => number {
  if (words.length === 1) {
    const [{ at, perActor, inFrame }] = words;
    if (inFrame !== 0) return ({ memory, frame }) => memory[at + frame];
    return ({ memory, actor }) => memory[at + perActor * actor];
  }
  return ({ memory, actor }) => {
    let total = 0;
    for (let i = 0; i < words.length; i++) total += memory[words[i].at + words[i].perActor * actor];
    return total;
  };
}

/** Of a formula that gives a number. */
export function termsOf(formula: TableFormula): Term[] {
  if (formula.reads === 0) return [{ weight: valueOf(formula) as number, perProgress: 0, of: null }];
  return formula.terms ?? [once({ kind: 'opaque', run: formula.run as Opaque['run'] })];
}

/** Null unless `factor` is a number plus a multiple of progress, and progress would not be squared. */
function times(factor: Term[], terms: Term[]): Term[] | null {
  if (factor.some(({ of }) => of !== null)) return null;
  const fixed = factor.reduce((sum, { weight }) => sum + weight, 0);
  const growing = factor.reduce((sum, { perProgress }) => sum + perProgress, 0);
  if (growing !== 0 && terms.some(({ perProgress }) => perProgress !== 0)) return null;
  return terms.map(({ weight, perProgress, of }) => ({
    weight: weight * fixed,
    perProgress: perProgress * fixed + weight * growing,
    of,
  }));
}

function combine(operator: string, operands: TableFormula[]): Term[] | null {
  const [a, b] = operands.slice(0, 2).map(termsOf);
  if (operator === '+') return operands.flatMap(termsOf);
  if (operator === '-') return [...a, ...(times([{ weight: -1, perProgress: 0, of: null }], b) as Term[])];
  return operator === '*' && operands.length === 2 ? (times(a, b) ?? times(b, a)) : null;
}

function boundsOf(operator: string, [left, right]: TableFormula[]): Bounds | null {
  if (operator === '!') return left.bounds ? { ...left.bounds, isInside: !left.bounds.isInside } : null;
  const [term, ...more] = left.terms ?? [];
  if (term?.of?.kind !== 'word' || term.weight !== 1 || term.perProgress !== 0 || more.length > 0)
    return null;
  const limit = right.reads === 0 ? (valueOf(right) as number) : NaN;
  if ((limit | 0) !== limit) return null;
  const isInside = !['!=', '!==', '<', '>'].includes(operator);
  const word = term.of;
  if (operator === '>=' || operator === '<') return { word, least: limit, most: MOST_WORD, isInside };
  if (operator === '<=' || operator === '>') return { word, least: LEAST_WORD, most: limit, isInside };
  return { word, least: limit, most: limit, isInside };
}

function testOf({
  word: { at, perActor, inFrame },
  least,
  most,
  isInside,
}: Bounds): (table: Table) => boolean {
  return ({ memory, actor, frame }) => {
    const value = memory[at + perActor * actor + inFrame * frame];
    return (value >= least && value <= most) === isInside;
  };
}

/** Outside any frame, and whether they are still in or not. */
export function holdsForAnyone({ memory, layout }: Table, { word, least, most, isInside }: Bounds): boolean {
  const { at, perActor } = word;
  for (let player = perActor === 0 ? 0 : layout.players - 1; player >= 0; player--) {
    const value = memory[at + perActor * player];
    if ((value >= least && value <= most) === isInside) return true;
  }
  return false;
}

/** The dialect's `refine`. */
export function keepShape(plain: Formula<Table>, operator: string, operands: TableFormula[]): TableFormula {
  if (plain.reads === 0) return plain;
  if (plain.type === 'boolean') {
    const bounds = boundsOf(operator, operands);
    return bounds ? { ...plain, run: testOf(bounds), bounds } : plain;
  }
  const terms = combine(operator, operands);
  return terms && terms.length <= MOST_TERMS ? { ...plain, terms } : plain;
}
