/** In millimetres. */
export const PAPERS = {
  a4: { label: 'A4', width: 210, height: 297 },
  letter: { label: 'Letter', width: 215.9, height: 279.4 },
} as const;

export type PaperId = keyof typeof PAPERS;

export const CARD = { width: 63, height: 88 } as const;
export const GRID = { columns: 3, rows: 3 } as const;
export const CARDS_PER_PAGE = GRID.columns * GRID.rows;

export const usualPaper = (): PaperId => (/-(US|CA|MX|PH|CL|CO)$/.test(navigator.language) ? 'letter' : 'a4');

export function inGroupsOf<T>(size: number, items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
