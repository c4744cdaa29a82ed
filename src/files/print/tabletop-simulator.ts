import { CARD_SIZES } from '../../game/format/card-style';
import { inWords, linesOf } from '../cards/content';
import { gridPage, screenPicture, zipped, type Paint, type Picture } from './bundle';
import { groupedBy, inGroupsOf, withSides, type PrintedLot, type Side } from './page';
import { bySeat, pileOf, type Tabletop } from './piles';

/** The largest grid that it reads, whose last cell is kept for the back; and the largest picture that it advises. */
const SHEET = { columns: 10, rows: 7, pixels: 4096, widestCell: 750 };
const PILES_IN_A_ROW = 8;

interface Sheet {
  number: number;
  fronts: Side[];
  reverse: Side;
  columns: number;
  rows: number;
  picture: Picture;
}

/** The grid that gives these cards the most pixels. It reads none under 2 by 2. */
function sheetOf(fronts: Side[], reverse: Side, number: number): Sheet {
  const size = CARD_SIZES[reverse.size];
  const grids = Array.from({ length: SHEET.columns - 1 }, (_, index) => {
    const columns = index + 2;
    const rows = Math.max(2, Math.ceil((fronts.length + 1) / columns));
    const widths = [
      SHEET.widestCell,
      SHEET.pixels / columns,
      ((SHEET.pixels / rows) * size.width) / size.height,
    ];
    return { columns, rows, cell: rows > SHEET.rows ? 0 : Math.floor(Math.min(...widths)) };
  });
  const { columns, rows, cell } = grids.reduce((best, grid) => (grid.cell > best.cell ? grid : best));
  const cells = Array.from({ length: columns * rows }, (_, index) =>
    index === columns * rows - 1 ? reverse : fronts.at(index),
  );
  const [width, height] = [columns * cell, rows * Math.floor((cell * size.height) / size.width)];
  const picture: Picture = { page: gridPage(cells, columns, size), width, height, type: 'image/jpeg' };
  return { number, fronts, reverse, columns, rows, picture };
}

/** It needs a whole address for each picture. A folder's path is taken as people copy it. */
export function addressOf(folder: string, file: string): string {
  const base = folder.trim().replace(/^"(.*)"$/, '$1');
  if (!base) return file;
  const separator = base.includes('\\') ? '\\' : '/';
  const whole = /^[a-z]+:\/\//i.test(base) ? base : `file:///${base.replace(/^\//, '')}`;
  return `${whole.replace(/[\\/]$/, '')}${separator}${file}`;
}

/** It would read what stands in square brackets as formatting. */
const plain = (text: string): string => text.replaceAll('[', '(').replaceAll(']', ')');

function transform(pile: number): object {
  const [posX, posZ] = [(pile % PILES_IN_A_ROW) * 3, -Math.floor(pile / PILES_IN_A_ROW) * 4];
  return { posX, posY: 1, posZ, rotX: 0, rotY: 180, rotZ: 180, scaleX: 1, scaleY: 1, scaleZ: 1 };
}

/** A zip with a saved object, which has a deck for each pile that the game starts with, and its sheets, which are to be kept in `folder`. */
export async function tabletopSimulator(
  { title, definition, lots }: Tabletop,
  folder: string,
  paint: Paint,
): Promise<Uint8Array> {
  const printed = withSides(lots, () => ({}));
  const byBack = groupedBy(printed, ({ reverse }) => reverse);
  const sheets = byBack
    .flatMap((alike) =>
      inGroupsOf(SHEET.columns * SHEET.rows - 1, [...new Set(alike.map(({ front }) => front))]).map(
        (fronts) => ({
          fronts,
          reverse: alike[0].reverse,
        }),
      ),
    )
    .map(({ fronts, reverse }, index) => sheetOf(fronts, reverse, index + 1));
  const reverses = byBack.map(([{ reverse }]) => reverse);
  const sheetFile = ({ number, columns, rows, fronts }: Sheet): string =>
    `sheet-${number}-${columns}x${rows}-${fronts.length}-cards.jpg`;
  const backFile = (reverse: Side): string => `back-${reverses.indexOf(reverse) + 1}.jpg`;

  function cardOf(
    { face, front, reverse }: PrintedLot,
    pile: number,
  ): { CardID: number; CustomDeck: object } {
    const sheet = sheets.find((each) => each.reverse === reverse && each.fronts.includes(front))!;
    const described = {
      FaceURL: addressOf(folder, sheetFile(sheet)),
      BackURL: addressOf(folder, backFile(reverse)),
      NumWidth: sheet.columns,
      NumHeight: sheet.rows,
      BackIsHidden: true,
      UniqueBack: false,
    };
    const shown = {
      Name: 'Card',
      Nickname: plain(inWords(face.label, face.style)),
      Description: plain(linesOf(face).join('\n')),
      Transform: transform(pile),
      SidewaysCard: face.style?.layout === 'landscape',
    };
    return {
      ...shown,
      CardID: 100 * sheet.number + sheet.fronts.indexOf(front),
      CustomDeck: { [sheet.number]: described },
    };
  }

  const piles = groupedBy(bySeat(printed), (lot) => lot.front.size + pileOf(definition, lot).key).map(
    (pile, index) => {
      const cards = pile.flatMap((lot) =>
        Array<ReturnType<typeof cardOf>>(lot.count).fill(cardOf(lot, index)),
      );
      // It has no decks of one card.
      if (cards.length === 1) return cards[0];
      return {
        Name: 'DeckCustom',
        Nickname: plain(pileOf(definition, pile[0]).name),
        Transform: transform(index),
        DeckIDs: cards.map(({ CardID }) => CardID),
        CustomDeck: Object.fromEntries(cards.flatMap(({ CustomDeck }) => Object.entries(CustomDeck))),
        ContainedObjects: cards,
      };
    },
  );

  const names = [...sheets.map(sheetFile), ...reverses.map(backFile)];
  const painted = await paint([
    ...sheets.map(({ picture }) => picture),
    ...reverses.map((reverse) => screenPicture(reverse, SHEET.widestCell)),
  ]);
  const saved = JSON.stringify({ SaveName: plain(title), ObjectStates: piles }, null, 1);
  return zipped(
    [['cards.json', saved], ...names.map((name, index): [string, Uint8Array] => [name, painted[index]])],
    lots,
  );
}
