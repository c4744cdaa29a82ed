import type { Selection, TableOperators } from '../../fx/expr';
import type { Formula } from '../../fx/formula';
import type { Scope } from '../scope';
import { BELOW, DESIGN, EMPTY_PILES, PILE_COUNT, TOP } from '../state/fields';
import type { Table } from '../state/table';
import { compileIn } from './dialect';
import { Places } from './places';
import { overCards, READS_TABLE } from './reads';
import { Selector } from './selection';
import { asNumber, CardValue } from './values';
import { compileTotal } from './totals';

export type Combine = (total: number, value: number) => number;

export const COMBINE: Record<'sum' | 'max' | 'min', Combine> = {
  sum: (a, b) => a + b,
  max: Math.max,
  min: Math.min,
};

/** The words that count the cards asked for, when those are whole piles of shared zones. */
function pileCounts({ zones, cards, where, count }: Selection, { program }: Scope): number[] | null {
  const test = (where as { is_design?: TableOperators['is_design'] } | null | undefined)?.is_design;
  if (!zones || cards || count != null || !test?.designs || (test.of ?? '$card') !== '$card') return null;
  const { layout, definition } = program;
  const indices = zones.map((id) => program.indexOf('zones', id));
  if (!indices.every((zone) => zone >= 0 && definition.zones[zone].piles && layout.isShared(zone)))
    return null;
  const offsets = [...new Set(test.designs)]
    .map((id) => layout.pileOffset[program.indexOf('cards', id)])
    .filter((offset) => offset >= 0);
  return indices.flatMap((zone) =>
    offsets.map((offset) => layout.pilesOf[layout.placeOf(zone, 0)] + offset + PILE_COUNT),
  );
}

export function countCards(selection: Selection, scope: Scope): Formula<Table> {
  const words = pileCounts(selection, scope);
  if (words) {
    const run = ({ memory }: Table): number => {
      let total = 0;
      for (let i = 0; i < words.length; i++) total += memory[words[i]];
      return total;
    };
    return { run, type: 'number', reads: READS_TABLE };
  }
  const cards = new Selector(selection, scope);
  const { places, filter } = cards;
  const run =
    places && filter && cards.isScan
      ? compileTotal(places, filter, scope)
      : (table: Table) => cards.count(table);
  return { run, type: 'number', reads: cards.reads };
}

/** `count_cards` above 0, stopping at the first match. */
export function hasCards(selection: Selection, scope: Scope): Formula<Table> | null {
  const { places, filter, reads } = new Selector(selection, scope);
  const inPiles = selection.zones?.some(
    (id) => scope.program.definition.zones[scope.program.indexOf('zones', id)]?.piles ?? true,
  );
  if (places === null || filter === null || inPiles) return null;
  const run = (table: Table): boolean => {
    const { memory } = table;
    const list = places.of(table);
    for (let i = 0; i < list.length; i++) {
      for (let card = memory[list[i] + TOP]; card !== 0; card = memory[card + BELOW])
        if (filter.of(table, card) !== 0) return true;
    }
    return false;
  };
  return { run, type: 'boolean', reads };
}

function countDistinct(table: Table, start: number, key: CardValue): number {
  const { picked } = table;
  let count = 0;
  for (let i = start; i < table.pickedEnd; i++) {
    const value = key.of(table, picked[i]);
    let seen = start;
    while (seen < start + count && key.of(table, picked[seen]) !== value) seen++;
    if (seen === start + count) picked[start + count++] = picked[i];
  }
  return count;
}

export function totalCards(argument: TableOperators['total_cards'], scope: Scope): Formula<Table> {
  const { op } = argument;
  const cards = new Selector(argument, scope);
  const value =
    op === 'distinct' ? CardValue.key(argument.value, scope) : CardValue.number(argument.value, scope);
  const otherwise = compileIn(argument.default ?? 0, scope);
  const reads = cards.reads | overCards(value.reads) | otherwise.reads;
  const { places } = cards;
  if (op === 'sum' && places && cards.isScan && !cards.filter && !argument.default) {
    return { run: compileTotal(places, value, scope), type: 'number', reads };
  }
  const ofNone = asNumber(otherwise);
  const run = (table: Table): number => {
    const start = cards.gather(table);
    if (table.pickedEnd === start) return ofNone(table);
    let total = op === 'distinct' ? countDistinct(table, start, value) : value.of(table, table.picked[start]);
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

export function overGroups(argument: TableOperators['over_groups'], scope: Scope): Formula<Table> {
  const cards = new Selector(argument, scope);
  const attribute = argument.attribute
    ? CardValue.key({ attribute: { name: argument.attribute } }, scope)
    : null;
  const keyOf = (table: Table, card: number): number =>
    attribute?.of(table, card) ?? table.memory[card + DESIGN];
  const formula = compileIn(argument.value, scope);
  const value = asNumber(formula);
  const combine = COMBINE[argument.op ?? 'sum'];

  /** Brings the cards like the one at `start` up behind it, keeping their order, and returns their end. */
  const closeRanks = (table: Table, start: number): number => {
    const { picked } = table;
    const key = keyOf(table, picked[start]);
    let end = start + 1;
    for (let i = end; i < table.pickedEnd; i++) {
      const card = picked[i];
      if (keyOf(table, card) !== key) continue;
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
  return { run, type: 'number', reads: cards.reads | formula.reads };
}

export function emptyPiles({ zone }: TableOperators['empty_piles'], scope: Scope): Formula<Table> {
  const places = new Places([zone], 'player', scope);
  const run = (table: Table): number => {
    const list = places.of(table);
    return list.length === 0 ? 0 : table.memory[list[0] + EMPTY_PILES];
  };
  return { run, type: 'number', reads: places.reads };
}
