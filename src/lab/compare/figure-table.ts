import { table, type Cell, type Column, type ReportTable } from '../document/table';
import { range } from '../figures';
import { changeFormat, FORMATS } from './catalog';
import type { ComparedMetric } from './measure';

type Compared = Pick<ComparedMetric, 'label' | 'unit' | 'before' | 'after' | 'interval' | 'significant'>;

const INTERVAL: Column = {
  label: 'Interval',
  explanation:
    'Where the true change lies. It is wide enough that all of these figures hold together 95 times in 100. A change is marked when its interval leaves out zero.',
};

function figureRow({ label, unit, before, after, interval, significant }: Compared): Cell[] {
  const reach = Math.max(...interval.map(Math.abs), 1e-9);
  const direction = significant ? (after > before ? 'up' : 'down') : undefined;
  return [
    { value: label, tag: direction, isStrong: significant },
    { value: before, format: FORMATS[unit] },
    { value: after, format: FORMATS[unit] },
    { value: after - before, format: changeFormat(unit), isStrong: significant },
    range(interval, changeFormat(unit)),
    { gauge: { scale: [-reach, reach], interval }, isStrong: significant },
  ];
}

/** Figures before and after. Each gauge shows the interval of the change, on its own scale, around no change. */
export const figureTable = (title: string, figures: Compared[]): ReportTable => ({
  ...table(
    title,
    [title, 'Before', 'After', 'Change', INTERVAL, { label: '', isMinor: true }],
    figures.map(figureRow),
  ),
  layout: 'changes',
});
