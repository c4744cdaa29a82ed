import type { Where } from '../../engine/actions';
import type { GameEvent } from '../../engine/contract';
import { placeKey } from './scene';

const MOST_FLIGHTS = 14;
const STAGGER_MS = 45;
const EASING = 'cubic-bezier(0.3, 0, 0.2, 1)';

/** A card on its way to a place where it is not drawn, such as into a deck. */
export interface Flight {
  design: string | null;
  origin: Where;
  from: DOMRect;
  to: DOMRect;
  delay: number;
}

/** Where everything is drawn: cards by id, and zones and piles by key. */
export type Positions = Map<string, { element: HTMLElement; box: DOMRect }>;

export function measure(root: HTMLElement): Positions {
  const positions: Positions = new Map();
  for (const element of root.querySelectorAll<HTMLElement>('[data-cards], [data-place], [data-pile]')) {
    const { cards, place, pile } = element.dataset;
    const inside = pile && element.closest<HTMLElement>('[data-place]')?.dataset.place;
    const at = { element, box: element.getBoundingClientRect() };
    for (const key of cards?.split(' ') ?? [place ?? `${inside}/${pile}`]) positions.set(key, at);
  }
  return positions;
}

/** The keyframe that puts what is drawn at `to` over `from`. A row is wider than its cards, so heights are compared. */
export function displaced(from: DOMRect, to: DOMRect): Keyframe {
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  return { transform: `translate(${x}px, ${y}px) scale(${Math.min(1.6, from.height / to.height)})` };
}

export const timing = (duration: number, delay = 0): KeyframeAnimationOptions => ({
  duration,
  delay,
  easing: EASING,
  fill: 'backwards',
});

/** Slides each drawn card from where it was, and returns the flights of those that are not drawn. */
export function animateMoves(
  before: Positions,
  after: Positions,
  events: readonly GameEvent[],
  duration: number,
): Flight[] {
  const flights: Flight[] = [];
  const moved = new Set<HTMLElement>();
  const slide = (element: HTMLElement, from: DOMRect, to: DOMRect, delay: number): void => {
    moved.add(element);
    const frames = [displaced(from, to), { transform: 'none' }].map((frame) => ({ ...frame, zIndex: 4 }));
    element.animate(frames, timing(duration, delay));
  };
  const moves = events.filter((event) => event.type === 'move').slice(-MOST_FLIGHTS);
  moves.forEach(({ id, card, from: origin, to: goal }, index) => {
    const find = (positions: Positions, key: string): DOMRect | undefined =>
      (positions.get(`${key}/${card}`) ?? positions.get(key))?.box;
    const isFirst = id === null || moves.findIndex((move) => move.id === id) === index;
    const isLast = !moves.slice(index + 1).some((move) => move.id === id);
    const from = (isFirst ? before.get(`${id}`)?.box : undefined) ?? find(before, placeKey(origin));
    const drawn = isLast ? after.get(`${id}`) : undefined;
    const to = drawn?.box ?? find(after, placeKey(goal));
    if (!from || !to) return;
    const delay = index * Math.min(STAGGER_MS, duration / 8);
    // A card that joins others like it must not drag them along.
    if (drawn && drawn.element.dataset.cards === `${id}`) slide(drawn.element, from, to, delay);
    else flights.push({ design: card, origin, from, to, delay });
  });
  for (const [key, { element, box }] of after) {
    const was = element.dataset.cards && !moved.has(element) && before.get(key);
    if (was && was.element === element && Math.hypot(was.box.x - box.x, was.box.y - box.y) > 4)
      slide(element, was.box, box, 0);
  }
  return flights;
}
