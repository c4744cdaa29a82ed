import { compileArithmetic, resultType } from './arithmetic';
import { constant, readsOf, valueOf, type Formula } from './formula';
import { FormulaError, LIST_OPERATORS, OPERATIONS, truthy } from './operators';

export interface Dialect<C> {
  /** Compiles the operators that read a context, `var` among them; null for any other. */
  (operator: string, argument: unknown): Formula<C> | null;
  /** May improve a negation, or an operator on numbers, from what it knows of the operands. */
  refine?(plain: Formula<C>, operator: string, operands: Formula<C>[]): Formula<C>;
  /** The error to throw. Without it a division by zero gives what it does in JSON Logic. */
  divisionByZero?: () => Error;
  /** Whether to use the general operators even on operands that are known to be numbers. */
  isGeneral?: boolean;
}

type ListOperator = (typeof LIST_OPERATORS)[number];

/** The `reads` of a constant that has no value. It may sit in a branch that is never taken, so it is not folded. */
const FAILS = -1;

/** Compiles JSON Logic to closures, folding constants. An unknown operator throws at once. */
export function compileFormula<C>(expr: unknown, dialect: Dialect<C>): Formula<C> {
  const formula = compileNode(expr, dialect);
  return formula.reads === 0 ? folded(formula) : formula;
}

function folded<C>(formula: Formula<C>): Formula<C> {
  try {
    return constant(valueOf(formula));
  } catch {
    return { ...formula, reads: FAILS };
  }
}

function compileNode<C>(expr: unknown, dialect: Dialect<C>): Formula<C> {
  const compile = (part: unknown): Formula<C> => compileFormula(part, dialect);
  if (Array.isArray(expr)) return applying(expr.map(compile), (...values) => values, 'any');
  if (typeof expr !== 'object' || expr === null) return constant(expr);
  const entries: [string, unknown][] = Object.entries(expr);
  if (entries.length !== 1) return constant(expr);

  const [operator, argument] = entries[0];
  const own = dialect(operator, argument);
  if (own) return own;
  const parts = asList(argument);
  if (operator === 'if' || operator === '?:') return branching(parts.map(compile));
  if (operator === 'and' || operator === 'or') return shortCircuit(parts.map(compile), operator === 'or');
  if (isListOperator(operator))
    return overList(
      operator,
      compile(parts[0]),
      compileFormula(parts[1], elementDialect(dialect)),
      compile(parts[2] ?? null),
    );
  if (!Object.hasOwn(OPERATIONS, operator)) throw new FormulaError(`Unknown operator "${operator}".`);

  const operands = parts.map(compile);
  if (dialect.divisionByZero && DIVISIONS.includes(operator) && operands.length > 1)
    operands[1] = nonZero(operands[1], dialect.divisionByZero);
  const plain = dialect.isGeneral ? null : specialised(operator, operands);
  if (plain) return dialect.refine?.(plain, operator, operands) ?? plain;
  const type =
    operator === 'lookup' && isNumberTable(operands[1]) ? 'number' : resultType(operator, parts.length);
  return applying(operands, OPERATIONS[operator], type);
}

const DIVISIONS = ['/', '%', 'floor_div'];

function nonZero<C>(divisor: Formula<C>, fault: () => Error): Formula<C> {
  if (divisor.reads === 0 && Number(valueOf(divisor)) !== 0) return divisor;
  const { run: read } = divisor;
  const run = (context: C): unknown => {
    const value = read(context);
    if (Number(value) === 0) throw fault();
    return value;
  };
  return { run, type: divisor.type, reads: divisor.reads || FAILS };
}

function specialised<C>(operator: string, operands: Formula<C>[]): Formula<C> | null {
  return operator === '!' && operands.length === 1
    ? negation(operands[0])
    : compileArithmetic(operator, operands);
}

function negation<C>(operand: Formula<C>): Formula<C> {
  const holds = asTest(operand);
  return { run: (context) => !holds(context), type: 'boolean', reads: operand.reads };
}

const asList = (argument: unknown): unknown[] => (Array.isArray(argument) ? argument : [argument]);

function isListOperator(operator: string): operator is ListOperator {
  return (LIST_OPERATORS as readonly string[]).includes(operator);
}

function isNumberTable<C>(table: Formula<C> | undefined): boolean {
  const entries = table?.reads === 0 ? valueOf(table) : null;
  return Array.isArray(entries) && entries.every((entry) => typeof entry === 'number');
}

export function asTest<C>({ run, type }: Formula<C>): (context: C) => boolean {
  return type === 'boolean' ? (run as (context: C) => boolean) : (context) => truthy(run(context));
}

function applying<C>(
  operands: Formula<C>[],
  operation: (...values: unknown[]) => unknown,
  type: Formula<C>['type'],
): Formula<C> {
  const runs = operands.map(({ run }) => run);
  const [a, b] = runs;
  const run: Formula<C>['run'] =
    runs.length === 1
      ? (context) => operation(a(context))
      : runs.length === 2
        ? (context) => operation(a(context), b(context))
        : (context) => operation(...runs.map((operand) => operand(context)));
  return { run, type, reads: readsOf(operands) };
}

