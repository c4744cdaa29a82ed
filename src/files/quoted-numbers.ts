import { isSpelledValue } from '../fx/value';
import type { Draft } from '../game/draft';
import { getAt, setAt } from '../game/edits/keys';
import { GAME } from '../game/format/sections';
import { visit } from '../game/format/visit';

const isQuotedNumber = (value: unknown): boolean =>
  typeof value === 'string' && /^\s*-?(0|[1-9]\d{0,14})(\.\d{1,14})?\s*$/.test(value);
const isQuotedFlag = (value: unknown): boolean =>
  typeof value === 'string' && /^\s*(true|false)\s*$/.test(value);

/** An attribute may be text, so only one that is a number on every card counts as a number. */
function textAttributes(draft: Draft): Set<unknown> {
  const names = new Set<unknown>();
  visit(draft, GAME, {
    value(value, { type }, keys) {
      if (type === 'attribute_value' && typeof value === 'string' && !isQuotedNumber(value))
        names.add(keys.at(-1));
      return value;
    },
  });
  return names;
}

/** A plain number or flag, or the one in a ƒx value at the number level. */
function unquoted(value: unknown, fits: (value: unknown) => boolean): unknown {
  if (!isSpelledValue(value)) return fits(value) ? JSON.parse(value as string) : value;
  const at = ['authored', 'value'];
  return setAt(value, at, unquoted(getAt(value, at), fits));
}

/**
 * Turns `"3"` into 3 and `"true"` into true wherever the format has a number or a flag. So a label or an
 * id that looks like a number stays text.
 */
export function unquoteNumbers(draft: Draft): Draft {
  const texts = textAttributes(draft);
  return visit(draft, GAME, {
    value(value, { type }, keys) {
      if (type === 'flag' || type === 'condition') return unquoted(value, isQuotedFlag);
      const isNumber =
        type === 'attribute_value' ? !texts.has(keys.at(-1)) : ['count', 'whole', 'uses'].includes(type);
      return isNumber ? unquoted(value, isQuotedNumber) : value;
    },
  });
}
