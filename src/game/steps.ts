import type { CardName, Cards, EventPattern, Expr, PlayerRef } from '../fx/expr';

export const PRIMITIVES = ['move', 'shuffle', 'reveal', 'create', 'adjust', 'mark', 'watch', 'flow'] as const;
export const CONTROL_FORMS = ['if', 'repeat', 'for_each', 'choose', 'run'] as const;
export const POSITIONS = ['top', 'bottom', 'random'] as const;
export type Position = (typeof POSITIONS)[number];

/** The end of this phase, turn or round; the start of the acting player's next turn; or never. */
export const EXPIRIES = ['phase', 'turn', 'next_turn', 'round', 'never'] as const;
export type Expiry = (typeof EXPIRIES)[number];

/** `to` is a zone id, the `$name` of a chosen zone, or `$home` for each card's starting zone. */
export interface Destination {
  to: string;
  /** Whose zone; `player` by default. With `$home` a card keeps its owner if it has one. */
  owner?: PlayerRef;
  position?: Position;
}

/**
 * Cards move one at a time in the order selected. Taking a `count` from the top of one zone, with
 * no filter, recycles that zone on demand. `as` names what moved, without its `$`.
 */
export interface MoveStep extends Destination {
  do: 'move';
  cards: Cards;
  /** Everyone sees the cards on their way. */
  shown?: boolean;
  as?: string;
}

export interface ShuffleStep {
  do: 'shuffle';
  zone: string;
  owner?: PlayerRef;
}

export interface RevealStep {
  do: 'reveal';
  cards: Cards;
  /** `all` by default. */
  to?: PlayerRef;
  as?: string;
}

export interface CreateStep extends Destination {
  do: 'create';
  design: string;
  count?: Expr;
  as?: string;
}

/** Changes the tracker of each of `owner`, or of each of `cards`. `as` names the actual change. */
export interface AdjustStep {
  do: 'adjust';
  tracker: string;
  owner?: PlayerRef;
  cards?: Cards;
  add?: Expr;
  set?: Expr;
  as?: string;
}

/**
 * Marks, like card trackers, also end when the card changes zone, unless both zones are in play.
 * Here `next_turn` is that of the card's owner.
 */
export interface MarkStep {
  do: 'mark';
  cards: Cards;
  exhausted?: boolean;
  add_tags?: string[];
  remove_tags?: string[];
  attach_to?: CardName;
  /** The card takes that card's abilities and attributes, and has the tags of both. */
  copy_of?: CardName;
  until?: Expiry;
}

/**
 * A lasting effect sees `$actor` and `$source` as they were when it was installed, and no other
 * names. With `cards` there is one for each of those cards, about that card alone, and it ends
 * when the card's marks do.
 */
interface WatchBase {
  do: 'watch';
  cards?: Cards;
  /** `turn` by default. */
  until?: Expiry;
  /** Unlimited by default. Reading an attribute uses nothing up. */
  uses?: Expr;
  /** Tested each time that it would apply. */
  if?: Expr;
}

export interface TriggerWatch extends WatchBase {
  kind: 'trigger';
  on: EventPattern;
  steps: Step[];
}

/** Sends a matching move elsewhere; the first redirect that matches wins. Here `owner` defaults to `card_owner`. */
export interface RedirectWatch extends WatchBase, Destination {
  kind: 'redirect';
  on: Omit<EventPattern, 'event'>;
}

/**
 * Adds to an attribute of matching cards, or to each `add` of a tracker in the given direction
 * (never past zero). An installed modifier works out `add` once; a passive one each time.
 */
export interface ModifierWatch extends WatchBase {
  kind: 'modifier';
  attribute?: string;
  tracker?: string;
  direction?: 'gain' | 'loss';
  /** Whose cards or trackers; `all` by default, which includes shared ones. */
  owner?: PlayerRef;
  zones?: string[];
  where?: Expr;
  add: Expr;
}

/**
 * Stops other players from aiming at the installer (`player`), and at the installer's cards that
 * match `where`. With `against`, it stops only effects aimed as that kind.
 */
export interface BarWatch extends WatchBase {
  kind: 'bar';
  player?: boolean;
  where?: Expr;
  against?: string;
}

export type WatchStep = TriggerWatch | RedirectWatch | ModifierWatch | BarWatch;

export const FLOW_ACTIONS = [
  'end_phase',
  'end_turn',
  'end_round',
  'end_game',
  'next_player',
  'eliminate',
  'concede',
] as const;

/**
 * Endings wait until the action has resolved. `end_turn` skips the phases left, except automatic
 * ones. `end_phase` may name the `phase` that follows; `end_game` names one of the game's endings.
 */
