// Where a figure becomes a fault. Each limit lies beyond every game in published.json, and the whole of a
// figure's interval must be past it.

/** A seat's or deck's edge. Between two sides, 0.25 is 62.5% of the wins. A single deal may favour its dealer. */
export const MOST_EDGE = { wholeGame: 0.25, oneDeal: 0.6 };
/** `early_call`. Between two sides, 0.7 is a favourite that wins 85% of games. */
export const MOST_EARLY_CALL = { wholeGame: 0.7, oneDeal: 0.85 };
/** Shares of the games. */
export const MOST_UNFINISHED = 0.05;
export const MOST_TIES = 0.6;
/** Of a solo player or a co-operative table. */
export const WIN_RATES = { least: 0.05, most: 0.95, mostUnpractised: 0.85, mostAtRandom: 0.7 };
