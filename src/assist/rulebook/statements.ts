import { asObject, asText, isWithin } from '../../game/edits/keys';
import { AssistFailure, cutOff, excerpt } from '../model/failure';

/** `zones.hand = {…}`. A game is a list of these, so that a repair need only give what changes. */
export interface Statement {
  path: string;
  text: string;
}

const LONGEST_ANSWER = 1_000_000;
const FENCE = /^[ \t]*```.*$/m;
const START = /^([a-z_]+(?:\.[\p{L}\p{M}\p{N}_-]+)*)[ \t]*=(?!=)/gmu;
/** Strings are matched too, so that nothing inside one is touched. */
const NOISE = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|(?:\/\/|#).*/g;
const LAST_COMMA = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|[,;](?=\s*(?:[)\]}]|$))/g;

/** An endpoint that is held to a schema wraps the text in JSON. */
function unwrapped(text: string): string {
  if (!/^\s*\{\s*"/.test(text)) return text;
  try {
    return asText(asObject(JSON.parse(text)).game) || text;
  } catch {
    return text;
  }
}

function codeIn(reply: string): string {
  const parts = unwrapped(reply.replace(/^[^]*<\/think>/, '')).split(FENCE);
  if (parts.length === 1) return parts[0];
  if (parts.length % 2 === 0) throw cutOff();
  return parts.flatMap((part, index) => (index % 2 === 1 ? unwrapped(part) : [])).join('\n');
}

/** Throws an `AssistFailure` if the reply holds no statement. */
export function statementsIn(reply: string): Statement[] {
  if (reply.length > LONGEST_ANSWER)
    throw new AssistFailure('The answer is too long', 'No game needs over a million characters.');
  const code = codeIn(reply).replace(NOISE, '$1');
  const indent = /^[ \t]*(?=\S)/m.exec(code)?.[0] ?? '';
  const flush = code.replaceAll(`\n${indent}`, '\n').trim();
  const starts = [...flush.matchAll(START)];
  if (starts.length === 0)
    throw new AssistFailure(
      'The answer holds no game',
      'It has no line such as “zones.hand = …”. Give the model’s whole answer, or ask again.',
      excerpt(reply),
    );
  return starts.map(({ 0: head, 1: path, index }, place) => ({
    path,
    text: flush
      .slice(index + head.length, starts[place + 1]?.index)
      .replace(LAST_COMMA, '$1')
      .trim(),
  }));
}

/** A statement replaces those at or within its path, in the place of the first. */
export function withStatements(before: readonly Statement[], added: readonly Statement[]): Statement[] {
  return added.reduce<Statement[]>(
    (statements, statement) => {
      const first = statements.findIndex(({ path }) => isWithin(path, statement.path));
      const kept = statements.filter(({ path }) => !isWithin(path, statement.path));
      const isInsideAnother = kept.some(({ path }) => isWithin(statement.path, path));
      if (statement.text === 'null' && !isInsideAnother) return kept;
      return kept.toSpliced(first < 0 || isInsideAnother ? kept.length : first, 0, statement);
    },
    [...before],
  );
}

export const statementsText = (statements: readonly Statement[]): string =>
  statements.map(({ path, text }) => `${path} = ${text}`).join('\n');
