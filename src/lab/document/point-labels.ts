import type { Interval } from '../report';

/** In pixels. */
const LETTER = { width: 6, height: 11, gap: 7 };
const DOT = 4;

export interface PlacedLabel {
  label: string;
  left: number;
  top: number;
  anchor: 'start' | 'end';
}

/** The points furthest from the middle are named first; a label that would cover another is left out. */
export function placeLabels(
  points: { label?: string; left: number; top: number }[],
  [leftEdge, rightEdge]: Interval,
  middle: number,
): PlacedLabel[] {
  const boxes = points.map(({ left, top }) => ({ from: left - DOT, to: left + DOT, top, height: 2 * DOT }));
  const outermostFirst = points.toSorted((a, b) => Math.abs(b.top - middle) - Math.abs(a.top - middle));
  return outermostFirst.flatMap(({ label, left, top }): PlacedLabel[] => {
    if (!label) return [];
    const width = label.length * LETTER.width;
    for (const anchor of ['start', 'end'] as const) {
      const at = anchor === 'start' ? left + LETTER.gap : left - LETTER.gap;
      const [from, to] = anchor === 'start' ? [at, at + width] : [at - width, at];
      const covers = boxes.some(
        (box) => box.from < to && from < box.to && Math.abs(box.top - top) < box.height,
      );
      if (covers || to > rightEdge || from < leftEdge) continue;
      boxes.push({ from, to, top, height: LETTER.height });
      return [{ label, left: at, top, anchor }];
    }
    return [];
  });
}
