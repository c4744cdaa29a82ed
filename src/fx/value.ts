import { FX_PRESETS, type FxKind } from './catalog';
import { looseContext, type Context } from './context';
import type { Expr } from './expr';
import { isObject, joinPath, sameJson, show, type JsonObject } from './json';
import { readArgument, withArguments } from './parameters';
import { fillPreset, findPreset } from './preset-use';
import { INVALID, fail, type Filled } from './slots';
import { isCondition, wordCondition } from './wording/conditions';
import { fillNumber } from './wording/numbers';
import { overrideWording } from './wording/overrides';

export const LEVELS = ['number', 'formula', 'free'] as const;
export type Level = (typeof LEVELS)[number];

const STALE_HALF = 'The stored compiled half disagrees with "authored", which wins.';

/** An object with either half. No JSON Logic operator is called `expr` or `authored`. */
export function isSpelledValue(value: unknown): value is JsonObject {
  return isObject(value) && ('authored' in value || 'expr' in value);
}

/** The level that an `authored` half states, or else implies. */
export function levelOf(authored: unknown): unknown {
  if (!isObject(authored)) return 'free';
  return (
    authored.level ??
    ('preset' in authored || 'params' in authored ? 'formula' : 'value' in authored ? 'number' : 'free')
  );
}

function readLiteral(input: unknown, path: string, context: Context, kind?: FxKind): Filled {
  if (typeof input === 'number' && Number.isFinite(input) && kind !== 'condition') {
    return { value: input, text: String(input) };
  }
  if (typeof input === 'boolean' && kind !== 'number') {
    return { value: input, text: input ? 'always' : 'never' };
  }
  const wanted = kind === 'condition' ? 'true, false or a ƒx condition' : 'a number or a ƒx formula';
  const found = isObject(input) ? 'an object with neither "authored" nor "expr"' : show(input);
  return fail(context, path, `Expected ${wanted}, but found ${found}.`);
}

function readFormula(authored: JsonObject, path: string, context: Context, kind?: FxKind): Filled {
  if (authored.preset === undefined)
    return fail(context, joinPath(path, 'preset'), 'A formula needs a preset.');
  const preset = findPreset(context.presets?.formula ?? FX_PRESETS, 'ƒx', authored, path, context);
  if (!preset) return INVALID;
  if (!kind || preset.gives === kind) {
    const filled = fillPreset(preset, preset.template, authored.params, path, context);
    if (preset.summary ?? preset.body?.text) overrideWording(filled.value, filled.text);
    return filled;
  }
  const name = preset.body ? preset.label : preset.id;
  return fail(
    context,
    joinPath(path, 'preset'),
    `"${name}" gives a ${preset.gives}, but a ${kind} is needed here.`,
  );
}

function readAuthored(input: JsonObject, path: string, context: Context, kind?: FxKind): Filled {
  const authoredPath = joinPath(path, 'authored');
  const authored = input.authored ?? {};
  if (!isObject(authored)) {
    return fail(context, authoredPath, `Expected an object with a preset, but found ${show(authored)}.`);
  }
  const level = levelOf(authored);
  if (level === 'formula') return readFormula(authored, authoredPath, context, kind);
  if (level === 'number')
    return readLiteral(authored.value ?? input.expr, joinPath(authoredPath, 'value'), context, kind);
  if (level !== 'free') {
    return fail(
      context,
      joinPath(authoredPath, 'level'),
      `Unknown level ${show(level)}. Choose from: ${LEVELS.join(', ')}.`,
    );
  }
  if (input.expr === undefined || input.expr === null) {
    return fail(
      context,
      joinPath(path, 'expr'),
      'A formula needs a preset in "authored", or JSON Logic in "expr".',
    );
  }
  const value = withArguments(input.expr, path, context) as Expr;
  if (value === input.expr) overrideWording(value, undefined);
  return { value, text: '' };
}

/** Compiles any spelling of a value. Free JSON Logic passes through, for `checkExpr` to check. */
export function readValue(input: unknown, path: string, context: Context, kind?: FxKind): Filled {
  const slot = kind === 'number' ? 'count' : kind;
  if (!isSpelledValue(input))
    return readArgument(input, path, context, slot) ?? readLiteral(input, path, context, kind);
  const filled = readAuthored(input, path, context, kind);
  const { value } = filled;
  if (value === undefined) return filled;
  keepHalves(input, { expr: value }, path, context);
  if (typeof input.text === 'string' && input.text.trim()) overrideWording(value, input.text.trim());
  if (typeof value !== 'object') return { value, text: filled.text || String(value) };
  const asCondition = kind ? kind === 'condition' : isCondition(value);
  return asCondition ? { value, text: wordCondition(value, context) } : fillNumber(value, context);
}

/** Notes a fresh compiled half for export, and warns if the stored one differs. */
export function keepHalves(input: JsonObject, halves: JsonObject, path: string, context: Context): void {
  if (context.ignoreStored) return;
  context.halves?.set(input, halves);
  for (const [key, fresh] of Object.entries(halves)) {
    const stored = input[key];
    if (stored !== undefined && stored !== fresh && !sameJson(stored, fresh))
      context.warn(joinPath(path, key), STALE_HALF);
  }
}

/** A value in plain English; "?" stands for any part that is invalid. */
export function describeValue(input: unknown, context: Context = looseContext()): string {
  return input === undefined ? INVALID.text : readValue(input, '', context).text;
}
