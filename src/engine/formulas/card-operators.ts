import type { Cards, Expr, TableOperators } from '../../fx/expr';
import type { Formula } from '../../fx/formula';
import type { Scope } from '../compiler/scope';
import { DESIGN, PLACE } from '../state/fields';
import type { Table } from '../state/table';
import { spend } from '../state/work';
import { attributeOf } from './attributes';
import { CardRef } from './card-ref';
import { Players } from './players';
import { READS_ALL, READS_DESIGN, READS_TABLE } from './reads';
import { Selector } from './selection';
import { CardValue } from './values';
import { TagSet } from './tags';
import { sumOfWords, wordAt } from '../compiler/terms';

/** A formula about the first card of `of`. `reads` is what `read` needs beyond that card's design. */
export function aboutCard(
  of: Cards | undefined,
  scope: Scope,
  type: Formula<Table>['type'],
  reads: number,
  read: (table: Table, card: number) => unknown,
): Formula<Table> {
  const nothing = type === 'boolean' ? false : 0;
  if (of === undefined || of === '$card') {
    return {
      run: (table) => (table.card === 0 ? nothing : read(table, table.card)),
      type,
      reads: reads | READS_DESIGN,
    };
  }
  const cards = typeof of === 'string' ? new CardRef(of, scope) : new Selector(of, scope);
  const run = (table: Table): unknown => {
    const card = cards.first(table);
    return card === 0 ? nothing : read(table, card);
  };
  return { run, type, reads: reads | (cards instanceof Selector ? cards.reads : READS_ALL) };
}

export function attribute({ name, of }: TableOperators['attribute'], scope: Scope): Formula<Table> {
  const values = attributeOf(scope.compiler, name);
  const type = values.isNumeric ? 'number' : 'any';
  return aboutCard(of, scope, type, values.isModified ? READS_TABLE : 0, (table, card) =>
    values.of(table, card),
  );
}

export function tracker({ id, owner, of }: TableOperators['tracker'], scope: Scope): Formula<Table> {
  const counter = scope.program.counter(id);
  const word = counter.wordOf(0, 0);
  if (counter.onCards)
    return aboutCard(of, scope, 'number', READS_TABLE, ({ memory }, card) => memory[card + word]);
  if (!counter.perPlayer) return sumOfWords([wordAt(word)], READS_TABLE);
  const owners = new Players(owner, scope);
  if (owners.isActor && scope.program.isQuick) return sumOfWords([wordAt(word, 1)], owners.reads);
  const sum = (table: Table): number => {
    let total = 0;
    for (let rest = owners.of(table), player = 0; rest !== 0; rest >>= 1, player++) {
      if (rest & 1) total += table.memory[word + player];
    }
    return total;
  };
  return { run: sum, type: 'number', reads: owners.reads };
}

export function hasTag({ tags, of }: TableOperators['has_tag'], scope: Scope): Formula<Table> {
  const sets = TagSet.covering(scope.program, tags);
  const reads = sets.some(({ isMarkable }) => isMarkable) ? READS_TABLE : 0;
  const [only] = sets;
  if (scope.program.isQuick && sets.length === 1 && of === undefined) {
    const run = (table: Table): boolean => table.card !== 0 && only.on(table, table.card) !== 0;
    return { run, type: 'boolean', reads: reads | READS_DESIGN };
  }
  return aboutCard(of, scope, 'boolean', reads, (table, card) =>
    sets.some((set) => set.on(table, card) !== 0),
  );
}

export function isDesign({ designs, of }: TableOperators['is_design'], scope: Scope): Formula<Table> {
  const wanted = new Set(designs.map((id) => scope.program.indexOf('cards', id)));
  return aboutCard(of, scope, 'boolean', 0, ({ memory }, card) => wanted.has(memory[card + DESIGN]));
}

export function inZone({ zones, of }: TableOperators['in_zone'], scope: Scope): Formula<Table> {
  const wanted = scope.program.zoneTable(zones);
  const slots = zones.flatMap((id) =>
    scope.find(id)?.kind === 'zone' && id.startsWith('$') ? [scope.find(id)?.slot ?? 0] : [],
  );
  return aboutCard(of, scope, 'boolean', READS_TABLE, ({ memory, layout, frame }, card) => {
    const place = memory[card + PLACE];
    for (const slot of slots) if (memory[frame + slot] === place) return true;
    return wanted[layout.zoneOf[place]] === 1;
  });
}

/** Whether the card relates so to any of `others`. */
export function relatesToAny(
  { of, cards }: { of?: Cards; cards: Cards },
  scope: Scope,
  relates: (table: Table, card: number, other: number) => boolean,
): Formula<Table> {
  const others = new Selector(cards, scope);
  return aboutCard(of, scope, 'boolean', others.reads, (table, card) => {
    const start = others.gather(table);
    let found = false;
    for (let i = start; i < table.pickedEnd && !found; i++) found = relates(table, card, table.picked[i]);
    table.pickedEnd = start;
    return found;
  });
}

export function matches(argument: TableOperators['matches'], scope: Scope): Formula<Table> {
  if (argument.by === 'card') return relatesToAny(argument, scope, (_, card, other) => card === other);
  const isQuick = scope.program.isQuick && (argument.of ?? '$card') === '$card';
  const named = isQuick && typeof argument.cards === 'string' ? new CardRef(argument.cards, scope) : null;
  if (named !== null && argument.by === 'design') {
    const run = (table: Table): boolean =>
      table.card !== 0 && named.hasDesign(table, table.memory[table.card + DESIGN]);
    return { run, type: 'boolean', reads: READS_ALL };
  }
  if (argument.by === 'design') {
    return relatesToAny(
      argument,
      scope,
      ({ memory }, card, other) => memory[card + DESIGN] === memory[other + DESIGN],
    );
  }
  const key = CardValue.key({ attribute: { name: argument.attribute as Expr } }, scope);
  if (named?.isList === false) {
    const run = (table: Table): boolean => {
      const { card } = table;
      if (card === 0) return false;
      const model = named.first(table);
      spend(table, model === 0 ? 1 : 2, scope.path);
      return model !== 0 && key.of(table, card) === key.of(table, model);
    };
    return { run, type: 'boolean', reads: READS_ALL };
  }
  return relatesToAny(argument, scope, (table, card, other) => key.of(table, card) === key.of(table, other));
}

export function sharesTag(
  { cards, tags, wildcard, of }: TableOperators['shares_tag'],
  scope: Scope,
): Formula<Table> {
  const sets = TagSet.covering(scope.program, tags);
  const wild = wildcard ? TagSet.covering(scope.program, [wildcard])[0] : null;
  const others = new Selector(cards, scope);
  return aboutCard(of, scope, 'boolean', others.reads, (table, card) => {
    let found = false;
    for (let set = 0; set < sets.length && !found; set++) {
      const own = sets[set].on(table, card);
      if (own === 0) continue;
      const start = others.gather(table);
      for (let i = start; i < table.pickedEnd && !found; i++) {
        const other = table.picked[i];
        found =
          other !== card &&
          ((sets[set].on(table, other) & own) !== 0 || (wild !== null && wild.on(table, other) !== 0));
      }
      table.pickedEnd = start;
    }
    return found;
  });
}
