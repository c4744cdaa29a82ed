/*
 * A game is one Int32Array:
 *   header | trackers | per-turn counts | places | piles | cards | lasting effects | frames
 * Places, cards and frames are addressed by their offset in it, so 0 means none.
 */

export const MAX_PLAYERS = 8;

// The header. Words that hold a player, phase or ending that may be absent hold it plus 1.
export const STATUS = 0;
export const REASON = 1;
export const WINNERS = 2;
export const SEED = 3;
export const STAGE = 4;
export const SETTLING = 5;
export const LAST_VERB = 6;
export const PHASE = 7;
export const TURN = 8;
export const ROUND = 9;
export const TURN_PLAYER = 10;
export const DECIDER = 11;
export const ACTIONS = 12;
export const REQUESTS = 13;
export const NEXT_PHASE = 14;
export const NEXT_PLAYER = 15;
export const CALLED_ENDING = 16;
export const CALLED_FOR = 17;
export const OUT = 18;
export const OUT_FOR_GOOD = 19;
export const CONCEDED = 20;
/** Set once a card that not everyone knows has changed owner: holdings are then no longer public. */
export const MIXED = 21;
export const CARDS_END = 22;
export const LASTING_END = 23;
export const FRAME = 24;
export const STACK_END = 25;
/** What a long turn does most (see loops.ts): a verb, or the complement of a choice's op. */
export const REPEATED = 26;
export const REPEATED_VOTES = 27;
/** 1 while play goes to the right. */
export const REVERSED = 28;
/** A bit for each player who misses their next turn. */
export const SKIPPING = 29;
/** Who took the round's first turn. */
export const OPENER = 30;
/** An ending that has been met and waits for the last turns; who met it; and who has such a turn left. */
export const CLOSING_ENDING = 31;
export const CLOSING_FOR = 32;
export const LAST_TURNS = 33;
export const TURNS_OF = 34;
export const SCORES = TURNS_OF + MAX_PLAYERS;
/** A ring of the last public actions (see recent.ts). Its size is a power of 2. */
export const RECENT_COUNT = SCORES + MAX_PLAYERS;
export const RECENT = RECENT_COUNT + 1;
export const RECENT_SIZE = 16;
export const HEADER_SIZE = RECENT + RECENT_SIZE;

export const RUNNING = 0;
export const ENDED = 1;
export const HALTED = 2;

// Bits of REQUESTS.
export const END_PHASE = 1;
export const END_TURN = 2;
export const END_ROUND = 4;

// A row of counted events has a word for each player, after this one for everybody and nobody.
export const ALL_EVENTS = -1;

// A place is one player's copy of a zone, or a shared zone: a linked list of cards.
export const TOP = 0;
export const BOTTOM = 1;
export const SIZE = 2;
export const SHUFFLES = 3;
/** May hold a card that is known to someone who cannot see the place. */
export const EXPOSED = 4;
/** May hold a card with marks or used abilities. */
export const MARKED = 5;
export const EMPTY_PILES = 6;
/** From this card down, the cards are as they were when the words below were worked out (see scorecard.ts). */
export const SUMMED = 7;
/** Two doubles, so a place starts on an even word. */
export const SUMS = 8;
export const VARYING_CARD = 12;
export const VARYING_COUNT = 13;
export const PLACE_SHIFT = 4;
export const PLACE_SIZE = 1 << PLACE_SHIFT;

// A pile is the run of one design within its place's list.
export const PILE_TOP = 0;
export const PILE_BOTTOM = 1;
export const PILE_COUNT = 2;
export const PILE_USED = 3;
export const PILE_SIZE = 4;

// A card. The layout adds the words that the game needs.
export const BELOW = 0;
export const ABOVE = 1;
export const PLACE = 2;
export const DESIGN = 3;
/** A bit for each player who knows the card; above them, its pool (see knowledge.ts). */
export const KNOWN = 4;
export const PLAIN_CARD_SIZE = 5;

// Bits of a card's marks. Those below are tags, each flipping what the design has printed.
/** Only in a game with targets, which then has room for one tag fewer. */
export const TARGETING = 1 << 28;
export const COPYING = 1 << 29;
export const ATTACHED = 1 << 30;
/** An attachment, a target or a lasting effect points at this card, so no other is like it. */
export const SINGLED_OUT = 1 << 31;

// A lasting effect.
export const WATCH = 0;
export const INSTALLER = 1;
export const ORIGIN = 2;
export const SUBJECT = 3;
export const UNTIL = 4;
export const USES = 5;
export const STORED_AMOUNT = 6;
export const LASTING_SIZE = 7;

// A frame: one routine being resolved. Its locals follow, and then its lists of cards.
export const PARENT = 0;
export const RESUME = 1;
export const ACTOR = 2;
export const SOURCE = 3;
export const EVENT_CARD = 4;
export const EVENT_PLAYER = 5;
export const EVENT_AMOUNT = 6;
export const FRAME_SIZE = 7;

export const NOBODY = -1;
