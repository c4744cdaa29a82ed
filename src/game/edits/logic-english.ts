import type { Context, IdKind } from '../../fx/context';
import { listOf } from '../../fx/english';
import { isObject, own, type JsonObject } from '../../fx/json';
import { describeValue, isSpelledValue } from '../../fx/value';
import { asIds, asObject, asText } from './keys';

const BETWEEN: Record<string, string> = {
  '+': '+',
  '-': '−',
  '*': '×',
  '/': '÷',
  floor_div: '÷',
  '==': 'is',
  '!=': 'is not',
  '<': '<',
  '<=': '≤',
  '>': '>',
  '>=': '≥',
  and: 'and',
  or: 'or',
};

function describeTable(name: string, spec: JsonObject, context: Context): string | undefined {
  const labels = (kind: IdKind, ids: unknown): string =>
    listOf(
      asIds(ids).map((id) => context.label(kind, id)),
      'or',
    );
  if (name === 'attribute') return `its ${labels('attribute', spec.name)}`;
  if (name === 'tracker') return labels('tracker', spec.id);
  if (name === 'has_tag') return `it is ${labels('tag', spec.tags)}`;
  if (name === 'is_design') return `it is ${labels('design', spec.designs)}`;
  if (name !== 'count_cards' || spec.where !== undefined) return undefined;
  return `the cards in ${labels('zone', spec.zones) || asText(spec.cards)}`;
}

/** The gist of JSON Logic, for a line that sums up a step. What it cannot put simply is "a formula". */
export function describeLogic(expr: unknown, context: Context, inner = false): string {
  if (isSpelledValue(expr))
    return expr.authored && asObject(expr.authored).preset
      ? describeValue(expr, context)
      : describeLogic(expr.expr, context);
  if (!isObject(expr)) return typeof expr === 'object' ? 'a formula' : String(expr);
  const [name = '', argument] = Object.entries(expr)[0] ?? [];
  if (isObject(argument) && !own(BETWEEN, name) && name !== '!')
    return describeTable(name, argument, context) ?? 'a formula';
  if (name === 'var')
    return asText([argument].flat()[0])
      .replace(/^\w+\./, '')
      .replaceAll('_', ' ');
  const parts = [argument]
    .flat()
    .map((part) => describeLogic(part, context, name !== 'and' && name !== 'or'));
  if (name === '!') return `not (${parts[0]})`;
  if (name === 'min' || name === 'max')
    return `the ${name === 'min' ? 'lower' : 'higher'} of ${listOf(parts, 'and')}`;
  const word = own(BETWEEN, name);
  if (!word) return 'a formula';
  if (name === '-' && parts.length === 1) return `−${parts[0]}`;
  return inner ? `(${parts.join(` ${word} `)})` : parts.join(` ${word} `);
}
