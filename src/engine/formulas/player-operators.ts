import type { Expr, TableOperators } from '../../fx/expr';
import { readsOf, type Formula } from '../../fx/formula';
import { FormulaError } from '../../fx/operators';
import { Scope } from '../compiler/scope';
import { sumOfWords, wordAt } from '../compiler/terms';
import { isProtected } from '../state/bars';
import { ALL_EVENTS, OUT, TURNS_OF } from '../state/fields';
import { Halt } from '../state/halt';
import type { Table } from '../state/table';
import { COMBINE, type Combine } from './group-operators';
import { Players, playersIn } from './players';
import { READS_ACTOR, READS_ALL, READS_TABLE } from './reads';
import { asNumber, metered } from './values';

type Run = (table: Table) => number;

export function readBy<Value>(table: Table, player: number, run: (table: Table) => Value): Value {
  const { actor } = table;
  table.actor = player;
  const value = run(table);
  table.actor = actor;
  return value;
}

/** 0 for no players. */
function combineOver(table: Table, players: number, combine: Combine, run: Run): number {
  let total = 0;
  for (let player = 0, isFirst = true; players >> player !== 0; player++) {
    if ((players & (1 << player)) === 0) continue;
    const value = readBy(table, player, run);
    total = isFirst ? value : combine(total, value);
    isFirst = false;
  }
  return total;
}

export function overPlayers(
  { players, op, value }: TableOperators['over_players'],
  scope: Scope,
): Formula<Table> {
  const readers = new Players(players, scope);
  const formula = scope.compile(value);
  const each = metered(value, asNumber(formula), scope);
  const combine = COMBINE[op];
  const reads = readers.reads | (formula.reads & ~READS_ACTOR);
  return { run: (table) => combineOver(table, readers.of(table), combine, each), type: 'number', reads };
}

const EACH_ABOVE = 8;

/** How many other players still in are level with `own`, plus EACH_ABOVE for each who is above it. */
function standing(table: Table, own: number, each: Run): number {
  const others = playersIn(table) & ~(1 << table.actor);
  let count = 0;
  for (let player = 0; others >> player !== 0; player++) {
    if ((others & (1 << player)) === 0) continue;
    const value = readBy(table, player, each);
    count += value > own ? EACH_ABOVE : value === own ? 1 : 0;
  }
  return count;
}

export function rank({ value }: TableOperators['rank'], scope: Scope): Formula<Table> {
  const each = metered(value, asNumber(scope.compile(value)), scope);
  const run: Run = (table) => 1 + Math.floor(standing(table, each(table), each) / EACH_ABOVE);
  return { run, type: 'number', reads: READS_ALL };
}

/** Tied players `split` the prizes of the places that they fill, rounding down; or `share` the best; or get `none`. */
export function award(
  { value, prizes, ties, minimum = 1 }: TableOperators['award'],
  scope: Scope,
): Formula<Table> {
  const [each, least, ...worth] = [value, minimum, ...prizes].map((expr) =>
    metered(expr, asNumber(scope.compile(expr)), scope),
  );
  const run: Run = (table) => {
    const own = each(table);
    if (own < least(table)) return 0;
    const count = standing(table, own, each);
    const above = Math.floor(count / EACH_ABOVE);
    const level = 1 + (count % EACH_ABOVE);
    if (level > 1 && ties === 'none') return 0;
    const places = ties === 'split' ? level : 1;
    let total = 0;
    for (let place = above; place < above + places && place < worth.length; place++)
      total += worth[place](table);
    return Math.floor(total / places);
  };
  return { run, type: 'number', reads: READS_ALL };
}

export function countEvents(pattern: TableOperators['count_events'], scope: Scope): Formula<Table> {
  const { layout } = scope.program;
  const counts = layout.eventCountsAt.get(JSON.stringify(pattern));
  if (counts === undefined)
    throw new FormulaError(`${scope.path}: only the game's own file can count events.`);
  if (pattern.by === undefined || pattern.by === 'all')
    return sumOfWords([wordAt(counts + ALL_EVENTS)], READS_TABLE);
  const by = new Players(pattern.by, scope);
  if (by.isActor) return sumOfWords([wordAt(counts, 1)], by.reads);
  const run: Run = (table) => {
    let total = 0;
    for (let player = 0; player < layout.players; player++) {
      if (by.includes(table, player)) total += table.memory[counts + player];
    }
    return total;
  };
  return { run, type: 'number', reads: by.reads };
}

function factOf({ fact, as = '' }: TableOperators['player_fact'], { compiler, program, path }: Scope): Run {
  if (fact === 'seat') return ({ actor }) => actor;
  if (fact === 'turns') return ({ memory, actor }) => memory[TURNS_OF + actor];
  if (fact === 'eliminated') return ({ memory, actor }) => (memory[OUT] >> actor) & 1;
  if (fact === 'protected') return (table) => Number(isProtected(table, as, table.actor));
  // Compiled on first use: the score may read an attribute that reads the score.
  let score: Run | null = null;
  const [formula, scope] = [program.definition.scoring.score, compiler.at('scoring.score')];
  return (table) => {
    if (++table.depth > 8) throw new Halt('bad_value', path, 'the score depends on itself.');
    score ??= metered(formula, asNumber(scope.compile(formula)), scope);
    const value = Math.floor(score(table));
    table.depth--;
    return program.definition.scoring.lowest_wins ? -value : value;
  };
}

export function playerFact(argument: TableOperators['player_fact'], scope: Scope): Formula<Table> {
  const players = new Players(argument.of, scope);
  const each = factOf(argument, scope);
  const includesOut = argument.fact === 'eliminated';
  const run: Run = (table) => {
    const among = includesOut ? table.layout.everyone : playersIn(table);
    return combineOver(table, players.of(table, among), COMBINE.sum, each);
  };
  return { run, type: 'number', reads: players.reads };
}

export function isPlayer({ who, among }: TableOperators['is_player'], scope: Scope): Formula<Table> {
  const [one, group] = [new Players(who, scope), new Players(among, scope)];
  const reads = readsOf([one, group]) | READS_ACTOR;
  return { run: (table) => group.includes(table, one.first(table)), type: 'boolean', reads };
}

export function atStart({ value }: { value: Expr }, scope: Scope): Formula<Table> {
  const formula = scope.compile(value);
  const each = asNumber(formula);
  const values: (number | undefined)[] = [];
  const run: Run = ({ actor, program }) => {
    if (values[actor] === undefined) {
      const opening = program.opening?.() as Table;
      opening.readAs(actor, 0);
      values[actor] = each(opening);
    }
    return values[actor];
  };
  return { run, type: 'number', reads: READS_TABLE | (formula.reads & READS_ACTOR) };
}
