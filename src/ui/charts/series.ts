/** A colour token, with a dash so that colour is never the only difference between two lines. */
export interface SeriesStyle {
  token: string;
  dash: number[];
}

const DASHES = [[], [6, 3], [2, 3], [9, 3, 2, 3], [12, 4], [1, 3]];

export function seriesStyle(index: number): SeriesStyle {
  const slot = index % DASHES.length;
  return { token: `--series-${slot + 1}`, dash: DASHES[slot] };
}

/** For what belongs to no side: ties, unfinished games. */
export const NEUTRAL_SERIES = 5;

export const seriesColour = (index: number): string => `var(${seriesStyle(index).token})`;
