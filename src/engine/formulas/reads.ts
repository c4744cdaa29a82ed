// What a formula's result depends on, as the bits of its `reads`.

/** Nothing but the design of `$card`, unless it sets `impure` as it runs. */
export const READS_DESIGN = 1;
export const READS_TABLE = 2;
/** It can differ between the players who read it. */
export const READS_ACTOR = 4;
/** How many cards `$group` holds. */
export const READS_GROUP_SIZE = 8;
/** How many cards the reader's own zones hold. It comes with READS_ACTOR. */
export const READS_OWN_SIZES = 16;
export const READS_ALL = READS_DESIGN | READS_TABLE | READS_ACTOR;

/** What is left to read of formulas about cards once their `$card` is supplied. */
export const overCards = (reads: number): number => READS_TABLE | (reads & READS_ACTOR);