function commonType<C>(a: Formula<C>, b: Formula<C>): Formula<C>['type'] {
  return a.type === b.type ? a.type : 'any';
}

function branching<C>(parts: Formula<C>[]): Formula<C> {
  let result = parts.length % 2 === 1 ? parts[parts.length - 1] : constant<C>(null);
  for (let i = parts.length - 2 - (parts.length % 2); i >= 0; i -= 2) {
    const [condition, taken, skipped] = [parts[i], parts[i + 1], result];
    const [holds, yes, no] = [asTest(condition), taken.run, skipped.run];
    if (condition.reads === 0) {
      result = truthy(valueOf(condition)) ? taken : skipped;
    } else {
      result = {
        run: (context) => (holds(context) ? yes(context) : no(context)),
        type: commonType(taken, skipped),
        reads: readsOf([condition, taken, skipped]),
      };
    }
  }
  return result;
}

/** `and` gives its first falsy operand and `or` its first truthy one, or else the last. */
function shortCircuit<C>(parts: Formula<C>[], stopsOn: boolean): Formula<C> {
  if (parts.length === 0) return constant(undefined);
  return parts.reduceRight((rest, first) => {
    if (first.reads === 0) return truthy(valueOf(first)) === stopsOn ? first : rest;
    return {
      run: either(first, rest, stopsOn),
      type: commonType(first, rest),
      reads: first.reads | rest.reads,
    };
  });
}

function either<C>(
  { run: a, type }: Formula<C>,
  { run: b }: Formula<C>,
  stopsOn: boolean,
): Formula<C>['run'] {
  if (type === 'boolean')
    return stopsOn
      ? (context) => a(context) === true || b(context)
      : (context) => a(context) === true && b(context);
  return (context) => {
    const value = a(context);
    return truthy(value) === stopsOn ? value : b(context);
  };
}

/** The body of a loop over a list sees only the element, never the outer context. */
function elementDialect<C>({ divisionByZero }: Dialect<C>): Dialect<unknown> {
  return Object.assign((operator: string, argument: unknown) => dataDialect(operator, argument), {
    divisionByZero,
  });
}

function overList<C>(
  operator: ListOperator,
  list: Formula<C>,
  each: Formula<unknown>,
  initial: Formula<C>,
): Formula<C> {
  const holds = asTest(each);
  const over: Record<ListOperator, (items: unknown[], context: C) => unknown> = {
    map: (items) => items.map((item) => each.run(item)),
    filter: (items) => items.filter((item) => holds(item)),
    reduce: (items, context) =>
      items.reduce((accumulator, current) => each.run({ current, accumulator }), initial.run(context)),
    all: (items) => items.length > 0 && items.every((item) => holds(item)),
    some: (items) => items.some((item) => holds(item)),
    none: (items) => !items.some((item) => holds(item)),
  };
  const run = (context: C): unknown => {
    const items = list.run(context);
    return over[operator](Array.isArray(items) ? items : [], context);
  };
  return { run, type: 'any', reads: list.reads | initial.reads };
}

const READS_DATA = 1;

function splitPath(path: unknown): string[] {
  return path === undefined || path === null || path === '' ? [] : String(path as string).split('.');
}

/** Own properties only, so that a formula cannot reach a prototype. */
function follow(data: unknown, keys: string[], fallback: unknown): unknown {
  let value = data;
  for (const key of keys) {
    if (value === null || value === undefined || !Object.hasOwn(value, key)) return fallback ?? null;
    value = (value as Record<string, unknown>)[key];
    if (value === undefined) return fallback ?? null;
  }
  return value;
}

function missing(data: unknown, paths: unknown[]): unknown[] {
  return (Array.isArray(paths[0]) ? (paths[0] as unknown[]) : paths).filter((key) => {
    const [path, fallback] = asList(key);
    const value = follow(data, splitPath(path), fallback);
    return value === null || value === '';
  });
}

const DATA_OPERATIONS: Record<string, (data: unknown, values: unknown[]) => unknown> = {
  var: (data, [path, fallback]) => follow(data, splitPath(path), fallback),
  missing,
  missing_some: (data, [needed, paths]) => {
    const absent = missing(data, asList(paths));
    return asList(paths).length - absent.length >= (needed as number) ? [] : absent;
  },
};

function dataDialect(operator: string, argument: unknown): Formula<unknown> | null {
  if (!Object.hasOwn(DATA_OPERATIONS, operator)) return null;
  const operands = compileFormula(asList(argument), dataDialect);
  if (operator === 'var' && operands.reads === 0) {
    const [path, fallback] = valueOf(operands) as unknown[];
    const keys = splitPath(path);
    return { run: (data) => follow(data, keys, fallback), type: 'any', reads: READS_DATA };
  }
  const operation = DATA_OPERATIONS[operator];
  return { run: (data) => operation(data, operands.run(data) as unknown[]), type: 'any', reads: READS_DATA };
}

/** Plain JSON Logic as a function of its data. */
export function compileLogic(expr: unknown): (data?: unknown) => unknown {
  return compileFormula(expr, dataDialect).run;
}

/** Runs plain JSON Logic through the compiled path, without a game's checks. */
export function evaluate(expr: unknown, data?: unknown): unknown {
  return compileLogic(expr)(data);
}
