import { listOf } from '../fx/english';

/** For sentences: whole, except near 0 and 100. Tables use the fixed decimal of `figures.ts`. */
export const percent = (share: number): string => {
  const isFine = (share > 0 && share < 0.0995) || (share > 0.99 && share < 1);
  return `${Number((share * 100).toFixed(isFine ? 1 : 0))}%`;
};

export const listed = (items: readonly string[]): string => listOf(items, 'and');
