import type { Problem } from '../../game/problems';

/** The parts of a ƒx value or an effect that have no field of their own. */
const INNER_PART = /\.(expr|authored(\.(preset|params|level|value))?)$/;

/** Problems by each path that they are at or under. */
export function indexProblems(problems: readonly Problem[]): Map<string, Problem[]> {
  const index = new Map<string, Problem[]>();
  for (const problem of problems) {
    let path = '';
    for (const key of problem.path.split('.')) {
      path = path ? `${path}.${key}` : key;
      const listed = index.get(path);
      if (listed) listed.push(problem);
      else index.set(path, [problem]);
    }
  }
  return index;
}

export const belongsTo = (problem: Problem, path: string): boolean =>
  problem.path.replace(INNER_PART, '') === path;
