/** Operators that take their arguments already evaluated, with json-logic-js's coercions. */
type Operation = (...values: unknown[]) => unknown;

/** A short `reduce` can double a list or a text on each pass. */
const LONGEST_RESULT = 100_000;

export class FormulaError extends Error {}

export function truthy(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

function bounded<T extends { length: number }>(result: T): T {
  if (result.length > LONGEST_RESULT) {
    throw new FormulaError(`A formula builds a list or text longer than ${LONGEST_RESULT}.`);
  }
  return result;
}

// JSON Logic compares and subtracts with JavaScript's own coercions, whatever the types.
const loose = (value: unknown): number => value as number;
const parsed = (value: unknown): number => parseFloat(String(value));

function substring(source: unknown, start: unknown, end: unknown): string {
  const rest = String(source).slice(loose(start));
  if (end === undefined) return rest;
  const length = loose(end) < 0 ? rest.length + loose(end) : loose(end);
  return rest.slice(0, Math.max(0, length));
}

function lookUp(place: unknown, table: unknown): unknown {
  if (!Array.isArray(table) || table.length === 0) return 0;
  return table[Math.min(table.length - 1, Math.max(0, Math.floor(Number(place)) || 0))];
}

export const OPERATIONS: Readonly<Record<string, Operation>> = {
  // eslint-disable-next-line eqeqeq -- JSON Logic's equality is loose.
  '==': (a, b) => a == b,
  '===': (a, b) => a === b,
  // eslint-disable-next-line eqeqeq -- So is its inequality.
  '!=': (a, b) => a != b,
  '!==': (a, b) => a !== b,
  '>': (a, b) => loose(a) > loose(b),
  '>=': (a, b) => loose(a) >= loose(b),
  '<': (a, b, c) => loose(a) < loose(b) && (c === undefined || loose(b) < loose(c)),
  '<=': (a, b, c) => loose(a) <= loose(b) && (c === undefined || loose(b) <= loose(c)),
  '!!': (a) => truthy(a),
  '!': (a) => !truthy(a),
  '%': (a, b) => loose(a) % loose(b),
  '+': (...values) => values.reduce((sum, value) => parsed(sum) + parsed(value), 0),
  '*': (...values) => {
    if (values.length === 0) throw new FormulaError('"*" needs at least one value.');
    return values.reduce((product, value) => parsed(product) * parsed(value));
  },
  '-': (a, b) => (b === undefined ? -loose(a) : loose(a) - loose(b)),
  '/': (a, b) => loose(a) / loose(b),
  min: (...values) => Math.min(...values.map(loose)),
  max: (...values) => Math.max(...values.map(loose)),
  log: (a) => a,
  in: (a, b) =>
    typeof b === 'string' ? b !== '' && b.includes(String(a)) : Array.isArray(b) && b.indexOf(a) >= 0,
  cat: (...values) => bounded(values.join('')),
  substr: substring,
  merge: (...values) => bounded(([] as unknown[]).concat(...values)),
  floor_div: (a, b) => Math.floor(loose(a) / loose(b)),
  lookup: lookUp,
};

export const LIST_OPERATORS = ['map', 'filter', 'reduce', 'all', 'some', 'none'] as const;

/** Every operator that works without a table: JSON Logic's own, `floor_div` and `lookup`. */
export const STANDARD_OPERATORS: readonly string[] = [
  ...Object.keys(OPERATIONS),
  ...LIST_OPERATORS,
  'if',
  '?:',
  'and',
  'or',
  'var',
  'missing',
  'missing_some',
];
