import { isObject, own } from '../../fx/json';
import { compileGame } from '../../game/compile';
import { readDraft, type Draft } from '../../game/draft';
import { asObject, asText, getAt, isWithin } from '../../game/edits/keys';
import type { Problem } from '../../game/problems';
import { isNamedList } from '../typed-values';
import { ANSWER_FIELDS } from './format';
import { knockoutProblems } from './knockouts';
import { readGame } from './read';
import type { Statement } from './statements';
import { tryOut, type Trials } from './trials';

/** What the statements so far come to. */
export interface Examination {
  draft: Draft;
  /** All of it was read, and the check found no error. */
  isPlayable: boolean;
  /** Errors first, with paths as the statements have them. */
  problems: Problem[];
  trials?: Omit<Trials, 'problems'>;
}

/** `phases.0.on_enter.1.authored.params.count` was written as `phases.main.on_enter.1.draw().count`. */
function writtenPath(draft: Draft, path: string): string {
  const keys = path.split('.');
  const written = keys.flatMap((key, depth) => {
    const part = getAt(draft, keys.slice(0, depth + 1));
    if (depth === 1 && isNamedList(own(ANSWER_FIELDS, keys[0]))) return asText(asObject(part).id) || key;
    if (key === 'authored' && isObject(part)) return `${asText(part.preset).replace(/^own:/, '')}()`;
    return keys[depth - 1] === 'authored' ? [] : key;
  });
  return written.join('.');
}

/** Reads the statements, checks the game, and plays it if it can be played. */
export function examine(statements: readonly Statement[]): Examination {
  const { draft, problems: unread } = readGame(statements);
  const file = readDraft(draft);
  if (!file.ok) return { draft: {}, isPlayable: false, problems: [...unread, file.problem] };
  const { definition, problems } = compileGame(draft);
  const asWritten = (problem: Problem): Problem => ({ ...problem, path: writtenPath(draft, problem.path) });
  if (unread.length > 0) {
    // What is missing from an entry that was not read whole is no further mistake.
    const broken = unread.map(({ path }) => path.split('.', 2).join('.'));
    const others = problems
      .map(asWritten)
      .filter(({ severity, path }) => severity === 'error' && !broken.some((entry) => isWithin(path, entry)));
    return { draft, isPlayable: false, problems: [...unread, ...others] };
  }
  if (!definition) return { draft, isPlayable: false, problems: problems.map(asWritten) };
  const { problems: met, ...trials } = tryOut(definition);
  const all = [...problems, ...knockoutProblems(draft, definition), ...met];
  return { draft, isPlayable: true, problems: all.map(asWritten), trials };
}
