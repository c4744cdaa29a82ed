/* A combination of the game file, compiled: it reads cards off the table and into a finder. */
import type { Expr } from '../../fx/expr';
import type { Combination } from '../../game/definition';
import type { Scope } from '../compiler/scope';
import { Amount, CardValue } from '../formulas/values';
import { EVERY } from '../formulas/selection';
import type { Program } from '../state/program';
import type { Table } from '../state/table';
import { spend } from '../state/work';
import { Finder } from './finder';
import { ANY_RANKS, baseOf, GROUPS, NO_MATCH, RUN, SET, SUM, type Pattern } from './pattern';

const SHAPES = { set: SET, run: RUN, groups: GROUPS, sum: SUM, flush: ANY_RANKS, any: ANY_RANKS };

/** The least and the greatest number that the cards of this setup have printed. */
function rangeOf({ definition, survey }: Program, attribute: string): [number, number] {
  const numbers = survey.designs
    .map((design) => definition.cards[design].attributes[attribute])
    .filter((value) => typeof value === 'number');
  return numbers.length === 0 ? [0, 0] : [Math.min(...numbers), Math.max(...numbers)];
}

/** How many ranks a height of at most `room` can hold. */
function digitsWithin(pattern: Pattern, room: number): number {
  let digits = 1;
  for (let span = baseOf(pattern); span * baseOf(pattern) <= room; span *= baseOf(pattern)) digits++;
  return digits;
}

export class CompiledCombination {
  /** In the game's table, from 1. */
  readonly place: number;
  readonly isBomb: boolean;
  readonly pattern: Pattern;
  readonly finder: Finder;

  private readonly rank: CardValue;
  private readonly suit: CardValue | null;
  private readonly weight: CardValue | null;
  private readonly leastWeight: number;
  private readonly wild: CardValue | null;
  private readonly only: CardValue | null;
  /** By design, whether it has the attribute that the combination goes by. */
  private readonly isRanked: boolean[];
  /** An ace that changes ends counts as `movedTo`. */
  private readonly movedRank: number = NaN;
  private readonly movedTo: number = NaN;
  private readonly mostDigits: number;
  private readonly min: Amount;
  private readonly max: Amount;
  private readonly mostWild: Amount;
  private readonly total: Amount;
  private readonly sizes: Amount[];
  private readonly points: Amount[];
  private readonly isConstant: boolean;
  private isSettled = false;
  private readonly path: string;

  /** Its heights stay below `room`, if need be by leaving out the last ranks that they would compare. */
  constructor(combination: Combination, place: number, scope: Scope, room = Number.MAX_SAFE_INTEGER) {
    const { shape, rank, weight, ace } = combination;
    const { program } = scope;
    const read = (name: string): Expr => ({ attribute: { name } });
    const amount = (expr: Expr): Amount => new Amount(expr, scope);
    const suits = shape === 'flush' ? 'same' : combination.suits;
    this.place = place;
    this.path = scope.path;
    this.isBomb = combination.bomb;
    this.rank = CardValue.key(read(rank), scope);
    this.suit = suits === 'any' ? null : CardValue.key(read(combination.suit), scope);
    this.weight = weight === undefined ? null : CardValue.number(read(weight), scope);
    this.leastWeight = weight === undefined ? 0 : rangeOf(program, weight)[0];
    this.wild =
      combination.wild === true ? CardValue.number(1, scope) : CardValue.test(combination.wild, scope);
    this.only = CardValue.test(combination.only, scope);
    const { cards } = program.definition;
    const needsRank =
      SHAPES[shape] !== ANY_RANKS || cards.some(({ attributes }) => Object.hasOwn(attributes, rank));
    this.isRanked = cards.map(({ attributes }) => !needsRank || Object.hasOwn(attributes, rank));
    this.min = amount(combination.min);
    this.max = amount(combination.max ?? EVERY);
    this.mostWild = amount(combination.most_wild ?? EVERY);
    this.total = amount(combination.total ?? 0);
    this.sizes = shape === 'groups' ? combination.sizes.map(amount) : [];
    this.points = (combination.points.length > 0 ? combination.points : [1]).map(amount);
    const amounts = [this.min, this.max, this.mostWild, this.total, ...this.sizes];
    this.isConstant = amounts.every(({ isConstant }) => isConstant);

    const [lowest, highest] = rangeOf(program, rank);
    const isAceLow = lowest === 1;
    const shift =
      shape !== 'run' || ace === 'numbered' || isAceLow !== (ace === 'high') ? 0 : isAceLow ? 1 : -1;
    if (shift !== 0)
      [this.movedRank, this.movedTo] = isAceLow ? [lowest, highest + 1] : [highest, lowest - 1];
    this.pattern = {
      shape: SHAPES[shape],
      sameSuit: suits === 'same',
      differentSuits: suits === 'different',
      min: 0,
      max: 0,
      mostWild: 0,
      lowest: lowest + shift,
      highest: highest + shift,
      each: combination.each,
      lowestMayEnd: ace === 'either' || ace === 'round',
      wraps: ace === 'round',
      sizes: [],
      total: 0,
      digits: 1,
      isWeighed: weight !== undefined,
    };
    this.mostDigits = digitsWithin(this.pattern, room);
    this.finder = new Finder(this.pattern);
  }

