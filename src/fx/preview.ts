import { checkExpr } from './check';
import { looseContext, type Mistake } from './context';
import { evaluateOnEmptyTable } from './empty-table';
import type { Expr } from './expr';
import { MAX_NESTING, findTooDeep } from './json';
import { readValue } from './value';

const PREVIEW_PLAYER_COUNTS = [2, 3, 4] as const;

export type PreviewAnswer =
  | { success: true; preview: Record<string, unknown>; compiled: Expr; note: string }
  | { success: false; error: string };

const NOTE =
  'Zones are empty in preview: formulas that count cards show 0 here, as do trackers and options. In a game they read the real table.';

/** Compiles a value in any spelling, and works it out for 2, 3 and 4 players. */
export function previewValue(value: unknown): PreviewAnswer {
  if (findTooDeep(value)) {
    return {
      success: false,
      error: `This formula is nested too deeply; the limit is ${MAX_NESTING} levels.`,
    };
  }
  const errors: Mistake[] = [];
  const context = looseContext(errors);
  const compiled = readValue(value, '', context).value ?? null;
  if (errors.length === 0) checkExpr(compiled, { context, path: '' });
  const [first] = errors;
  if (first) return { success: false, error: first.path ? `${first.path}: ${first.message}` : first.message };

  const preview: Record<string, unknown> = {};
  for (const players of PREVIEW_PLAYER_COUNTS) {
    let result: unknown;
    try {
      result = evaluateOnEmptyTable(compiled, players);
    } catch {
      return {
        success: false,
        error: `This formula cannot be worked out with ${players} players: an operator has the wrong kind of argument.`,
      };
    }
    if (typeof result === 'number' && !Number.isFinite(result)) {
      return {
        success: false,
        error: `With ${players} players and an empty table this gives ${result}: it divides by zero, or does arithmetic on text.`,
      };
    }
    preview[players] = result === 0 ? 0 : (result ?? null);
  }
  return { success: true, preview, compiled, note: NOTE };
}
