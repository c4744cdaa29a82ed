import type { TableOperators } from '../../fx/expr';
import type { Formula } from '../../fx/formula';
import type { Scope } from '../compiler/scope';
import { DESIGN } from '../state/fields';
import { partOf } from '../state/rows';
import type { Table } from '../state/table';
import { spend } from '../state/work';
import { overCards, READS_GROUP_SIZE } from './reads';
import { Selector } from './selection';
import { compileTopTotal, compileTotal } from './totals';
import { asNumber, CardValue, metered } from './values';

export type Combine = (total: number, value: number) => number;

export const COMBINE: Record<'sum' | 'max' | 'min', Combine> = {
  sum: (a, b) => a + b,
  max: Math.max,
  min: Math.min,
};

function countDistinct(table: Table, start: number, key: CardValue, path: string): number {
  const { picked } = table;
  let count = 0;
  for (let i = start; i < table.pickedEnd; i++) {
    const value = key.of(table, picked[i]);
    let seen = start;
    while (seen < start + count && key.of(table, picked[seen]) !== value) seen++;
    spend(table, seen - start, path);
    if (seen === start + count) picked[start + count++] = picked[i];
  }
  return count;
}

export function totalCards(argument: TableOperators['total_cards'], scope: Scope): Formula<Table> {
  const { op } = argument;
  const { path, program } = scope;
  const cards = new Selector(argument, scope);
  const value =
    op === 'distinct' ? CardValue.key(argument.value, scope) : CardValue.number(argument.value, scope);
  const otherwise = scope.compile(argument.default ?? 0);
  const reads = cards.reads | overCards(value.reads) | otherwise.reads;
  const { places, limit } = cards;
  if (program.isQuick && op === 'sum' && places && !cards.filter && !argument.default) {
    if (limit === null) return compileTotal(places, value, reads, path);
    if ((argument.pick ?? 'top') === 'top')
      return { run: compileTopTotal(places, limit, value, path), type: 'number', reads };
  }
  const ofNone = asNumber(otherwise);
  const run = (table: Table): number => {
    const start = cards.gather(table);
    if (table.pickedEnd === start) return ofNone(table);
    let total =
      op === 'distinct' ? countDistinct(table, start, value, path) : value.of(table, table.picked[start]);
    if (op !== 'distinct') {
      const combine = COMBINE[op];
      for (let i = start + 1; i < table.pickedEnd; i++)
        total = combine(total, value.of(table, table.picked[i]));
    }
    table.pickedEnd = start;
    return total;
  };
  return { run, type: 'number', reads };
}

/** The total over the groups of one design, of a value that a group's size decides. */
function sumBySize(cards: Selector, value: (table: Table) => number): (table: Table) => number {
  const bySize: number[] = [];
  const learnUpTo = (table: Table, most: number): void => {
    const { groupStart, groupEnd } = table;
    table.groupStart = 0;
    for (table.groupEnd = bySize.length; table.groupEnd <= most; table.groupEnd++) bySize.push(value(table));
    table.groupStart = groupStart;
    table.groupEnd = groupEnd;
  };
  return (table) => {
    const start = cards.gather(table);
    const { memory, picked, designCounts, pickedEnd: end } = table;
    if (end - start >= bySize.length) learnUpTo(table, end - start);
    for (let i = start; i < end; i++) designCounts[(picked[i] = memory[picked[i] + DESIGN])]++;
    let total = 0;
    for (let i = start; i < end; i++) {
      const size = designCounts[picked[i]];
      if (size > 0) total += bySize[size];
      designCounts[picked[i]] = 0;
    }
    table.pickedEnd = start;
    return total;
  };
}

export function overGroups(argument: TableOperators['over_groups'], scope: Scope): Formula<Table> {
  const cards = new Selector(argument, scope);
  const attribute = argument.attribute
    ? CardValue.key({ attribute: { name: argument.attribute } }, scope)
    : null;
  const { per } = argument;
  const keyOf = (table: Table, card: number): number =>
    attribute?.of(table, card) ?? (per ? partOf(table, card, per) : table.memory[card + DESIGN]);
  const formula = scope.compile(argument.value);
  const value = metered(argument.value, asNumber(formula), scope);
  const combine = COMBINE[argument.op ?? 'sum'];
  const reads = cards.reads | formula.reads;
  const isBySize =
    attribute === null && !per && combine === COMBINE.sum && (formula.reads & ~READS_GROUP_SIZE) === 0;
  if (isBySize && scope.program.isQuick)
    return { run: sumBySize(cards, asNumber(formula)), type: 'number', reads };

  /** Brings the cards like the one at `start` up behind it, keeping their order, and returns their end. */
  const closeRanks = (table: Table, start: number): number => {
    const { picked } = table;
    const key = keyOf(table, picked[start]);
    let end = start + 1;
    spend(table, table.pickedEnd - start, scope.path);
    for (let i = end; i < table.pickedEnd; i++) {
      const card = picked[i];
      if (keyOf(table, card) !== key) continue;
      table.workLeft -= i - end;
      for (let gap = i; gap > end; gap--) picked[gap] = picked[gap - 1];
      picked[end++] = card;
    }
    return end;
  };
  const run = (table: Table): number => {
    const { groupStart, groupEnd } = table;
    const start = cards.gather(table);
    let total = 0;
    for (let first = start; first < table.pickedEnd; first = table.groupEnd) {
      table.groupEnd = closeRanks(table, first);
      table.groupStart = first;
      total = first === start ? value(table) : combine(total, value(table));
    }
    table.pickedEnd = start;
    table.groupStart = groupStart;
    table.groupEnd = groupEnd;
    return total;
  };
  return { run, type: 'number', reads };
}
