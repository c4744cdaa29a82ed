import type { ChooseStep } from '../../game/steps';
import type { Action, Where } from '../actions';
import type { ResolvedSetup } from '../setup';
import type { Raiser } from '../state/routine';

/** In an observation, whatever the viewer cannot know is null. */
export interface CardState {
  /** Stays with the card for the whole game. */
  id: number | null;
  design: string | null;
  /** In a row, from 1. Everyone sees it. */
  space?: number;
  /** The tags that marks have added, `exhausted` among them, and the printed ones that they have taken off. */
  tags?: string[];
  lostTags?: string[];
  copyOf?: string;
  attachedTo?: number | null;
  /** What it has as its target. Everyone sees that it has one. */
  target?: { card: number | null } | { player: number };
  /** Of a card in a shared zone. */
  controller?: number;
  /** By attribute, the values that it may still have after what everyone has been told. */
  told?: Record<string, (string | number)[]>;
  trackers?: Record<string, number | null>;
  /** Attributes that formulas or modifiers decide, as they stand. */
  attributes?: Record<string, number>;
}

export interface ZoneState extends Where {
  /** Top first. */
  cards: CardState[];
}

export const HIDDEN_CARD: Raiser = { kind: 'card', id: '', label: 'a hidden card' };

export interface PendingChoice {
  what: ChooseStep['what'];
  /** `HIDDEN_CARD` in the observation of a chooser who does not know the card. */
  raisedBy: Raiser;
  /** Who can tell that it is asked, when that would give something hidden away. */
  only?: number[];
  prompt?: string;
  /** Where the numbers on offer are the spaces of a row. */
  row?: Where;
  /** The ids of the cards picked so far. */
  picked: (number | null)[];
  min: number;
  max: number;
  /** By option id. */
  labels?: Record<string, string>;
}

interface AboutCard {
  card: string | null;
  id: number | null;
}

/**
 * `seenBy` lists who knows the event's card or pick, when not everyone does. `only` lists who has the
 * event at all: those who see a hidden tracker, are offered a hidden card, or know of its question.
 */
export type GameEvent = { seenBy?: number[]; only?: number[] } & (
  | { type: 'round'; round: number }
  | { type: 'turn'; turn: number; player: number }
  | { type: 'phase'; phase: string }
  /** `raisedBy` is the label of what asked for a pick, and `raiserSeenBy` who knows that card, when not everyone does. */
  | {
      type: 'action';
      player: number;
      action: Action;
      raisedBy?: string;
      raiserSeenBy?: number[];
      label?: string;
    }
  | ({ type: 'move'; from: Where; to: Where; space?: number } & AboutCard)
  | ({ type: 'create'; to: Where } & AboutCard)
  | ({ type: 'reveal'; in: Where; to: number[] } & AboutCard)
  | ({
      type: 'mark';
      in: Where;
      tags: string[];
      copyOf?: string;
      attached?: true;
      targets?: true;
    } & AboutCard)
  /** Which of some cards have a value, by their positions from the top. */
  | {
      type: 'tell';
      in: Where;
      attribute: string;
      value: string | number | null;
      have: number[];
      lack: number[];
    }
  | ({ type: 'shuffle' } & Where)
  | ({
      type: 'adjust';
      tracker: string;
      owner?: number;
      change: number;
      value: number;
    } & Partial<AboutCard>)
  | { type: 'eliminated'; player: number }
  | { type: 'end'; reason: string; winners: number[]; detail?: string }
);

export interface GameResult {
  done: boolean;
  winners: number[];
  /** Empty until the game is done. */
  reason: string;
  scores?: Record<number, number>;
  /** A cap or a fault stopped the game; `detail` names the field. */
  unfinished?: true;
  detail?: string;
}

export interface GameState {
  setup: ResolvedSetup;
  /** Who must decide, which in the middle of an effect may not be `turnPlayer`. */
  currentPlayer: number;
  turnPlayer: number;
  turn: number;
  round: number;
  phase: string | null;
  eliminated: number[];
  /** Set while play goes to the right. */
  reversed?: true;
  /** Those who miss their next turn, if any do. */
  skipping?: number[];
  /** Once an ending waits for last turns: those who have one to come. */
  lastTurns?: number[];
  zones: ZoneState[];
  /** A list by player, or one shared value. */
  trackers: Record<string, (number | null)[] | number | null>;
  pending: PendingChoice | null;
  /** Empty in the observation of any player but the current one. */
  legalActions: Action[];
  /** Accepted by `step`, and not among the legal actions, so that no bot gives up. */
  concessions: Action[];
  result: GameResult;
  history: GameEvent[];
  rngSeed: number | null;
  /** The kernel's own state, which the rest describes. Null in an observation. */
  memory: number[] | null;
  /** In an observation: each player's `scoreState`, on a guess at what is hidden. */
  estimates: number[] | null;
}
