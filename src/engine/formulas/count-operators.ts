import type { Selection, TableOperators } from '../../fx/expr';
import type { Formula } from '../../fx/formula';
import type { Scope } from '../compiler/scope';
import { BELOW, DESIGN, EMPTY_PILES, PILE_COUNT, SIZE, TOP } from '../state/fields';
import type { Table } from '../state/table';
import { Places } from './places';
import { READS_ACTOR, READS_GROUP_SIZE, READS_OWN_SIZES, READS_TABLE } from './reads';
import { Selector } from './selection';
import type { Likeness } from './sieves';
import { sumOfWords, wordAt, type TableFormula } from '../compiler/terms';
import { compileTotal, placesToScan } from './totals';

type Count = (table: Table) => number;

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

function countPassing(places: Places, verdicts: readonly number[], path: string): Count {
  return (table) => {
    const { memory } = table;
    const list = placesToScan(table, places, path);
    let count = 0;
    for (let i = 0; i < list.length; i++) {
      for (let card = memory[list[i] + TOP]; card !== 0; card = memory[card + BELOW])
        count += verdicts[memory[card + DESIGN]];
    }
    return count;
  };
}

function countAlike(places: Places, likeness: Likeness, path: string): Count {
  return (table) => {
    const list = placesToScan(table, places, path);
    let count = 0;
    likeness.markModels(table, 1);
    for (let i = 0; i < list.length; i++) {
      if (likeness.admitsPlace(table, list[i]))
        count += likeness.countFrom(table, table.memory[list[i] + TOP]);
    }
    likeness.markModels(table, 0);
    return count;
  };
}

export function countCards(selection: Selection, scope: Scope): TableFormula {
  const { path, program } = scope;
  const words = program.isQuick ? pileCounts(selection, scope) : null;
  if (words)
    return sumOfWords(
      words.map((word) => wordAt(word)),
      READS_TABLE,
    );
  if (program.isQuick && selection.cards === '$group' && selection.where == null && selection.count == null)
    return {
      run: ({ groupStart, groupEnd }) => groupEnd - groupStart,
      type: 'number',
      reads: READS_GROUP_SIZE,
    };
  const cards = new Selector(selection, scope);
  const { places, filter, verdicts, likeness, reads } = cards;
  if (program.isQuick && places && cards.isScan) {
    if (likeness) return { run: countAlike(places, likeness, path), type: 'number', reads };
    const total = filter && compileTotal(places, filter, reads, path);
    if (total)
      return verdicts && !places.mayHavePiles
        ? { ...total, run: countPassing(places, verdicts, path) }
        : total;
    const sizes = places.words(SIZE);
    const areOwn = places.zones.every((zone) => !program.layout.isShared(zone));
    if (sizes) return sumOfWords(sizes, areOwn ? READS_OWN_SIZES | READS_ACTOR : reads);
  }
  return { run: (table) => cards.count(table), type: 'number', reads };
}

/** `count_cards` above 0, stopping at the first match. */
export function hasCards(selection: Selection, scope: Scope): Formula<Table> | null {
  const { path } = scope;
  const { places, filter, verdicts, likeness, reads } = new Selector(selection, scope);
  if (places === null || filter === null || likeness !== null || places.mayHavePiles) return null;
  const byFilter = (table: Table): boolean =>
    placesToScan(table, places, path).some(
      (place) => filter.firstFrom(table, table.memory[place + TOP]) !== 0,
    );
  if (verdicts === null) return { run: byFilter, type: 'boolean', reads };
  const run = (table: Table): boolean => {
    const { memory } = table;
    const list = placesToScan(table, places, path);
    for (let i = 0; i < list.length; i++) {
      for (let card = memory[list[i] + TOP]; card !== 0; card = memory[card + BELOW])
        if (verdicts[memory[card + DESIGN]] === 1) return true;
    }
    return false;
  };
  return { run, type: 'boolean', reads };
}

export function emptyPiles({ zone }: TableOperators['empty_piles'], scope: Scope): Formula<Table> {
  const places = new Places([zone], 'player', scope);
  const words = scope.program.isQuick ? places.words(EMPTY_PILES) : null;
  if (words) return sumOfWords(words, places.reads);
  const run = (table: Table): number => {
    const list = places.of(table);
    return list.length === 0 ? 0 : table.memory[list[0] + EMPTY_PILES];
  };
  return { run, type: 'number', reads: places.reads };
}