export interface FlowStep {
  do: 'flow';
  action: (typeof FLOW_ACTIONS)[number];
  player?: PlayerRef;
  phase?: string;
  ending?: string;
  /** How long `eliminate` lasts; `never` (it never ends) by default. */
  until?: 'round' | 'never';
}

export interface IfStep {
  do: 'if';
  condition: Expr;
  then: Step[];
  else?: Step[];
}

/** Stops after `count` times, or as soon as `until` holds before a pass. Names made inside stay inside. */
export interface RepeatStep {
  do: 'repeat';
  count?: Expr;
  until?: Expr;
  steps: Step[];
}

/**
 * Over players, each becomes `$actor` in turn, and `$caller` is who it was; `where` is read by
 * each player before the first acts. Over cards, each is named by `as` (default `each`).
 */
export interface ForEachStep {
  do: 'for_each';
  players?: PlayerRef;
  where?: Expr;
  /** Bars of this kind, and bars of no kind, make a player or card be skipped. */
  aimed?: string;
  /** Players who are out take part too. */
  include_eliminated?: boolean;
  cards?: Cards;
  as?: string;
  steps: Step[];
}

interface ChooseBase {
  do: 'choose';
  /** `player` by default. Formulas are still read by `$actor`. */
  chooser?: PlayerRef;
  prompt?: string;
  /** `chosen` by default. */
  as?: string;
  /** As the first step of a verb or activated ability: it is offered only if this can be done in full. */
  required?: boolean;
  /** Nobody else learns a number, option, player or zone so picked. */
  secret?: boolean;
}

/**
 * `min` and `max` default to 1, and `min` gives way when there are too few cards. `such_that` sees
 * the picks under the result's name. The chooser gets to see the zones, unless the pick is `blind`.
 */
export interface ChooseCards extends ChooseBase {
  what: 'cards';
  cards: Cards;
  min?: Expr;
  max?: Expr;
  such_that?: Expr;
  blind?: boolean;
  aimed?: string;
}

/** `where` is read by each candidate. With nobody picked, the name holds no player. */
export interface ChoosePlayer extends ChooseBase {
  what: 'player';
  players: PlayerRef;
  where?: Expr;
  aimed?: string;
  optional?: boolean;
}

export interface ChooseZone extends ChooseBase {
  what: 'zone';
  zones: string[];
  owner?: PlayerRef;
  non_empty?: boolean;
  optional?: boolean;
}

export interface ChooseNumber extends ChooseBase {
  what: 'number';
  min: Expr;
  max: Expr;
}

/** The name holds the option's place from 1, or 0 when the chooser declines. */
export interface ChooseOption extends ChooseBase {
  what: 'option';
  options: { id: string; label: string; if?: Expr; steps: Step[] }[];
  optional?: boolean;
}

export type ChooseStep = ChooseCards | ChoosePlayer | ChooseZone | ChooseNumber | ChooseOption;

/**
 * Resolves an ability of each card, with that card as `$source`. Without `ability`, all its
 * `played` abilities; `$ability` is the one picked in the offer. `as_play` first raises `play`.
 */
export interface RunStep {
  do: 'run';
  cards: Cards;
  ability?: string;
  as_play?: boolean;
}

export type Step =
  | MoveStep
  | ShuffleStep
  | RevealStep
  | CreateStep
  | AdjustStep
  | MarkStep
  | WatchStep
  | FlowStep
  | IfStep
  | RepeatStep
  | ForEachStep
  | ChooseStep
  | RunStep;

export const OFFER_KINDS = [
  'none',
  'card_in_zone',
  'card_in_play',
  'player',
  'zone',
  'affordable_card_in_zone',
] as const;

/** A tracker of the acting player, or a shared one, that must cover `amount` and is then paid. */
export interface Cost {
  tracker: string;
  amount: Expr;
}

/** A card offer binds its candidate as `$chosen` and `$source`; formulas see it as `$card`. */
interface CardOffer {
  /** One zone or several. `card_in_play` defaults to every zone that is in play. */
  zone?: string | string[];
  owner?: PlayerRef;
  where?: Expr;
  aimed?: string;
  /** Only the top card of each zone. Piles, and zones that show only their top, always work so. */
  top_only?: boolean;
  /** With `ability`, one action for each usable activated ability (of `abilities`, if given). */
  one_action_per?: 'card' | 'ability';
  abilities?: string[];
}

export type Offer =
  | { kind: 'none' }
  | ({ kind: 'card_in_zone' | 'card_in_play' } & CardOffer)
  | ({ kind: 'affordable_card_in_zone'; price: Cost[] } & CardOffer)
  | { kind: 'player'; players: PlayerRef; where?: Expr; aimed?: string }
  | { kind: 'zone'; zones: string[]; owner?: PlayerRef; non_empty?: boolean };
