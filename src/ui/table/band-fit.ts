export interface Size {
  width: number;
  height: number;
}

/** In pixels. `label` is the line over each zone. */
export const SPACING = { card: 8, zone: 16, label: 18 };

const WIDEST = 150;
/** Any smaller, and a card's name would break. */
const SMALLEST: Size = { width: 66, height: 62 };
/** A card gives up its art before its words: it gets squarer, and in a low band wider than it is tall. */
const TALLEST = 88 / 63;
const SQUAREST = 1.08;
const SQUAT = { ratio: 0.85, widest: 98 };
const MOST_ROWS = 4;
/** Another row must make the cards this much wider to be worth it. */
const WORTH_A_ROW = 1.12;

/** Even sizes, so that a pixel more or less does not set every card's text again. */
const even = (length: number): number => 2 * Math.floor(length / 2);

/**
 * The largest cards at which zones with these many spots lie side by side in the box, and in how many rows.
 * A grid fixes the rows, as `lines`. Null if they would be too small to tell apart.
 */
export function fitBand(
  box: Size,
  counts: readonly number[],
  lines?: number,
): (Size & { rows: number }) | null {
  let best = null;
  for (let rows = lines ?? 1; rows <= (lines ?? MOST_ROWS); rows++) {
    const columns = counts.reduce((sum, count) => sum + Math.max(1, Math.ceil(count / rows)), 0);
    const gaps = (columns - counts.length) * SPACING.card + (counts.length - 1) * SPACING.zone;
    const room = (box.height - SPACING.label - (rows - 1) * SPACING.card) / rows;
    const shapely = Math.max(room / SQUAREST, Math.min(SQUAT.widest, room / SQUAT.ratio));
    const width = Math.min(WIDEST, (box.width - gaps) / Math.max(1, columns), shapely);
    if (width >= (best ? best.width * WORTH_A_ROW : SMALLEST.width) && room >= SMALLEST.height)
      best = { width: even(width), height: even(Math.min(room, width * TALLEST)), rows };
  }
  return best;
}

/** A fanned card shows at least this much of its width, which holds its index. */
const NARROWEST_STEP = 23;
const FANNED = { widest: 104, narrowest: 44, shown: 0.5, lift: 6 };

export interface Fan {
  size: Size;
  /** From one card to the next. */
  step: number;
}

/**
 * Fans of these many cards side by side in the box, as large as fit. With `spread`, cards overlap only where
 * they must. Null if their indices would be covered.
 */
export function fitFans(box: Size, counts: readonly number[], spread: boolean): Fan | null {
  const steps = counts.reduce((sum, count) => sum + Math.max(0, count - 1), 0);
  const room = box.width - (counts.length - 1) * SPACING.zone;
  const tallest = Math.max(SMALLEST.height, box.height - SPACING.label - FANNED.lift);
  const widest = (room - steps * NARROWEST_STEP) / counts.length;
  const width = even(Math.min(FANNED.widest, tallest / TALLEST, widest));
  if (width < FANNED.narrowest) return null;
  const loosest = spread ? width + SPACING.card : Math.max(NARROWEST_STEP, width * FANNED.shown);
  const step = Math.floor(Math.min(loosest, (room - counts.length * width) / Math.max(1, steps)));
  return { size: { width, height: even(width * TALLEST) }, step };
}

/** On a phone a fan wraps, so it always fits. */
export function phoneFan(room: number, count: number, width: number): Fan {
  const step = Math.min(width * 0.7, (room - width) / Math.max(1, count - 1));
  return { size: { width, height: even(width * TALLEST) }, step: Math.floor(Math.max(NARROWEST_STEP, step)) };
}
