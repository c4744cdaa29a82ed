import type { CardFace } from '../../game/card-face';
import type { Back } from '../../game/card-style';
import type { SizeId } from '../../game/format/card-style';
import { drawBack, drawFace, printFrame, sizeOf, type Finish } from '../cards/draw';
import type { Drawing, Mark, Measure } from '../cards/drawing';
import type { Lot } from './copies';

/** One side of a card. Its copies share the object, so that it is drawn once. */
export type Side = { size: SizeId; finish: Finish } & ({ face: CardFace } | { back: Back });

/** `x` and `y` are the card's centre. `turn` is clockwise, in degrees, from upright. */
export interface Placement {
  side: Side;
  x: number;
  y: number;
  turn: number;
}

/** A sheet of paper or a picture, in millimetres. */
export interface Page {
  width: number;
  height: number;
  cards: Placement[];
  marks: Mark[];
}

export interface PrintedLot extends Lot {
  front: Side;
  reverse: Side;
}

export function drawSide(side: Side, measure: Measure): Drawing {
  return 'face' in side
    ? drawFace(side.face, printFrame(side.size, side.face, side.finish), measure)
    : drawBack(side.back, printFrame(side.size, undefined, side.finish), measure);
}

/** How far to turn the drawing itself: a landscape face lies across its card. */
export const turnOf = ({ side, turn }: Placement): number =>
  turn + ('face' in side && side.face.style?.layout === 'landscape' ? -90 : 0);

/** The lots that have any cards, with their two sides. */
export function withSides(lots: Lot[], finishOf: (size: SizeId) => Finish): PrintedLot[] {
  const sides = new Map<object, Partial<Record<SizeId, Side>>>();
  function sideOf(shown: { face: CardFace } | { back: Back }, size: SizeId): Side {
    const key = 'face' in shown ? shown.face : shown.back;
    if (!sides.has(key)) sides.set(key, {});
    return (sides.get(key)![size] ??= { ...shown, size, finish: finishOf(size) });
  }
  return lots
    .filter(({ count }) => count > 0)
    .map((lot) => {
      const { face, back } = lot;
      return { ...lot, front: sideOf({ face }, sizeOf(face)), reverse: sideOf({ back }, sizeOf(face)) };
    });
}

/** In the order in which each key first comes. */
export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return [...groups.values()];
}

export const inGroupsOf = <Item>(size: number, items: readonly Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );

/** Whether anything that is printed comes from the icon set, which must then be credited. */
export function usesIcons(lots: Lot[]): boolean {
  return lots.some(({ face: { style = {} }, back }) => {
    const holders = [
      back,
      style,
      ...Object.values(style.attributes ?? {}),
      ...Object.values(style.tokens ?? {}),
    ];
    return Boolean(style.tagIcons ?? style.amountIcons) || holders.some(({ icon }) => icon);
  });
}
