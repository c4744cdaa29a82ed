import jsep from 'jsep';
import { MAX_NESTING, own } from '../../fx/json';

/** Typed text, before it is known what its names mean. */
export type Syntax =
  | { kind: 'literal'; value: number | boolean | null }
  | Name
  | { kind: 'list'; items: Syntax[] }
  | ({ kind: 'object' } & Arguments)
  | ({ kind: 'call'; name: string } & Arguments)
  | { kind: 'operation'; op: string; left: Syntax; right: Syntax }
  | { kind: 'member'; of: Syntax; name: Name };

export interface Name {
  kind: 'name';
  text: string;
  isQuoted: boolean;
}

export interface Arguments {
  items: Syntax[];
  named: Map<string, Syntax>;
}

/** Text that cannot be read. Its message is for whoever typed it. */
export class FormulaError extends Error {}

export const PRECEDENCE: Readonly<Record<string, number>> = {
  ':': 1,
  or: 2,
  and: 3,
  ...Object.fromEntries(['=', '<>', '<', '<=', '>', '>='].map((op) => [op, 4])),
  ...{ '+': 5, '-': 5, '*': 6, '/': 6, '%': 6 },
};
const SPELLINGS: Readonly<Record<string, string>> = {
  ...{ OR: 'or', Or: 'or', '||': 'or', AND: 'and', And: 'and', '&&': 'and' },
  ...{ '==': '=', '!=': '<>', '≠': '<>', '≤': '<=', '≥': '>=', '−': '-', '×': '*', '÷': '/' },
};
const CONSTANTS: Readonly<Record<string, boolean | null>> = { true: true, false: false, null: null };

