import { wordsOf, type Values } from './fields';
import { EVENT_FIELDS, type SELECTION_FIELDS } from './selections';
import type { ENGINE_OPERATORS } from './table-operators';

/** Compiled JSON Logic: the only form of a value or condition that the engine reads. */
export type Expr = null | boolean | number | string | Expr[] | { [key: string]: Expr | undefined };

/**
 * `left` is the next player still in, `right` the previous one. `team` includes the player.
 * `next` and `previous` are those two, until the order of play is reversed.
 * `card_owner` owns the card under test, or the card being moved.
 */
export const PLAYER_ENGLISH = {
  player: 'you',
  opponents: 'each opponent',
  others: 'each other player',
  all: 'each player',
  left: 'the player on your left',
  right: 'the player on your right',
  next: 'the next player',
  previous: 'the previous player',
  team: 'your team',
  partners: 'your partner',
  turn_player: 'the player whose turn it is',
  event_player: 'that player',
  card_owner: 'its owner',
};
export const PLAYER_WORDS = wordsOf(PLAYER_ENGLISH);

/**
 * One or more players, in turn order from the acting player. `$actor` means `player`; any other
 * `$name` is a player that an earlier step named, or the owner of a named card.
 */
export type PlayerRef = (typeof PLAYER_WORDS)[number] | `$${string}`;

/**
 * `$source` has the ability being resolved; `$card` is under test in a filter, and `$outer` in the
 * filter around that one; `$event` raised the trigger; `$host` is what `$source` is attached to;
 * `$group` is the current group of `over_groups`. Any other name is an earlier step's result,
 * though `$target` is otherwise what `$source` has as its target.
 */
export const CARD_WORDS = ['$source', '$card', '$outer', '$event', '$host', '$group'] as const;
export type CardName = `$${string}`;

export type Selection = Values<typeof SELECTION_FIELDS>;
export type Cards = CardName | Selection;
export type EventPattern = Values<typeof EVENT_FIELDS>;
export type EventKind = EventPattern['event'];
export const EVENTS = wordsOf(EVENT_FIELDS.event.choices);

/** The argument of each operator that reads the table. */
export type TableOperators = {
  [Name in keyof typeof ENGINE_OPERATORS]: Values<(typeof ENGINE_OPERATORS)[Name]['fields']>;
};

/**
 * What `var` may read in a game, beside `options.<id>` and `results.<name>` (a named number, or
 * how many cards a name holds). `turn` counts every player's turns; `amount` is the change that
 * raised an `adjust` event; `progress` runs from 0 to 1 and is for `score_state` only.
 */
export const VARIABLES = ['players', 'players_left', 'turn', 'round', 'amount', 'progress'] as const;
