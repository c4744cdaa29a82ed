import fc from 'fast-check';
import { expect, test } from 'vitest';
import { binLabel, binsOf } from '../../src/lab/document/bins';

test('a histogram shows the gaps between values', () => {
  const bins = binsOf([
    { value: 3, count: 1 },
    { value: 5, count: 3 },
  ]);
  expect(bins.map((bin) => [binLabel(bin), bin.share])).toEqual([
    ['3', 0.25],
    ['4', 0],
    ['5', 0.75],
  ]);
});

test('at most 40 bins hold every count once, each in the bin that names it', () => {
  const values = fc.uniqueArray(fc.nat(5000), { minLength: 1 });
  fc.assert(
    fc.property(values, (unsorted) => {
      const bins = binsOf(unsorted.toSorted((a, b) => a - b).map((value) => ({ value, count: 1 })));
      expect(bins.length).toBeLessThanOrEqual(40);
      expect(bins.reduce((sum, { count }) => sum + count, 0)).toBe(unsorted.length);
      for (const { from, to, count } of bins) {
        expect(count).toBe(unsorted.filter((value) => value >= from && value <= to).length);
      }
    }),
    { seed: 1 },
  );
});
