import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import jsonLogic from 'json-logic-js';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/fx/compile';

const SUITE = '../shared/json-logic/tests.json';

describe.skipIf(!existsSync(SUITE))('the public JSON Logic suite (skipped without ../shared)', () => {
  test('passes in full', () => {
    const cases = JSON.parse(readFileSync(SUITE, 'utf8')).filter(Array.isArray);
    expect(cases).toHaveLength(277);
    for (const [rule, data, expected] of cases)
      expect(evaluate(rule, data), JSON.stringify(rule)).toEqual(expected);
  });
});

const OPERATORS =
  '+ - * / % min max == === != !== < <= > >= ! !! and or if ?: in cat substr merge missing'.split(' ');
const LIST_OPERATORS = ['map', 'filter', 'all', 'some', 'none', 'reduce'];

const literal = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: -4, max: 9 }) },
  fc.constantFrom(0.5, true, false, null, '', '0', '3', 'ab', 'a'),
);
const variable = fc
  .constantFrom('a', 'b', 'list', 'list.1', 'inner.x', 'absent', '', 'current', 'accumulator')
  .map((path) => ({ var: path }));
const { rule } = fc.letrec((tie) => ({
  rule: fc.oneof(
    { maxDepth: 4, depthSize: 'medium' },
    literal,
    variable,
    fc.array(tie('rule'), { maxLength: 3 }),
    {
      weight: 6,
      arbitrary: fc
        .tuple(fc.constantFrom(...OPERATORS), fc.array(tie('rule'), { minLength: 1, maxLength: 4 }))
        .map(([operator, parts]) => ({ [operator]: parts })),
    },
    fc
      .tuple(
        fc.constantFrom(...LIST_OPERATORS),
        fc.oneof(fc.constant({ var: 'list' }), fc.array(literal)),
        tie('rule'),
        literal,
      )
      .map(([operator, ...parts]) => ({ [operator]: parts })),
  ),
}));
const data = fc.record(
  {
    a: literal,
    b: literal,
    list: fc.array(literal, { maxLength: 3 }),
    inner: fc.record({ x: literal }, { noNullPrototype: true }),
  },
  { noNullPrototype: true },
);

test('compiled formulas equal json-logic-js', () => {
  fc.assert(
    fc.property(rule, data, (expr, values) => {
      expect(evaluate(expr, values)).toEqual(jsonLogic.apply(expr, values));
    }),
    { seed: 7, numRuns: 6000 },
  );
});

test('a formula cannot reach a prototype, and an unknown operator is named', () => {
  expect(evaluate({ var: 'a.constructor' }, { a: {} })).toBeNull();
  expect(() => evaluate({ summon: [] })).toThrow('summon');
});
