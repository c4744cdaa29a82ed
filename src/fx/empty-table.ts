import jsonLogic, { type RulesLogic } from 'json-logic-js';
import type { Expr } from './expr';
import { isObject, own } from './json';
import type { Operator } from './operator';
import { TABLE_OPERATORS } from './table-operators';

jsonLogic.add_operation('floor_div', (a: number, b: number) => Math.floor(a / b));
jsonLogic.add_operation(
  'lookup',
  (index: number, table: unknown[]) => table[Math.max(0, Math.min(table.length - 1, Math.floor(index)))],
);

/** Table operators are answered first: json-logic-js would take a spec with one key for an operation. */
function answerTable(expr: unknown, players: number): unknown {
  if (Array.isArray(expr)) return expr.map((item) => answerTable(item, players));
  if (!isObject(expr)) return expr;
  const [name = '', argument] = Object.entries(expr)[0] ?? [];
  const operator = own<Operator>(TABLE_OPERATORS, name);
  if (operator) return answerTable(operator.onEmptyTable?.(argument as never, players) ?? 0, players);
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
