import { CARD_SIZES, type SizeId } from '../../game/format/card-style';
import { inset, outline, rounded, type Box, type Mark } from '../cards/drawing';
import { ICON_CREDIT } from '../cards/icon-files';
import type { Lot } from './copies';
import { groupedBy, inGroupsOf, usesIcons, withSides, type Page, type Placement } from './page';

/** In millimetres, like every length here. */
export const PAPERS = {
  a4: { label: 'A4', width: 210, height: 297 },
  letter: { label: 'Letter', width: 215.9, height: 279.4 },
} as const;

export type PaperId = keyof typeof PAPERS;

export interface SheetSettings {
  paper: PaperId;
  bleed: number;
  /** The edge of the paper about which the printer turns it over. */
  backs: 'none' | 'long' | 'short';
  savesInk: boolean;
}

/** Printers leave the edge of the paper blank. One pair of margins must also hold the ruler. */
const MARGIN = { least: 6, forRuler: 10.5 };
const CUT_MARK = { gap: 0.5, length: 3 };
const RULER = { length: 100, gap: 4, tick: 1.6, lettering: 2 };
const BLACK = '#000000';
const HAIRLINE = { color: '#b8b8b8', width: 0.1 };

interface Grid {
  /** Each with its bleed. */
  cells: Box[];
  block: Box;
  turn: number;
}

/** The cards upright or on their sides, whichever fits more. The block is centred, so that backs meet it. */
function gridOf(size: SizeId, { paper, bleed }: SheetSettings): Grid {
  const page = PAPERS[paper];
  const [short, long] = [CARD_SIZES[size].width + 2 * bleed, CARD_SIZES[size].height + 2 * bleed];
  const grids = [0, 90].flatMap((turn) =>
    [
      [MARGIN.least, MARGIN.forRuler],
      [MARGIN.forRuler, MARGIN.least],
    ].map(([side, top]): Grid => {
      const [width, height] = turn === 0 ? [short, long] : [long, short];
      const columns = Math.floor((page.width - 2 * side) / width);
      const rows = Math.floor((page.height - 2 * top) / height);
      const [x, y] = [(page.width - columns * width) / 2, (page.height - rows * height) / 2];
      const cells = Array.from({ length: columns * rows }, (_, index) => ({
        x: x + (index % columns) * width,
        y: y + Math.floor(index / columns) * height,
        width,
        height,
      }));
      return { cells, block: { x, y, width: columns * width, height: rows * height }, turn };
    }),
  );
  return grids.reduce((best, grid) => (grid.cells.length > best.cells.length ? grid : best));
}

const lines = (paths: string[]): Mark => ({
  kind: 'shape',
  path: paths.join(''),
  stroke: { color: BLACK, width: 0.15 },
});

function cutMarks({ cells, block }: Grid, bleed: number): Mark {
  const cuts = cells.map((cell) => inset(cell, bleed));
  const across = new Set(cuts.flatMap(({ x, width }) => [x, x + width].map(rounded)));
  const down = new Set(cuts.flatMap(({ y, height }) => [y, y + height].map(rounded)));
  const { x: left, y: top, width, height } = inset(block, -CUT_MARK.gap);
  const { length } = CUT_MARK;
  return lines([
    ...[...across].map((x) => `M${x} ${top}v${-length}M${x} ${top + height}v${length}`),
    ...[...down].map((y) => `M${left} ${y}h${-length}M${left + width} ${y}h${length}`),
  ]);
}

/** A ruler in the wider margin, and the credit in the one opposite. */
function margins({ block }: Grid, caption: string, credit: string): Mark[] {
  const isBelow = block.y >= block.x;
  const [start, length, near, far] = isBelow
    ? [block.x, block.width, block.y, block.y + block.height]
    : [block.y, block.height, block.x, block.x + block.width];
  const point = (along: number, out: number): number[] => (isBelow ? [along, out] : [out, along]);
  const line = (...ends: number[][]): string => `M${ends.map((end) => end.map(rounded).join(' ')).join('L')}`;
  const words = (text: string, along: number, out: number): Mark => {
    const [x, y] = point(along, out);
    return {
      kind: 'text',
      text,
      x,
      y,
      size: RULER.lettering,
      font: 'text',
      fill: BLACK,
      turn: isBelow ? 0 : -90,
    };
  };
  const edge = far + RULER.gap + RULER.tick;
  const ticks = Array.from({ length: RULER.length / 10 + 1 }, (_, index) => start + index * 10);
  return [
    lines([
      line(point(start, edge), point(start + RULER.length, edge)),
      ...ticks.map((along) => line(point(along, edge), point(along, edge - RULER.tick))),
    ]),
    words(caption, start + RULER.length + 19, edge),
    ...(credit ? [words(credit, start + length / 2, near - RULER.gap)] : []),
  ];
}

/** Where a card's back must be printed to lie behind it, with its top at the same end. */
function behind({ x, y, turn }: Placement, { paper, backs }: SheetSettings): Omit<Placement, 'side'> {
  const { width, height } = PAPERS[paper];
  return backs === 'long' ? { x: width - x, y, turn: -turn } : { x, y: height - y, turn: 180 - turn };
}

/** Every copy on sheets, a size at a time. With backs, each sheet is two pages. */
export function sheetsOf(lots: Lot[], settings: SheetSettings): Page[] {
  const { paper, bleed, savesInk, backs } = settings;
  const { width, height } = PAPERS[paper];
  const credit = usesIcons(lots) ? ICON_CREDIT : '';
  const printed = withSides(lots, () => ({ bleed, savesInk }));
  return groupedBy(printed, ({ front }) => front.size).flatMap((ofSize) => {
    const grid = gridOf(ofSize[0].front.size, settings);
    const marks = [
      cutMarks(grid, bleed),
      ...margins(grid, `${RULER.length / 10} cm when printed at full size`, credit),
    ];
    const cards = groupedBy(ofSize, ({ deck }) => deck)
      .flat()
      .flatMap((lot) => Array.from({ length: lot.count }, () => lot));
    return inGroupsOf(grid.cells.length, cards).flatMap((sheet): Page[] => {
      const fronts = sheet.map(({ front }, index) => {
        const cell = grid.cells[index];
        return { side: front, x: cell.x + cell.width / 2, y: cell.y + cell.height / 2, turn: grid.turn };
      });
      const reverses = fronts.map((front, index) => ({
        ...behind(front, settings),
        side: sheet[index].reverse,
      }));
      // White cards that touch would otherwise run together.
      const edges = bleed > 0 ? [] : grid.cells.slice(0, sheet.length);
      const hairlines = edges.map((cell) => outline(cell, HAIRLINE.color, HAIRLINE.width));
      const page = { width, height, cards: fronts, marks: [...hairlines, ...marks] };
      return backs === 'none' ? [page] : [page, { width, height, cards: reverses, marks: [] }];
    });
  });
}