  /** Works out the pattern's numbers for this position, and empties the finder. Call it before adding cards. */
  begin(table: Table): void {
    if (!this.isSettled) this.workOut(table);
    this.finder.clear();
  }

  private workOut(table: Table): void {
    const { pattern, min, max, mostWild, total, sizes } = this;
    pattern.mostWild = mostWild.of(table);
    pattern.total = total.of(table);
    if (pattern.shape === GROUPS) {
      pattern.sizes = sizes
        .map((size) => size.of(table))
        .filter((size) => size > 0)
        .sort((a, b) => b - a);
      pattern.min = pattern.max = pattern.sizes.reduce((sum, size) => sum + size, 0);
    } else {
      pattern.min = min.of(table);
      pattern.max = max.of(table);
    }
    pattern.digits = Math.min(this.mostDigits, pattern.shape === GROUPS ? sizes.length : pattern.max);
    this.isSettled = this.isConstant;
  }

  private isWild(table: Table, card: number): boolean {
    return this.wild !== null && this.wild.of(table, card) !== 0;
  }

  /** False if the card can take no part. */
  add(table: Table, number: number, card: number): boolean {
    if (this.only !== null && this.only.of(table, card) === 0) return false;
    if (this.isWild(table, card)) this.finder.addWild(number);
    else if (!this.isRanked[table.memory[card + table.layout.face]]) return false;
    else {
      const rank = this.rank.of(table, card);
      const suit = this.suit === null ? 0 : this.suit.of(table, card);
      const weight = this.weight === null ? 0 : this.weight.of(table, card) - this.leastWeight;
      this.finder.add(number, rank === this.movedRank ? this.movedTo : rank, suit, weight);
    }
    return true;
  }

  /** After `begin`, fills the finder from a stretch of `picked`. False if one of the first `required` can take no part. */
  load(table: Table, start: number, end: number, required: number): boolean {
    this.finder.clear();
    spend(table, end - start, this.path);
    for (let i = start; i < end; i++)
      if (!this.add(table, i - start, table.picked[i]) && i - start < required) return false;
    return true;
  }

  /** Begins, and says whether a match can have a number of cards within these bounds. */
  mayHave(table: Table, fewest: number, most: number): boolean {
    this.begin(table);
    return fewest <= this.pattern.max && most >= this.pattern.min;
  }

  /** Of all the cards in a stretch of `picked` together, or NO_MATCH. */
  heightOf(table: Table, start: number, end: number): number {
    const size = end - start;
    return this.mayHave(table, size, size) && this.load(table, start, end, size)
      ? this.finder.height()
      : NO_MATCH;
  }

  /** A quick test: false only if no match holds both cards. */
  mayJoin(table: Table, a: number, b: number): boolean {
    const alike = this.pattern.shape === SET ? this.rank : this.pattern.sameSuit ? this.suit : null;
    return (
      alike === null ||
      alike.of(table, a) === alike.of(table, b) ||
      this.isWild(table, a) ||
      this.isWild(table, b)
    );
  }

  /** Whether all that it has read of the card holds for every card of that design, in every position. */
  goesByDesign(memory: Int32Array, card: number): boolean {
    const isSettled = (value: CardValue | null): boolean =>
      value === null || !Number.isNaN(value.settledFor(memory, card));
    return (
      this.isConstant &&
      isSettled(this.rank) &&
      isSettled(this.suit) &&
      isSettled(this.wild) &&
      isSettled(this.only)
    );
  }

  pointsFor(table: Table, size: number): number {
    return this.points[Math.min(size - this.pattern.min, this.points.length - 1)].of(table);
  }
}

/** Those with these ids, or else all, lowest first. Each use has its own, so that one can be read inside another. */
export function compileCombinations(
  ids: readonly string[] | undefined,
  scope: Scope,
  room?: number,
): CompiledCombination[] {
  return (scope.program.definition.combinations ?? []).flatMap((combination, index) =>
    ids?.length && !ids.includes(combination.id)
      ? []
      : new CompiledCombination(combination, index + 1, scope.compiler.at(`combinations.${index}`), room),
  );
}

/** Any number of cards whose attribute adds up to a total. The total may read the names of `scope`. */
export function compileSum(attribute: string, total: Expr, scope: Scope): CompiledCombination {
  const plain = { id: '', label: '', suits: 'any', suit: '', ace: 'numbered', each: 1, bomb: false } as const;
  return new CompiledCombination(
    { ...plain, shape: 'sum', min: 1, rank: attribute, total, sizes: [], points: [] },
    1,
    scope,
  );
}
