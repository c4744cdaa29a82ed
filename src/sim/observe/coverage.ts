import type { Match } from '../../engine/match';
import { WITNESS } from '../../game/changes/witness';

const watched = new WeakMap<Match, { wrapped: Set<string>; ran: Set<string> }>();

/**
 * Returns a set that gains each of `witnesses` when its list of effects runs in the real game. What
 * bots imagine does not count. Only those routines are slowed, by one test on their first step.
 */
export function watchScripts(match: Match, witnesses: readonly string[]): Set<string> {
  const known = watched.get(match) ?? { wrapped: new Set<string>(), ran: new Set<string>() };
  watched.set(match, known);
  const wanted = new Set(witnesses.filter((witness) => !known.wrapped.has(witness)));
  if (wanted.size === 0) return known.ran;
  const { ops, routineAt } = match.table.program;
  for (const routine of new Set(routineAt)) {
    const witness = routine && WITNESS.script(routine.raiser.id, routine.path);
    if (!wanted.has(witness)) continue;
    const first = ops[routine.entry];
    // Plain gains would be made without running any step.
    routine.gains = null;
    ops[routine.entry] = (table) => {
      if (table === match.table) known.ran.add(witness);
      return first(table);
    };
  }
  for (const witness of wanted) known.wrapped.add(witness);
  return known.ran;
}
