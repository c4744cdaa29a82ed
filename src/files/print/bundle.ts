import { strToU8, zipSync, type Zippable } from 'fflate';
import { CARD_SIZES } from '../../game/format/card-style';
import { ICON_CREDIT } from '../cards/icon-files';
import type { Lot } from './copies';
import { usesIcons, type Page, type Side } from './page';

/** A page as a picture of this many pixels. */
export interface Picture {
  page: Page;
  width: number;
  height: number;
  type: 'image/png' | 'image/jpeg';
}

/** Encodes the pictures, in their order. */
export type Paint = (pictures: Picture[]) => Promise<Uint8Array[]>;

/** Cards in rows, each in the middle of a cell of so many millimetres. */
export function gridPage(
  sides: (Side | undefined)[],
  columns: number,
  cell: { width: number; height: number },
): Page {
  const cards = sides.flatMap((side, index) => {
    const [x, y] = [
      ((index % columns) + 0.5) * cell.width,
      (Math.floor(index / columns) + 0.5) * cell.height,
    ];
    return side ? { side, x, y, turn: 0 } : [];
  });
  return {
    width: columns * cell.width,
    height: Math.ceil(sides.length / columns) * cell.height,
    cards,
    marks: [],
  };
}

/** One side as it is cut, for a screen. */
export function screenPicture(side: Side, width: number): Picture {
  const size = CARD_SIZES[side.size];
  const height = Math.round((width * size.height) / size.width);
  return { page: gridPage([side], 1, size), width, height, type: 'image/jpeg' };
}

/** Text is compressed, and pictures already are. The credit goes in wherever icons are used. */
export function zipped(files: [string, string | Uint8Array][], lots: Lot[]): Uint8Array {
  const all: typeof files = usesIcons(lots) ? [...files, ['credit.txt', ICON_CREDIT]] : files;
  const entries = all.map(([name, content]): [string, Zippable[string]] => [
    name,
    typeof content === 'string' ? strToU8(content) : [content, { level: 0 }],
  ]);
  return zipSync(Object.fromEntries(entries));
}
