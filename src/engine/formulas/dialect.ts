import { compileFormula, type Dialect } from '../../fx/compile';
import type { Expr, Selection, TableOperators } from '../../fx/expr';
import { constant, type Formula } from '../../fx/formula';
import { COMBINATION_COMPILERS } from '../combinations/operators';
import type { Compilers } from '../compiler/compiler';
import { StepScope, type Scope } from '../compiler/scope';
import { keepShape, sumOfWords, wordAt, type TableFormula } from '../compiler/terms';
import { ROUND, TURN } from '../state/fields';
import { divisionByZero } from '../state/halt';
import { setupConstant } from '../state/survey';
import type { Table } from '../state/table';
import { meterIfLarge } from './cost';
import { countCards, emptyPiles, hasCards } from './count-operators';
import { countPlayers, playersIn } from './players';
import { READS_ACTOR, READS_TABLE } from './reads';
import { PLAY_COMPILERS } from './play-operators';
import { ROW_COMPILERS } from './row-operators';
import * as cardOperators from './card-operators';
import * as groupOperators from './group-operators';
import * as playerOperators from './player-operators';
import { mayPlayToTrick, trickIsComplete, winsTrick } from './trick-operators';

const COMPILERS: Compilers<Exclude<keyof TableOperators, 'by_player_count'>> = {
  attribute: cardOperators.attribute,
  tracker: cardOperators.tracker,
  has_tag: cardOperators.hasTag,
  is_design: cardOperators.isDesign,
  in_zone: cardOperators.inZone,
  matches: cardOperators.matches,
  shares_tag: cardOperators.sharesTag,
  count_cards: countCards,
  total_cards: groupOperators.totalCards,
  over_groups: groupOperators.overGroups,
  empty_piles: emptyPiles,
  over_players: playerOperators.overPlayers,
  rank: playerOperators.rank,
  award: playerOperators.award,
  count_events: playerOperators.countEvents,
  player_fact: playerOperators.playerFact,
  is_player: playerOperators.isPlayer,
  ...ROW_COMPILERS,
  ...PLAY_COMPILERS,
  at_start: playerOperators.atStart,
  may_play_to_trick: mayPlayToTrick,
  wins_trick: winsTrick,
  trick_is_complete: trickIsComplete,
  ...COMBINATION_COMPILERS,
};

const ofTable = (run: (table: Table) => number): TableFormula => ({
  run,
  type: 'number',
  reads: READS_TABLE,
});

const VARIABLES = new Map<string, () => TableFormula>([
  ['players_left', () => ofTable((table) => countPlayers(playersIn(table)))],
  ['turn', () => sumOfWords([wordAt(TURN)], READS_TABLE)],
  ['round', () => sumOfWords([wordAt(ROUND)], READS_TABLE)],
  ['amount', () => ofTable(({ amount }) => amount)],
  [
    'progress',
    () => ({ ...ofTable(({ progress }) => progress), terms: [{ weight: 0, perProgress: 1, of: null }] }),
  ],
]);

function variable(path: string, scope: Scope): Formula<Table> {
  const known = VARIABLES.get(path);
  if (known) return known();
  const binding = scope.find(path.replace(/^results\./, ''));
  if (!binding) return constant(0);
  const { kind, slot } = binding;
  if (scope instanceof StepScope) scope.routine.usesFrame = true;
  const reads = READS_TABLE | READS_ACTOR;
  if (kind === 'cards' || kind === 'number')
    return sumOfWords([wordAt(kind === 'cards' ? slot + 1 : slot, 0, 1)], reads);
  return { run: ({ memory, frame }) => Number(memory[frame + slot] !== 0), type: 'number', reads };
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
export function compileExpr(expr: Expr, scope: Scope): TableFormula {
  const { definition, setup, isQuick } = scope.program;
  const dialect: Dialect<Table> = (operator, argument) => {
    const fixed = setupConstant(definition, setup, operator, argument);
    if (fixed !== undefined) return compileExpr(fixed, scope);
    const first: unknown = Array.isArray(argument) ? argument[0] : argument;
    if (operator === 'var') return variable(String(first), scope);
    const wanted = isQuick ? askedForAny(operator, argument) : undefined;
    if (wanted) return hasCards(wanted, scope);

    return Object.hasOwn(COMPILERS, operator)
      ? COMPILERS[operator as keyof typeof COMPILERS](first as never, scope)
      : null;
  };
  dialect.refine = keepShape;
  dialect.isGeneral = !isQuick;
  dialect.divisionByZero = () => divisionByZero(scope.path);
  return meterIfLarge(expr, compileFormula(expr, dialect), scope.path);
}
