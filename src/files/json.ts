import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { LIMITS } from '../game/limits';
import { foreignFormat } from './foreign';
import { refuse, refuseAt, refuseOversized, type Refusal } from './refusal';
import { decodeText, findInvalid } from './text';

export type JsonResult = { ok: true; value: unknown } | Refusal;

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidNumberFormat: 'this is not a valid number.',
  UnexpectedEndOfNumber: 'this number is incomplete.',
  PropertyNameExpected: 'a name in double quotes is expected here.',
  ValueExpected: 'a value is missing here.',
  ColonExpected: 'a colon is missing before this.',
  CommaExpected: 'a comma is missing before this.',
  CloseBraceExpected: 'a closing } is missing.',
  CloseBracketExpected: 'a closing ] is missing.',
  EndOfFileExpected: 'there is more text after the last closing bracket.',
  UnexpectedEndOfComment: 'this comment is never closed with */.',
  UnexpectedEndOfString: 'this text has no closing quote on its line.',
  InvalidUnicode: 'a \\u in this text needs four hexadecimal digits.',
  InvalidEscapeCharacter: 'a backslash in this text must be doubled (\\\\).',
  InvalidCharacter: 'this text holds a tab or control character; write a tab as \\t.',
};

class Unreadable extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

function syntaxCause(code: ParseErrorCode, token: string): string {
  const known = CAUSES[printParseErrorCode(code)];
  if (known) return known;
  if (/^[“”„‘’']/.test(token)) return `JSON needs straight double quotes ("), not ${token[0]}.`;
  if (/^\s/.test(token)) return 'this is a special space, as web pages use. Type an ordinary one.';
  if (/^(NaN|Infinity)$/.test(token)) return `JSON has no ${token}; write a number.`;
  return `“${token.slice(0, 30)}” is not valid JSON; names and text go in double quotes.`;
}

interface Container {
  value: unknown[] | Record<string, unknown>;
  /** The key or index being read. */
  at: string | number | null;
}

/** Builds the value itself: the library's `parse` would lose a `__proto__` key and hide a repeated one. */
function build(text: string): unknown {
  const open: Container[] = [];
  let root: unknown;

  const inside = (): string => {
    const path = open.flatMap(({ at }) => at ?? []).join('.');
    return path && `, inside ${path.slice(0, 120)}`;
  };

  const add = (value: unknown): void => {
    const parent = open.at(-1);
    if (!parent) root = value;
    else if (Array.isArray(parent.value)) parent.at = parent.value.push(value) - 1;
    else if (parent.at !== '__proto__') parent.value[parent.at!] = value;
    else
      Object.defineProperty(parent.value, parent.at, {
        value,
        enumerable: true,
        writable: true,
        configurable: true,
      });
  };

  const begin = (value: Container['value'], offset: number): void => {
    if (open.length === LIMITS.nesting) {
      throw new Unreadable(offset, `the nesting is deeper than the limit of ${LIMITS.nesting} levels.`);
    }
    add(value);
    open.push({ value, at: null });
  };

  // The library also reports the end of a container that the file never closed.
  const end = (offset: number): void => {
    if (offset < text.length) open.pop();
  };

  visit(
    text,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, offset) {
        const parent = open[open.length - 1];
        parent.at = null;
        if (Object.hasOwn(parent.value, key)) {
          throw new Unreadable(offset, `“${key}” appears twice${inside()}. Rename or remove one of them.`);
        }
        parent.at = key;
      },
      onLiteralValue(value: unknown, offset) {
        if (value === Infinity || value === -Infinity)
          throw new Unreadable(offset, 'this number is too large.');
        add(value);
      },
      onError(code, offset, length) {
        const token = text.slice(offset, offset + length);
        const rest = text.slice(offset + length);
        // A wrong closing bracket at the very end is a typo, not a cut.
        if (open.length > 0 && /^\\?\s*$/.test(rest) && !/^[\]}]$/.test(token)) {
          const cause = `the file ends too early${inside()}. It was cut off, or a closing bracket is missing.`;
          throw new Unreadable(text.trimEnd().length, cause);
        }
        throw new Unreadable(offset, syntaxCause(code, token));
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return root;
}

/** Text copied from a chat often comes in a Markdown fence. Blanked, not cut, so that places stay true. */
function withoutFence(text: string): string {
  const [opening] = /^\s*```\w*/.exec(text) ?? [];
  if (!opening) return text;
  return opening.replace(/\S/g, ' ') + text.slice(opening.length).trimEnd().replace(/```$/, '');
}

/** Reads JSON as people save it: UTF-8 or UTF-16, any line endings, comments and trailing commas. */
export function parseJsonFile(input: Uint8Array | string, refuseSize = refuseOversized): JsonResult {
  const oversized = refuseSize(typeof input === 'string' ? new Blob([input]).size : input.length);
  if (oversized) return oversized;

  const text = withoutFence(decodeText(input));
  const invalidAt = findInvalid(input, text);
  const format = foreignFormat(input, text);
  if (format) return refuse(`This looks like ${format}, not a plain-text JSON file.`);
  if (invalidAt >= 0) {
    return refuseAt(text, invalidAt, 'this character is not valid UTF-8. Save the file again as UTF-8.');
  }

  try {
    const value = build(text);
    return value === undefined ? refuse('The file is empty.') : { ok: true, value };
  } catch (error) {
    if (error instanceof Unreadable) return refuseAt(text, error.offset, error.message);
    throw error;
  }
}
