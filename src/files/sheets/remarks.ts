import { listOf } from '../../fx/english';

/** A warning is a doubt that the designer should settle. A note says what was done with no doubt. */
export interface Remarks {
  warnings: string[];
  notes: string[];
}

export const noRemarks = (): Remarks => ({ warnings: [], notes: [] });

export const withCommas = (count: number): string => count.toLocaleString('en');

export const quoted = (text: string): string =>
  `“${(text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(/\s+/g, ' ')}”`;

const MOST_NAMED = 4;

/** "a, b, c, d and 3 more". */
export function someOf(items: readonly (string | number)[]): string {
  const more = items.length - MOST_NAMED;
  const named = more > 1 ? [...items.slice(0, MOST_NAMED), `${withCommas(more)} more`] : items;
  return listOf(named.map(String), 'and');
}

/** "row 4", or "rows 4 and 9". */
export const rowsText = (rows: readonly (string | number)[]): string =>
  `${rows.length === 1 ? 'row' : 'rows'} ${someOf(rows)}`;
