/* What stands in an effect for "it", "them" or "a player", until `references.ts` settles it. */
import { asText } from '../../game/edits/keys';

/** The nearest result that fits. A word after it says which: `$?drawn`. */
export const EARLIER = '$?';
export const IT = '$?it';
export const GROUP = '$?them';
/** A group that is still where it was looked at. */
export const SHOWN = '$?shown cards';
/** The same, from the top of the player's own deck. */
export const PEEKED = '$?peeked cards';

const PICK = '$pick ';
export const pickOf = (players: string): string => PICK + players;
export const isPick = (player: unknown): boolean => asText(player).startsWith(PICK);
export const pickedAmong = (player: unknown): unknown =>
  isPick(player) ? asText(player).slice(PICK.length) : player;
