import type uPlot from 'uplot';
import type { Format } from '../../lab/figures';

export type PlotOptions = Omit<uPlot.Options, 'width' | 'height'>;
export type PlotLibrary = typeof uPlot;

/** A canvas cannot use CSS variables, so it reads them, and is rebuilt when the theme changes. */
export const readToken = (token: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(token).trim();

const WHOLE_STEPS = [1, 10, 100, 1000, 10_000].flatMap((unit) => [unit, 2 * unit, 5 * unit]);

function axis(extra: uPlot.Axis): uPlot.Axis {
  const font = `11px ${readToken('--font')}`;
  return { font, labelFont: font, stroke: readToken('--muted'), ticks: { show: false }, ...extra };
}

/** The look that all plots share: whole numbers along the bottom, a light grid, no zoom. */
export function baseOptions(xLabel: string, formatY: Format): Omit<PlotOptions, 'series'> {
  return {
    legend: { show: false },
    padding: [10, 12, 0, 0],
    cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
    axes: [
      axis({ label: xLabel, labelSize: 16, size: 24, space: 40, incrs: WHOLE_STEPS, grid: { show: false } }),
      axis({
        size: 44,
        grid: { stroke: readToken('--line'), width: 1 },
        values: (_, splits) => splits.map(formatY),
      }),
    ],
  };
}

export const shortPercent: Format = (share) => `${Number((share * 100).toFixed(1))}%`;
