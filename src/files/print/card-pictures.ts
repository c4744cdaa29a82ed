import { buf as crc32 } from 'crc-32';
import { CARD_SIZES, type SizeId } from '../../game/format/card-style';
import { fileStem } from '../file-stem';
import { tablesAsCsv } from '../reports/csv';
import { gridPage, zipped, type Paint, type Picture } from './bundle';
import { totalOf, type Lot } from './copies';
import { groupedBy, withSides, type Side } from './page';

const PIXELS_PER_MM = 300 / 25.4;

/** In pixels: the bleed on each side, and the whole picture of a poker card where the printer names one. */
export const PRINTERS = {
  eighth: { label: '⅛ inch, as at The Game Crafter', bleed: 37.5, poker: { width: 825, height: 1125 } },
  tenth: { label: '36 pixels, as at MakePlayingCards', bleed: 36, poker: { width: 816, height: 1110 } },
  none: { label: 'None', bleed: 0, poker: undefined },
} as const;

export type PrinterId = keyof typeof PRINTERS;

export function pixelsOf(size: SizeId, printer: PrinterId): { width: number; height: number } {
  const { bleed, poker } = PRINTERS[printer];
  const side = (length: number): number => Math.round(length * PIXELS_PER_MM + 2 * bleed);
  return (
    (size === 'poker' && poker) || {
      width: side(CARD_SIZES[size].width),
      height: side(CARD_SIZES[size].height),
    }
  );
}

const PNG_HEADER_BYTES = 33;

/** A canvas records no resolution, so a printer would take the picture for 72 or 96 dpi. */
function at300Dpi(png: Uint8Array): Uint8Array {
  const chunk = new Uint8Array(21);
  const view = new DataView(chunk.buffer);
  view.setUint32(0, 9);
  chunk.set(new TextEncoder().encode('pHYs'), 4);
  for (const offset of [8, 12]) view.setUint32(offset, Math.round(PIXELS_PER_MM * 1000));
  view.setUint8(16, 1);
  view.setInt32(17, crc32(chunk.subarray(4, 17)));
  const marked = new Uint8Array(png.length + chunk.length);
  marked.set(png.subarray(0, PNG_HEADER_BYTES));
  marked.set(chunk, PNG_HEADER_BYTES);
  marked.set(png.subarray(PNG_HEADER_BYTES), PNG_HEADER_BYTES + chunk.length);
  return marked;
}

/** A zip with a PNG of each face and back, and a list of how many of each pair to order. */
export async function cardPictures(lots: Lot[], printer: PrinterId, paint: Paint): Promise<Uint8Array> {
  const cellOf = (size: SizeId): { width: number; height: number } => {
    const { width, height } = pixelsOf(size, printer);
    return { width: width / PIXELS_PER_MM, height: height / PIXELS_PER_MM };
  };
  const printed = withSides(lots, (size) => {
    const [cell, cut] = [cellOf(size), CARD_SIZES[size]];
    return { bleed: Math.max(0, cell.width - cut.width, cell.height - cut.height) / 2 };
  });

  const names = new Map<Side, string>();
  const number = (index: number): string => String(index + 1).padStart(3, '0');
  groupedBy(printed, ({ front }) => front).forEach(([{ front, face }], index) =>
    names.set(front, `faces/${number(index)}-${fileStem(face.label)}.png`),
  );
  groupedBy(printed, ({ reverse }) => reverse).forEach(([{ reverse }], index) =>
    names.set(reverse, `backs/${number(index)}-${reverse.size}.png`),
  );
  const pictures = [...names.keys()].map((side): Picture => ({
    page: gridPage([side], 1, cellOf(side.size)),
    ...pixelsOf(side.size, printer),
    type: 'image/png',
  }));
  const painted = await paint(pictures);
  const rows = groupedBy(printed, ({ front, reverse }) => `${names.get(front)} ${names.get(reverse)}`).map(
    (alike) => {
      const [{ face, front, reverse }] = alike;
      return [face.label, totalOf(alike), front.size, names.get(front)!, names.get(reverse)!];
    },
  );
  const files = [...names.values()].map((name, index): [string, Uint8Array] => [
    name,
    at300Dpi(painted[index]),
  ]);
  const columns = ['Name', 'Copies', 'Size', 'Face', 'Back'].map((label) => ({ label }));
  return zipped(
    [['cards.csv', tablesAsCsv([{ kind: 'table', title: 'Cards', columns, rows }])], ...files],
    lots,
  );
}
