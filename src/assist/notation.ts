import { FX_PRESETS } from '../fx/catalog';
import { suggest } from '../fx/context';
import { isObject, own, show, type JsonObject } from '../fx/json';
import { EFFECT_PRESETS } from '../game/catalog';
import { use } from './suggestion';

/*
 * Values nest without limit, and no schema that every provider takes can recurse. So a model writes each
 * as one line: `gain(tracker=coins, amount=count_cards(cards={zones=[play]}))`. The notation has no way
 * to spell raw steps or free JSON Logic.
 */

export const RAW_PRESET = 'raw_steps';
const RAW_KEYS = ['authored', 'expr', 'steps', 'offer'];
const DEEPEST = 16;
const TOKEN = /\s*("(?:[^"\\]|\\.)*"|'[^']*'|[<>=!]=(?=\s*[,)}\]])|[()[\]{},=:]|[^\s()[\]{},=:"']+)/y;
const PLAIN_WORD = /^[$\p{L}_][\p{L}\p{N}_-]*$/u;
const CONSTANTS: Record<string, boolean | null> = { true: true, false: false, null: null };

export class NotationError extends Error {}

function tokensOf(text: string): string[] {
  const tokens: string[] = [];
  const end = text.trimEnd().length;
  for (let at = 0; at < end; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(text)?.[1];
    if (token === undefined) throw new NotationError('A quotation mark is never closed.');
    tokens.push(token);
  }
  return tokens;
}

function literalOf(token: string): unknown {
  if (token.startsWith("'")) return token.slice(1, -1);
  if (token.startsWith('"'))
    return token.slice(1, -1).replace(/\\(.)/g, (_, c: string) => (c === 'n' ? '\n' : c));
  if (/^[+-]?\d+(\.\d+)?$/.test(token)) return Number(token);
  return Object.hasOwn(CONSTANTS, token) ? CONSTANTS[token] : token;
}

function checkPreset(id: string): void {
  if (id === RAW_PRESET) throw new NotationError('Raw steps are not allowed, only presets.');
  if (EFFECT_PRESETS.has(id) || FX_PRESETS.has(id)) return;
  const hint = suggest(id, [...EFFECT_PRESETS.keys(), ...FX_PRESETS.keys()]);
  throw new NotationError(`There is no preset ${show(id)}.${hint}`);
}

export function parseNotation(text: string): unknown {
  const tokens = tokensOf(text).reverse();
  const takes = (token: string): boolean => tokens.at(-1) === token && tokens.pop() !== undefined;
  const expected = (what: string): NotationError =>
    new NotationError(`Expected ${what}, but found ${show(tokens.at(-1))}.`);

  function listUntil<Item>(close: string, item: () => Item): Item[] {
    const items: Item[] = [];
    while (!takes(close)) {
      items.push(item());
      if (!takes(',') && tokens.at(-1) !== close) throw expected(`"," or "${close}"`);
    }
    return items;
  }

  function fieldsUntil(close: string, depth: number): JsonObject {
    const field = (): [string, unknown] => {
      const name = String(literalOf(tokens.pop() ?? ''));
      if (!takes('=') && !takes(':')) throw expected(`"=" after ${show(name)}`);
      if (RAW_KEYS.includes(name))
        throw new NotationError('Raw steps and free JSON Logic are not allowed, only presets.');
      return [name, value(depth + 1)];
    };
    return Object.fromEntries(listUntil(close, field).filter(([, part]) => part !== null));
  }

  function value(depth: number): unknown {
    if (depth > DEEPEST) throw new NotationError(`It is nested more than ${DEEPEST} deep.`);
    if (takes('[')) return listUntil(']', () => value(depth + 1));
    if (takes('{')) return fieldsUntil('}', depth);
    const token = tokens.at(-1);
    if (token === undefined || /^[()\]},=:]$/.test(token)) throw expected('a value');
    tokens.pop();
    if (!takes('(')) return literalOf(token);
    checkPreset(token);
    return use(token, fieldsUntil(')', depth));
  }

  const values = [value(0)];
  while (takes(',')) values.push(value(0));
  if (tokens.length > 0) throw expected('the end');
  return values.length > 1 ? values : values[0];
}

const makeFields = (fields: unknown): string =>
  Object.entries(isObject(fields) ? fields : {})
    .map(([name, part]) => `${/^\d+$/.test(name) ? name : makeNotation(name)}=${makeNotation(part)}`)
    .join(', ');

/** Any part of a draft. What the notation cannot spell is written as `custom_logic`. */
export function makeNotation(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(makeNotation).join(', ')}]`;
  if (typeof value === 'string' && PLAIN_WORD.test(value) && own(CONSTANTS, value) === undefined)
    return value;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  const { authored, expr, steps, offer, text, ...rest } = value;
  if ((authored ?? expr ?? steps ?? offer) === undefined) return `{${makeFields(value)}}`;
  const { preset, params, value: literal } = isObject(authored) ? authored : ({} as JsonObject);
  const isPreset = typeof preset === 'string' && preset !== RAW_PRESET;
  const call = isPreset
    ? `${makeNotation(preset)}(${makeFields(params)})`
    : makeNotation(literal ?? 'custom_logic');
  return Object.keys(rest).length > 0 ? `${call} with {${makeFields(rest)}}` : call;
}
