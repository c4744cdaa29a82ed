export interface Size {
  width: number;
  height: number;
}

/** In pixels. `label` is the line over each zone. */
export const SPACING = { card: 8, zone: 16, label: 18 };

const WIDEST = 150;
const NARROWEST = 56;
/** A card gives up its art before its words, so it may be squarer than a printed one. */
const TALLEST = 88 / 63;
const SQUAREST = 1.08;
const MOST_ROWS = 4;
/** Another row must make the cards this much wider to be worth it. */
const WORTH_A_ROW = 1.12;

/** The largest cards at which zones with these many spots lie side by side in the box, and in how many rows. */
export function fitBand(box: Size, counts: readonly number[]): Size & { rows: number } {
  let best = { width: 0, height: 0, rows: 1 };
  for (let rows = 1; rows <= MOST_ROWS; rows++) {
    const columns = counts.reduce((sum, count) => sum + Math.max(1, Math.ceil(count / rows)), 0);
    const gaps = (columns - counts.length) * SPACING.card + (counts.length - 1) * SPACING.zone;
    const room = (box.height - SPACING.label - (rows - 1) * SPACING.card) / rows;
    const width = Math.min(WIDEST, (box.width - gaps) / Math.max(1, columns), room / SQUAREST);
    if (rows > 1 && (width < best.width * WORTH_A_ROW || room < NARROWEST * SQUAREST)) continue;
    const kept = Math.max(NARROWEST, width);
    best = { width, height: Math.max(kept * SQUAREST, Math.min(room, kept * TALLEST)), rows };
  }
  // Even sizes, so that a pixel more or less does not set every card's text again.
  const even = (length: number): number => 2 * Math.floor(length / 2);
  return { width: even(Math.max(NARROWEST, best.width)), height: even(best.height), rows: best.rows };
}
