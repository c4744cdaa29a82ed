import type { Distribution } from '../report';

const MAX_BINS = 40;

export interface Bin {
  from: number;
  to: number;
  count: number;
  share: number;
}

/** Equal bins of whole numbers, empty ones included, few enough to draw as bars. */
export function binsOf(counts: Distribution['counts']): Bin[] {
  if (counts.length === 0) return [];
  const least = counts[0].value;
  const span = counts[counts.length - 1].value - least + 1;
  const width = Math.ceil(span / MAX_BINS);
  const bins = Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = least + index * width;
    return { from, to: from + width - 1, count: 0 };
  });
  for (const { value, count } of counts) bins[Math.floor((value - least) / width)].count += count;
  const total = bins.reduce((sum, { count }) => sum + count, 0);
  return bins.map((bin) => ({ ...bin, share: bin.count / total }));
}

export const binLabel = ({ from, to }: Bin): string => (from === to ? `${from}` : `${from}–${to}`);
