import { compileFormula } from '../../fx/compile';
import type { Expr, Selection, TableOperators } from '../../fx/expr';
import { constant, type Formula } from '../../fx/formula';
import type { Scope } from '../scope';
import { ROUND, TURN } from '../state/fields';
import type { Table } from '../state/table';
import { setupConstant } from '../survey';
import * as cardOperators from './card-operators';
import * as groupOperators from './group-operators';
import * as playerOperators from './player-operators';
import { countPlayers, playersIn } from './players';
import { READS_ACTOR, READS_TABLE } from './reads';

type Operators = Omit<TableOperators, 'by_player_count'> & { at_start: { value: Expr } };
type Compilers = { [Name in keyof Operators]: (argument: Operators[Name], scope: Scope) => Formula<Table> };

/** A function, because these modules and this one import each other. */
const compilers = (): Compilers => ({
  attribute: cardOperators.attribute,
  tracker: cardOperators.tracker,
  has_tag: cardOperators.hasTag,
  is_design: cardOperators.isDesign,
  in_zone: cardOperators.inZone,
  matches: cardOperators.matches,
  shares_tag: cardOperators.sharesTag,
  count_cards: groupOperators.countCards,
  total_cards: groupOperators.totalCards,
  over_groups: groupOperators.overGroups,
  empty_piles: groupOperators.emptyPiles,
  over_players: playerOperators.overPlayers,
  rank: playerOperators.rank,
  award: playerOperators.award,
  count_events: playerOperators.countEvents,
  player_fact: playerOperators.playerFact,
  is_player: playerOperators.isPlayer,
  at_start: playerOperators.atStart,
});

const VARIABLES = new Map<string, (table: Table) => number>([
  ['players_left', (table) => countPlayers(playersIn(table))],
  ['turn', ({ memory }) => memory[TURN]],
  ['round', ({ memory }) => memory[ROUND]],
  ['amount', ({ amount }) => amount],
  ['progress', ({ progress }) => progress],
]);

function variable(path: string, scope: Scope): Formula<Table> {
  const run = VARIABLES.get(path);
  if (run) return { run, type: 'number', reads: READS_TABLE };
  const binding = scope.find(path.replace(/^results\./, ''));
  if (!binding) return constant(0);
  const { kind, slot } = binding;
  const word = kind === 'cards' ? slot + 1 : slot;
  const isCount = kind === 'cards' || kind === 'number';
  return {
    run: ({ memory, frame }) => (isCount ? memory[frame + word] : Number(memory[frame + word] !== 0)),
    type: 'number',
    reads: READS_TABLE | READS_ACTOR,
  };
}

/** The selection of a comparison that only asks whether there is a matching card. */
function askedForAny(operator: string, argument: unknown): Selection | undefined {
  if (!Array.isArray(argument) || argument.length !== 2) return undefined;
  const [counted, bound] = argument as [{ count_cards?: Selection } | null, unknown];
  const asksForOne = (operator === '>' && bound === 0) || (operator === '>=' && bound === 1);
  const selection = asksForOne && Object.keys(counted ?? {}).length === 1 ? counted?.count_cards : undefined;
  return selection?.zones && selection.where != null && selection.count == null ? selection : undefined;
}

/** Compiles a formula of a game, with the setup's player count and options folded in. */
export function compileIn(expr: Expr, scope: Scope): Formula<Table> {
  const { definition, setup } = scope.program;
  return compileFormula<Table>(expr, (operator, argument) => {
    const fixed = setupConstant(definition, setup, operator, argument);
    if (fixed !== undefined) return compileIn(fixed, scope);
    const first: unknown = Array.isArray(argument) ? argument[0] : argument;
    if (operator === 'var') return variable(String(first), scope);
    const wanted = askedForAny(operator, argument);
    if (wanted) return groupOperators.hasCards(wanted, scope);
    const table = compilers();
    return Object.hasOwn(table, operator) ? table[operator as keyof Compilers](first as never, scope) : null;
  });
}
