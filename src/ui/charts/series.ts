import { DASHES } from '../../lab/document/chart';

export const seriesToken = (index: number): string => `--series-${(index % DASHES.length) + 1}`;
export const seriesColour = (index: number): string => `var(${seriesToken(index)})`;
export const seriesDash = (index: number): number[] => DASHES[index % DASHES.length];