const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`;
/** A name may have several words, as labels do, but none of them is an operator. */
const NAME = String.raw`(?:[$@]|\d+_)${LETTER}+|(?!(?:and|or|not) +[^( ])[\p{L}_]${LETTER}*(?: (?!(?:and|or|not)(?!${LETTER}))${LETTER}+)*`;
const NEXT_NAME = new RegExp(NAME, 'iuy');
const WHOLE_NAME = new RegExp(`^(?:${NAME})$`, 'iu');
const NEXT_NOT = new RegExp(String.raw`not(?!${LETTER})|!`, 'iuy');
const NEXT_COMMENTS = /(?:\/\/.*\s*)+/y;
const CLOSING_BRACE = '}'.charCodeAt(0);
const QUOTED_LENGTH = 24;

export const needsNoQuotes = (text: string): boolean =>
  WHOLE_NAME.test(text) && !/^(true|false|null|and|or|not)$/i.test(text);

function take(scope: jsep.HookScope, pattern: RegExp): string | undefined {
  pattern.lastIndex = scope.index;
  const found = pattern.exec(scope.expr)?.[0];
  scope.index += found?.length ?? 0;
  return found;
}

function takeToken(scope: jsep.HookScope): jsep.Expression | undefined {
  if (scope.char === '{') {
    scope.index++;
    return { type: 'Object', elements: scope.gobbleArguments(CLOSING_BRACE) };
  }
  if (take(scope, NEXT_NOT))
    return {
      type: 'Not',
      argument: scope.gobbleToken() || scope.throwError('Expected expression after not'),
    };
  const name = take(scope, NEXT_NAME);
  return name === undefined ? undefined : scope.gobbleTokenProperty({ type: 'Identifier', name });
}

jsep.removeAllBinaryOps();
for (const op of [...Object.keys(PRECEDENCE), ...Object.keys(SPELLINGS)])
  jsep.addBinaryOp(op, PRECEDENCE[SPELLINGS[op] ?? op]);
jsep.removeUnaryOp('~');
jsep.addUnaryOp('−');
jsep.hooks.add('gobble-spaces', function () {
  take(this, NEXT_COMMENTS);
});
jsep.hooks.add('gobble-token', function (found) {
  found.node = takeToken(this);
});
// The library would take a forgotten operator for a comma.
jsep.hooks.add(
  'after-expression',
  function ({ node }) {
    if (node && !',)]}'.includes(this.char)) this.throwError('An operator or a comma is missing');
  },
  true,
);
// The library's own members have one word.
jsep.hooks.add('after-token', function (found) {
  const property = found.node && found.node.type === 'MemberExpression' && found.node.property;
  if (!property || this.expr[this.index - 1] !== ' ' || /^(and|or)\b/i.test(this.expr.slice(this.index)))
    return;
  const rest = take(this, NEXT_NAME);
  if (rest) (property as jsep.Identifier).name += ` ${rest}`;
});

function argumentsOf(nodes: (jsep.Expression | null)[], depth: number): Arguments {
  const found: Arguments = { items: [], named: new Map() };
  for (const node of nodes) {
    if (!node) throw new FormulaError('There are two commas with nothing between them.');
    const { operator, left, right } = node as jsep.BinaryExpression;
    if (operator !== ':') found.items.push(convert(node, depth));
    else {
      const key = (left as jsep.Identifier).name ?? (left as jsep.Literal).value;
      if (key === undefined) throw new FormulaError('Only the name of a setting can stand before a colon.');
      if (found.named.has(String(key))) throw new FormulaError(`“${key}” is given twice.`);
      found.named.set(String(key), convert(right, depth));
    }
  }
  return found;
}

function operation(op: string, left: Syntax, right: Syntax): Syntax {
  if (op === ':') throw new FormulaError('A colon belongs inside brackets, after the name of a setting.');
  // "not a > b" denies the whole comparison.
  if (left.kind === 'call' && left.name === 'not' && left.items[0] && PRECEDENCE[op] > PRECEDENCE.and)
    return { ...left, items: [operation(op, left.items[0], right)] };
  return { kind: 'operation', op, left, right };
}

function convert(given: jsep.Expression, outer: number): Syntax {
  if (outer > MAX_NESTING) throw new FormulaError(`It is nested more than ${MAX_NESTING} deep.`);
  const [node, depth] = [given as jsep.CoreExpression, outer + 1];
  if (given.type === 'Object')
    return { kind: 'object', ...argumentsOf(given.elements as jsep.Expression[], depth) };
  if (given.type === 'Not')
    return { kind: 'call', name: 'not', ...argumentsOf([given.argument as jsep.Expression], depth) };
  switch (node.type) {
    case 'Literal':
      if (typeof node.value === 'string') return { kind: 'name', text: node.value, isQuoted: true };
      if (!Number.isFinite(node.value)) throw new FormulaError(`${node.raw} is too large a number.`);
      return { kind: 'literal', value: node.value as number };
    case 'Identifier': {
      const value = own(CONSTANTS, node.name.toLowerCase());
      return value === undefined
        ? { kind: 'name', text: node.name, isQuoted: false }
        : { kind: 'literal', value };
    }
    case 'ArrayExpression': {
      const { items, named } = argumentsOf(node.elements, depth);
      if (named.size > 0) throw new FormulaError('Settings with names go in { }, and not in [ ].');
      return { kind: 'list', items };
    }
    case 'CallExpression':
      if (node.callee.type !== 'Identifier') throw new FormulaError('An operator is missing before a “(”.');
      return { kind: 'call', name: node.callee.name as string, ...argumentsOf(node.arguments, depth) };
    case 'MemberExpression': {
      const name = convert(node.property, depth);
      if (name.kind !== 'name' || node.computed) throw new FormulaError('A comma is missing before a “[”.');
      return { kind: 'member', of: convert(node.object, depth), name };
    }
    case 'UnaryExpression': {
      const value = convert(node.argument, depth);
      if (node.operator === '+') return value;
      return value.kind === 'literal' && typeof value.value === 'number'
        ? { kind: 'literal', value: 0 - value.value }
        : operation('-', { kind: 'literal', value: 0 }, value);
    }
    case 'BinaryExpression':
      return operation(
        SPELLINGS[node.operator] ?? node.operator,
        convert(node.left, depth),
        convert(node.right, depth),
      );
    default:
      throw new FormulaError('One value is needed here. Commas belong inside the brackets of a function.');
  }
}

const PLAINER: [RegExp, string][] = [
  [/^Expected expression after (.+)/, 'Something must follow “$1”'],
  [/^missing unaryOp.*/, 'Something must follow the sign'],
  [/^Unclosed quote[^]*/, 'A quotation mark is never closed'],
  [/^(Unclosed .|Expected [)\]}])$/, 'A bracket is never closed'],
  [/^Expected comma/, 'A bracket does not match, or a value is missing'],
  [/^Variable names.*/, 'An operator is missing after a number'],
  [/^Unexpected (?:token )?"?(.)"?$/, '“$1” cannot stand here'],
  [/^Unexpected (period)?$/, 'A name must follow the dot'],
];

function parse(text: string): jsep.Expression {
  try {
    return jsep(text);
  } catch (error) {
    if (error instanceof RangeError) throw new FormulaError(`It is nested more than ${MAX_NESTING} deep.`);
    const { description, index } = error as { description: string; index: number };
    const cause = PLAINER.reduce((said, [pattern, plainer]) => said.replace(pattern, plainer), description);
    const before = text
      .slice(Math.max(0, index - QUOTED_LENGTH), index)
      .replace(/\s+/g, ' ')
      .trim();
    const isInside = before !== '' && index < text.length;
    throw new FormulaError(
      isInside ? `${cause}, after “${index > QUOTED_LENGTH ? '…' : ''}${before}”.` : `${cause}.`,
    );
  }
}

/** Throws a `FormulaError`. */
export const parseSyntax = (text: string): Syntax => convert(parse(text), 0);

export const alone = (...items: Syntax[]): Arguments => ({ items, named: new Map() });
export const isMarked = (node: Syntax, mark: '$' | '@'): node is Name & { text: `${'$' | '@'}${string}` } =>
  node.kind === 'name' && node.text.startsWith(mark);

export function refuse(message: string): never {
  throw new FormulaError(message);
}

export function shown(node: Syntax): string {
  if (node.kind === 'name') return `“${node.text}”`;
  if (node.kind === 'call') return `“${node.name}(…)”`;
  if (node.kind === 'literal') return String(node.value);
  if (node.kind === 'member') return `“….${node.name.text}”`;
  return node.kind === 'operation' ? `“… ${node.op} …”` : node.kind === 'list' ? 'a list' : '“{…}”';
}
