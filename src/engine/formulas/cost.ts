import { sizeOf } from '../../fx/check';
import type { Formula } from '../../fx/formula';
import { LIST_OPERATORS } from '../../fx/operators';
import type { Table } from '../state/table';
import { spend } from '../state/work';
import { READS_DESIGN } from './reads';

/** What one evaluation costs: about a unit for each operator. A filter or value read on each card is paid for there. */
export function costOf(expr: unknown): number {
  if (typeof expr !== 'object' || expr === null) return 0;
  const { where, value, ...rest } = expr as Record<string, unknown>;
  const own = Array.isArray(expr) ? 0 : 1;
  return Object.entries(rest).reduce((cost, [key, part]) => {
    const isLoop = (LIST_OPERATORS as readonly string[]).includes(key) && Array.isArray(part);
    return cost + costOf(part) * (isLoop ? sizeOf(part[0], Infinity) : 1);
  }, own);
}

/** Smaller formulas are covered by the step that reads them. */
const LARGE_FORMULA = 200;

export function meterIfLarge<Kind extends Formula<Table>>(expr: unknown, formula: Kind, path: string): Kind {
  const cost = formula.reads === 0 || formula.reads === READS_DESIGN ? 0 : costOf(expr);
  if (cost < LARGE_FORMULA) return formula;
  const run = (table: Table): unknown => {
    spend(table, cost, path);
    return formula.run(table);
  };
  return { ...formula, run };
}
