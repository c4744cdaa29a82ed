/** Compiled JSON Logic: the only form of a value or condition that the engine reads. */
export type Expr = null | boolean | number | string | Expr[] | { [key: string]: Expr | undefined };

/**
 * `left` is the next player still in, `right` the previous one. `team` includes the player.
 * `card_owner` owns the card under test, or the card being moved.
 */
export const PLAYER_WORDS = [
  'player',
  'opponents',
  'others',
  'all',
  'left',
  'right',
  'team',
  'turn_player',
  'event_player',
  'card_owner',
] as const;

/**
 * One or more players, in turn order from the acting player. `$actor` means `player`; any other
 * `$name` is a player that an earlier step named, or the owner of a named card.
 */
export type PlayerRef = (typeof PLAYER_WORDS)[number] | `$${string}`;

/**
 * `$source` has the ability being resolved; `$card` is under test in a filter, and `$outer` in the
 * filter around that one; `$event` raised the trigger; `$host` is what `$source` is attached to;
 * `$group` is the current group of `over_groups`. Any other name is an earlier step's result.
 */
export const CARD_WORDS = ['$source', '$card', '$outer', '$event', '$host', '$group'] as const;
export type CardName = `$${string}`;

export const PICKS = ['top', 'bottom', 'random', 'highest', 'lowest'] as const;

/** Cards from `zones` (ids, or the `$name` of a chosen zone) or from a named result, top first. */
export interface Selection {
  zones?: string[];
  /** Whose per-player zones; `player` by default. */
  owner?: PlayerRef;
  cards?: CardName;
  where?: Expr;
  /** At most this many in all; every match by default. */
  count?: Expr;
  /** Which ones `count` keeps, and their order. `random` is for steps only. */
  pick?: (typeof PICKS)[number];
  /** What `highest` and `lowest` rank by, with each candidate as `$card`. */
  by?: Expr;
}

export type Cards = CardName | Selection;

export const EVENTS = [
  'play',
  'move',
  'adjust',
  'action',
  'shuffle',
  'refill_failed',
  'phase_start',
  'phase_end',
  'turn_start',
  'turn_end',
  'round_start',
  'round_end',
  'eliminated',
] as const;
export type EventKind = (typeof EVENTS)[number];

/**
 * Which events count. `action` comes after each verb has resolved and, with no `verb`, after each
 * automatic part of a turn too. An event's player is who played, acted or began the turn; for
 * `move`, who owns the card afterwards or else before; for `adjust`, who owns the tracker.
 */
export interface EventPattern {
  event: EventKind;
  /** Seen from the listener; `all` by default. */
  by?: PlayerRef;
  /** Tested on the event's card as `$card`. */
  where?: Expr;
  /** `move` leaves one of these zones. */
  from?: string[];
  /** `move` enters one of these zones; `shuffle` and `refill_failed` happen to one. */
  to?: string[];
  tracker?: string;
  verb?: string;
  phase?: string;
}

export const AGGREGATES = ['sum', 'max', 'min', 'distinct'] as const;
export const TIE_RULES = ['split', 'share', 'none'] as const;
export const PLAYER_FACTS = ['seat', 'turns', 'score', 'eliminated', 'protected'] as const;

/**
 * Operators that read the table. Each takes one object, whose formulas it evaluates itself.
 * Where one card is wanted, `of` gives its first card and defaults to `$card`; with no card the
 * answer is 0 or false. Outside any filter `$card` is the verb's candidate, or else `$source`.
 */
export interface TableOperators {
  by_player_count: { map: Record<string, Expr>; default?: Expr };
  count_cards: Selection;
  /** `value` is read on each card as `$card`. No cards give `default`, or 0. */
  total_cards: Selection & { op: (typeof AGGREGATES)[number]; value: Expr; default?: Expr };
  /** Combines `value` over the groups that share an attribute (or a design, without one). */
  over_groups: Selection & { attribute?: string; op?: 'sum' | 'max' | 'min'; value: Expr };
  /** Combines `value` as read by each of `players`; a condition counts 1. */
  over_players: { players: PlayerRef; op: 'sum' | 'max' | 'min'; value: Expr };
  /** 1 + the number of other players still in whose `value` is higher. */
  rank: { value: Expr };
  /** The prize for this player's place by `value`; below `minimum` (default 1) there is none. */
  award: { value: Expr; prizes: Expr[]; ties: (typeof TIE_RULES)[number]; minimum?: Expr };
  /** A card without the attribute gives 0. */
  attribute: { name: string; of?: Cards };
  /** A player tracker of `owner` (summed over several), or a card tracker of `of`. */
  tracker: { id: string; owner?: PlayerRef; of?: Cards };
  /** Any of the tags. Types and keywords are tags too, and so is `exhausted`. */
  has_tag: { tags: string[]; of?: Cards };
  is_design: { designs: string[]; of?: Cards };
  in_zone: { zones: string[]; of?: Cards };
  /** Whether the card is one of `cards` itself, or has the design or `attribute` of one. */
  matches: { cards: Cards; by: 'card' | 'design' | 'attribute'; attribute?: string; of?: Cards };
  /** Whether the card has one of `tags` that another of `cards` has too, or that has `wildcard`. */
  shares_tag: { cards: Cards; tags: string[]; wildcard?: string; of?: Cards };
  /** Piles of the zone that have held cards and hold none now. */
  empty_piles: { zone: string };
  /** Matching events so far this turn. `where` sees the event's card and nothing named. */
  count_events: EventPattern;
  /** Summed over `of` (default `player`). `protected`: a bar stops effects aimed `as` this. */
  player_fact: { fact: (typeof PLAYER_FACTS)[number]; of?: PlayerRef; as?: string };
  /** Whether the first of `who` is among `among`. */
  is_player: { who: PlayerRef; among: PlayerRef };
}

export const TABLE_OPERATORS = [
  'by_player_count',
  'count_cards',
  'total_cards',
  'over_groups',
  'over_players',
  'rank',
  'award',
  'attribute',
  'tracker',
  'has_tag',
  'is_design',
  'in_zone',
  'matches',
  'shares_tag',
  'empty_piles',
  'count_events',
  'player_fact',
  'is_player',
] as const satisfies readonly (keyof TableOperators)[];

/**
 * What `var` may read in a game, beside `options.<id>` and `results.<name>` (a named number, or
 * how many cards a name holds). `turn` counts every player's turns; `amount` is the change that
 * raised an `adjust` event; `progress` runs from 0 to 1 and is for `score_state` only.
 */
export const VARIABLES = ['players', 'players_left', 'turn', 'round', 'amount', 'progress'] as const;
