import { BELOW, DESIGN, PILE_COUNT, SIZE, TOP } from '../state/fields';
import { HAS_PILES } from '../state/layout';
import { nextPile, pileOf } from '../state/lists';
import type { Table } from '../state/table';
import { spend } from '../state/work';
import type { Places } from './places';
import { READS_DESIGN } from './reads';
import { once, type TableFormula } from '../compiler/terms';
import type { Amount, CardValue } from './values';

/** The places, with a look at each of their cards counted as work. */
export function placesToScan(table: Table, places: Places, path: string): readonly number[] {
  const list = places.of(table);
  let cards = 1;
  for (let i = 0; i < list.length; i++) cards += table.memory[list[i] + SIZE];
  spend(table, cards, path);
  return list;
}

function sumOver(table: Table, place: number, value: CardValue): number {
  const { memory } = table;
  let card = memory[place + TOP];
  if (card === 0) return 0;
  if ((table.layout.traitsOf[place] & HAS_PILES) === 0) return value.sumFrom(table, card);
  let total = 0;
  while (card !== 0) {
    const each = value.of(table, card);
    const pile = pileOf(table, place, memory[card + DESIGN]);
    const isWhole = value.isSettled(table, card);
    total += isWhole ? each * memory[pile + PILE_COUNT] : each;
    card = isWhole ? nextPile(table, card) : memory[card + BELOW];
  }
  return total;
}

/** The total of a value over every card of some places. */
export function compileTotal(places: Places, value: CardValue, reads: number, path: string): TableFormula {
  const run = (table: Table): number => {
    const list = placesToScan(table, places, path);
    let total = 0;
    for (let i = 0; i < list.length; i++) total += sumOver(table, list[i], value);
    return total;
  };
  const { zones } = places;
  const isPlain = places.byActor !== null && !places.mayHavePiles && (value.reads & ~READS_DESIGN) === 0;
  return { run, type: 'number', reads, terms: isPlain ? [once({ kind: 'total', zones, value })] : undefined };
}

/** The total of a value over the first cards of some places. */
export function compileTopTotal(
  places: Places,
  limit: Amount,
  value: CardValue,
  path: string,
): (table: Table) => number {
  return (table) => {
    let left = limit.of(table);
    if (left <= 0) return 0;
    const { memory } = table;
    const list = placesToScan(table, places, path);
    let total = 0;
    for (let i = 0; i < list.length; i++) {
      for (let card = memory[list[i] + TOP]; card !== 0 && left > 0; card = memory[card + BELOW], left--)
        total += value.of(table, card);
    }
    return total;
  };
}
