import { piecesOf } from './content';
import { boxOf, inset, outline, panel, type Box, type Mark } from './drawing';
import { INK, mix, WHITE } from './palette';
import type { Parts } from './parts';
import type { Index } from './suits';
import type { Paragraph } from './text';

const sides = (...heights: number[]): number[][] => heights.flatMap((y) => [0, 1].map((x) => [x, y]));
const middle = (...heights: number[]): number[][] => heights.map((y) => [0.5, y]);

/** Where the pips lie, as shares of the field across and down. */
const PIPS: Record<string, number[][]> = {
  2: middle(0, 1),
  3: middle(0, 0.5, 1),
  4: sides(0, 1),
  5: [...sides(0, 1), ...middle(0.5)],
  6: sides(0, 0.5, 1),
  7: [...sides(0, 0.5, 1), ...middle(0.25)],
  8: [...sides(0, 0.5, 1), ...middle(0.25, 0.75)],
  9: [...sides(0, 1 / 3, 2 / 3, 1), ...middle(0.5)],
  10: [...sides(0, 1 / 3, 2 / 3, 1), ...middle(1 / 6, 5 / 6)],
};

/** What each court card wears, on the icons' grid. */
const HEADWEAR: Record<string, string> = {
  J: 'M70 370C70 250 170 200 280 210C320 130 400 100 480 110C450 170 410 220 360 240C410 270 442 310 442 370zM70 396H442V446H70z',
  Q: 'M90 370L30 190L140 270L150 130L216 256L256 90L296 256L362 130L372 270L482 190L422 370zM90 396H422V446H90z',
  K: 'M80 370L40 170L165 260L238 160V120H204V86H238V50H274V86H308V120H274V160L347 260L472 170L432 370zM80 396H432V446H80z',
};

const symbol = (
  path: string,
  x: number,
  y: number,
  size: number,
  fill: string,
  upsideDown = false,
): Mark => ({
  kind: 'icon',
  path,
  x,
  y,
  size,
  fill,
  turn: upsideDown ? 180 : 0,
});

/** The top left corner, and the same turned about the card's centre. */
function corners(parts: Parts, index: Index, column: Box): Mark[] {
  const { frame } = parts;
  const x = column.x + column.width / 2;
  const size = column.width * (index.rank.length > 1 ? 0.9 : 1.05);
  const room = { width: column.width * 1.06, height: column.width * 1.1 };
  const rank = parts.fit([[index.rank]], room, { font: 'title', size, leading: 1 }, 'rank');
  const upper = rank.at(x, column.y + (room.height - rank.height) / 2, index.color);
  if (index.symbol)
    upper.push(
      symbol(
        index.symbol,
        x,
        column.y + column.width * (index.rank ? 1.5 : 0.55),
        column.width * 0.74,
        index.color,
      ),
    );
  if (frame.density !== 'full') return upper;
  const lower = upper.flatMap((mark): Mark[] =>
    'x' in mark ? [{ ...mark, x: frame.width - mark.x, y: frame.height - mark.y, turn: 180 }] : [],
  );
  return [...upper, ...lower];
}

/** Pips, a court card's panel, or a large number with the name of its suit. */
function figure(parts: Parts, index: Index, box: Box): Mark[] {
  const { rank, color, symbol: path } = index;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const side = Math.min(box.width, box.height);
  if (side < 1) return [];
  const isRoomy = parts.frame.density === 'full' && box.height > box.width;
  const wash = parts.frame.savesInk ? WHITE : mix(WHITE, color, 0.1);
  const plate: Mark = { ...outline(box, color, 0.08, 0.5), fill: wash };
  if (!path) {
    const room = { width: box.width * 0.9, height: box.height * 0.6 };
    const number = parts.fit([[rank]], room, { font: 'title', size: side * 0.8, leading: 1 });
    const suit = parts.fit(
      [[index.suit]],
      { ...room, height: box.height * 0.35 },
      { font: 'bold', size: 1.1 },
      'suit',
    );
    const top = y - (number.height + suit.height) / 2;
    return [plate, ...number.at(x, top, color), ...suit.at(x, top + number.height, color)];
  }
  if (isRoomy && Object.hasOwn(PIPS, rank)) {
    const size = Math.min(box.width / 3.1, box.height / 5.2);
    const field = inset(box, size / 2);
    return PIPS[rank].map(([across, down]) =>
      symbol(path, field.x + across * field.width, field.y + down * field.height, size, color, down > 0.5),
    );
  }
  if (!Object.hasOwn(HEADWEAR, rank)) return [symbol(path, x, y, side * 0.8, color)];
  const size = Math.min(box.width * 0.75, box.height * (isRoomy ? 0.3 : 0.46));
  const gold = '#b98a1c';
  if (!isRoomy)
    return [
      symbol(HEADWEAR[rank], x, y - size * 0.52, size, gold),
      symbol(path, x, y + size * 0.48, size, color),
    ];
  return [
    plate,
    symbol(HEADWEAR[rank], x, y - size * 1.02, size, gold),
    symbol(path, x, y, size * 0.95, color),
    symbol(HEADWEAR[rank], x, y + size * 1.02, size, gold, true),
  ];
}

/** Indices in the corners and pips between them. Whatever else the card says goes under the pips. */
export function playingCard(parts: Parts, index: Index): Mark[] {
  const { face, frame } = parts;
  const card = boxOf(frame);
  const isFull = frame.density === 'full';
  const margin = isFull ? 0.7 : 0.25;
  const column = { ...inset(card, margin), width: isFull ? 2.1 : 2.5 };
  const beside = margin + column.width + 0.2;
  const field = isFull
    ? inset(card, beside, 1.5)
    : { ...inset(card, 0.5), x: beside, width: card.width - beside - 0.4 };

  const others = parts.badges.filter(({ id, place }) => !index.attributes.includes(id) && place !== 'text');
  const figures = others.flatMap(({ pieces, isCost }, at): Paragraph => [
    at > 0 ? ' · ' : '',
    isCost ? 'Cost ' : '',
    ...pieces,
  ]);
  const name = index.isNamed ? [piecesOf(face.label, face.style)] : [];
  const words = [
    ...name,
    ...(face.types.length > 0 && isFull ? [[face.types.join(' · ')]] : []),
    ...parts.paragraphs,
  ];
  if (figures.length > 0 && frame.density !== 'brief') words.push(figures);
  // A small card has no lower index, so its words can run right across.
  const across = isFull ? field : inset(card, 0.4);
  const room = { width: across.width, height: isFull ? field.height * 0.78 : card.height - 5.4 };
  const text = parts.fit(words, room, { font: 'text', size: 0.8, leading: 1.18 }, 'text');
  const bottom = isFull ? card.height - 0.9 : card.height - 0.35;
  const end = Math.min(field.y + field.height, bottom - text.height - (text.height && 0.35));
  const picture = { ...field, height: end - field.y };
  return [
    panel(inset(card, -frame.bleed), WHITE),
    ...(face.image || face.style?.icon ? parts.art(picture) : figure(parts, index, picture)),
    ...corners(parts, index, column),
    ...text.at(across.x + across.width / 2, bottom - text.height, INK),
  ];
}
