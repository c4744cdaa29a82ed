import { isKeyed } from '../../fx/fields';
import { own } from '../../fx/json';
import type { Draft } from '../../game/draft';
import { asObject } from '../../game/edits/keys';
import { scopeOf } from '../../game/formula-text/scope';
import { FormulaError, parseSyntax, refuse, type Syntax } from '../../game/formula-text/syntax';
import { FORMAT_VERSION } from '../../game/migrations';
import { errorAt, type Problem } from '../../game/problems';
import { GameReader, isNamedList, isNull, object, outline, type ObjectSyntax } from '../typed-values';
import { ANSWER_FIELDS } from './format';
import { withStandardDecks } from './standard-decks';
import type { Statement } from './statements';

/** A list of phases, endings or combinations is kept by id, so that a later statement can name one. */
function byId(node: Syntax): Syntax {
  if (node.kind !== 'list') return node;
  return object(
    node.items.map((item) => {
      const id = asObject(outline(item)).id;
      return [typeof id === 'string' ? id : refuse('Each entry needs an id.'), item];
    }),
  );
}

function put(root: ObjectSyntax, keys: string[], value: Syntax): void {
  const holder = keys.slice(0, -1).reduce((outer, key) => {
    const inner = outer.named.get(key) ?? object();
    if (inner.kind !== 'object')
      refuse(`A path cannot lead into “${key}”, which is no {…}. Give all of it again.`);
    outer.named.set(key, inner);
    return inner;
  }, root);
  if (isNull(value)) holder.named.delete(keys[keys.length - 1]);
  else holder.named.set(keys[keys.length - 1], value);
}

/** The game that some statements describe, without the parts that could not be read. Problems have the statements' paths. */
export function readGame(statements: readonly Statement[]): { draft: Draft; problems: Problem[] } {
  const root = object();
  const problems: Problem[] = [];
  for (const { path, text } of statements) {
    const keys = path.split('.');
    const section = own(ANSWER_FIELDS, keys[0]);
    try {
      const value = parseSyntax(text);
      put(root, keys, keys.length === 1 && isNamedList(section) ? byId(value) : value);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      problems.push(errorAt(path, error.message));
      // The entry still has its name, so that one slip does not make every mention of it a mistake.
      if (
        keys.length === 2 &&
        section &&
        (isKeyed(section) || isNamedList(section)) &&
        (root.named.get(keys[0])?.kind ?? 'object') === 'object'
      )
        put(root, keys, object());
    }
  }
  const names = withStandardDecks(asObject(outline(root))).draft;
  const reader = new GameReader();
  const made = withStandardDecks(reader.group(root, ANSWER_FIELDS, scopeOf(names)));
  const deckProblems = made.problems.filter(({ path }) => !problems.some((other) => other.path === path));
  return {
    // Without its own verbs, a game would get the built-in ones.
    draft: {
      format_version: FORMAT_VERSION,
      ...made.draft,
      action_definitions: made.draft.action_definitions ?? {},
    },
    problems: [...problems, ...deckProblems, ...reader.problems],
  };
}
