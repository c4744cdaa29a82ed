import jsonLogic, { type RulesLogic } from 'json-logic-js';
import type { Expr, TableOperators } from './expr';
import { isObject, own } from './json';

jsonLogic.add_operation('floor_div', (a: number, b: number) => Math.floor(a / b));
jsonLogic.add_operation(
  'lookup',
  (index: number, table: unknown[]) => table[Math.max(0, Math.min(table.length - 1, Math.floor(index)))],
);

function headCount(who: string, players: number): number {
  if (who === 'all') return players;
  return who === 'opponents' || who === 'others' ? players - 1 : 1;
}

type Answers = { [Name in keyof TableOperators]: (spec: TableOperators[Name], players: number) => Expr };

/** What each operator gives when there are no cards and every tracker is 0. */
const ANSWERS: Answers = {
  by_player_count: (spec, players) => spec.map[players] ?? spec.default ?? 0,
  count_cards: () => 0,
  total_cards: (spec) => spec.default ?? 0,
  over_groups: () => 0,
  over_players: (spec, players) => ({
    '*': [{ '-': [spec.value, 0] }, spec.op === 'sum' ? headCount(spec.players, players) : 1],
  }),
  rank: () => 1,
  award: (spec, players) => {
    const split = { floor_div: [{ '+': spec.prizes.slice(0, players) }, players] };
    const first = spec.prizes[0] ?? 0;
    const tied = players === 1 ? first : { split, share: first, none: 0 }[spec.ties];
    return { if: [{ '>=': [spec.value, spec.minimum ?? 1] }, tied, 0] };
  },
  attribute: () => 0,
  tracker: () => 0,
  has_tag: () => false,
  is_design: () => false,
  in_zone: () => false,
  matches: () => false,
  shares_tag: () => false,
  empty_piles: () => 0,
  count_events: () => 0,
  player_fact: () => 0,
  is_player: (spec) => spec.among === 'all' || spec.among === spec.who,
};

/** Table operators are answered first: json-logic-js would take a spec with one key for an operation. */
function answerTable(expr: unknown, players: number): unknown {
  if (Array.isArray(expr)) return expr.map((item) => answerTable(item, players));
  if (!isObject(expr)) return expr;
  const [name = '', argument] = Object.entries(expr)[0] ?? [];
  const answer = own(ANSWERS as Record<string, (spec: never, players: number) => Expr>, name);
  if (answer) return answerTable(answer(argument as never, players), players);
  if (name === 'var' && typeof argument === 'string' && /^(options|results)\./.test(argument)) {
    return { var: [argument, 0] };
  }
  return { [name]: answerTable(argument, players) };
}

/** Runs a checked formula on json-logic-js, on the first turn of a game with nothing on the table. */
export function evaluateOnEmptyTable(
  expr: Expr,
  players: number,
  options: Record<string, number> = {},
): unknown {
  if (typeof expr !== 'object') return expr;
  const data = { players, players_left: players, turn: 1, round: 1, amount: 0, progress: 0, options };
  return jsonLogic.apply(answerTable(expr, players) as RulesLogic, data);
}
