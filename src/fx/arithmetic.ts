import { readsOf, valueOf, type Formula, type Numeric } from './formula';

type Pair = <C>(a: Numeric<C>, b: Numeric<C>) => (context: C) => number | boolean;
type PairWithConstant = <C>(a: Numeric<C>, b: number) => (context: C) => number | boolean;

// Adding 0 turns -0 into 0, as JSON Logic's parsing of numbers does.
const PAIRS: Record<string, Pair> = {
  '+': (a, b) => (c) => a(c) + b(c) + 0,
  '-': (a, b) => (c) => a(c) - b(c),
  '*': (a, b) => (c) => (a(c) + 0) * (b(c) + 0),
  '/': (a, b) => (c) => a(c) / b(c),
  '%': (a, b) => (c) => a(c) % b(c),
  min: (a, b) => (c) => Math.min(a(c), b(c)),
  max: (a, b) => (c) => Math.max(a(c), b(c)),
  floor_div: (a, b) => (c) => Math.floor(a(c) / b(c)),
  '==': (a, b) => (c) => a(c) === b(c),
  '!=': (a, b) => (c) => a(c) !== b(c),
  '<': (a, b) => (c) => a(c) < b(c),
  '<=': (a, b) => (c) => a(c) <= b(c),
  '>': (a, b) => (c) => a(c) > b(c),
  '>=': (a, b) => (c) => a(c) >= b(c),
};

const PAIRS_WITH_CONSTANT: Record<string, PairWithConstant | undefined> = {
  '==': (a, b) => (c) => a(c) === b,
  '<': (a, b) => (c) => a(c) < b,
  '<=': (a, b) => (c) => a(c) <= b,
  '>': (a, b) => (c) => a(c) > b,
  '>=': (a, b) => (c) => a(c) >= b,
};

const CHAINING = new Set(['+', '*', 'min', 'max']);
const GIVES_BOOLEAN = new Set(['==', '===', '!=', '!==', '<', '<=', '>', '>=', '!', '!!', 'in']);
const GIVES_NUMBER = new Set(['+', '-', '/', '%', 'min', 'max', 'floor_div']);

export function resultType(operator: string, operands: number): Formula<unknown>['type'] {
  if (GIVES_BOOLEAN.has(operator)) return 'boolean';
  return GIVES_NUMBER.has(operator) || (operator === '*' && operands > 1) ? 'number' : 'any';
}

/** The operator without coercions or argument lists, where every operand is known to be a number. */
export function compileArithmetic<C>(operator: string, operands: Formula<C>[]): Formula<C> | null {
  const plain = operator === '===' ? '==' : operator === '!==' ? '!=' : operator;
  const fits = operands.length === 2 || (operands.length > 2 && CHAINING.has(plain));
  if (!fits || !Object.hasOwn(PAIRS, plain) || operands.some(({ type }) => type !== 'number')) return null;
  return operands.reduce((left, right) => {
    const withConstant = right.reads === 0 ? PAIRS_WITH_CONSTANT[plain] : undefined;
    const a = left.run as Numeric<C>;
    return {
      run: withConstant
        ? withConstant(a, valueOf(right) as number)
        : PAIRS[plain](a, right.run as Numeric<C>),
      type: resultType(plain, 2),
      reads: readsOf([left, right]),
    };
  });
}
