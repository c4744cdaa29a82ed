import type { Match, Recorder } from '../../engine/match';
import { memoize } from '../../fx/memoize';
import type { Definition } from '../../game/definition';
import type { Outcome } from '../arena';
import type { Bot } from '../bot';
import type { GameLoop, Watcher } from '../game-loop';
import type { KernelArena } from '../kernel-arena';
import { CardWatch } from './cards';

/** What else wants to hear of one game. */
export interface Listeners {
  /** Called as the first turn begins. */
  started?: () => void;
  decided?: Watcher;
  turnEnded?: () => void;
  recorder?: Pick<Recorder, 'adjusted' | 'ran'>;
}

/** Plays games of a game file one at a time, and holds the counts of the last. */
export class Observer {
  readonly arena: KernelArena;
  readonly definition: Definition;
  readonly match: Match;
  readonly cards: CardWatch;
  /** By verb: the times that it was taken, and the decisions that offered it. */
  readonly verbsTaken: Int32Array;
  readonly verbsOffered: Int32Array;
  decisions = 0;
  legalActions = 0;
  /** Who began the last turn. The match names the next round's first player before it says that a turn is over. */
  private mover = 0;
  private readonly lastOffered: Int32Array;

  constructor(private readonly loop: GameLoop) {
    if (!('definition' in loop.arena)) throw new Error('Only a game file can be observed card by card.');
    this.arena = loop.arena as KernelArena;
    this.definition = this.arena.definition;
    this.match = loop.position as Match;
    this.cards = new CardWatch(this.match, this.arena, (player) => loop.turnsOf(player));
    this.verbsTaken = new Int32Array(this.arena.verbs.length);
    this.verbsOffered = new Int32Array(this.arena.verbs.length);
    this.lastOffered = new Int32Array(this.arena.verbs.length);
  }

  play(seed: number, bots: readonly Bot[], listeners: Listeners): Outcome {
    const { match, cards, loop } = this;
    for (const list of [this.verbsTaken, this.verbsOffered, this.lastOffered]) list.fill(0);
    this.decisions = this.legalActions = 0;
    cards.clear();
    match.record({
      ...listeners.recorder,
      began: (what) => {
        if (what !== 'turn') return;
        this.mover = match.turnOwner();
        if (match.turn() === 1) listeners.started?.();
      },
      moved: (card, from) => cards.moved(card, from),
      created: (card) => cards.moved(card, 0),
    });
    try {
      match.onTurnEnd = listeners.turnEnded ?? null;
      loop.start(seed);
      cards.survey();
      loop.finish(bots, (seat, action) => {
        listeners.decided?.(seat, action);
        if (seat.verbOf(action) >= 0 || seat.isChoosing()) this.count(seat, action);
      });
    } finally {
      match.record(null);
      match.onTurnEnd = null;
    }
    return match.outcome();
  }

  /** Whether the turn under way, or just ended, is the player's. */
  isTurnOf(player: number): boolean {
    return this.arena.isSimultaneous || player === this.mover;
  }

  /**
   * How far the winning side finished ahead of the next: in score, or where the game has none, in the
   * bots' measure of victory. Null when there is one side, or the game did not finish.
   */
  marginOf({ scores, winners, unfinished }: Outcome): number | null {
    const { sides } = this.arena;
    if (unfinished || sides.every((side) => side === sides[0])) return null;
    const hasScore = typeof this.definition.scoring.score === 'object';
    const standing = (seat: number): number => (hasScore ? scores[seat] : this.match.score(seat, 1));
    if (winners.length === 0 || winners.some((seat) => sides[seat] !== sides[winners[0]])) return 0;
    const others = sides.flatMap((side, seat) => (side === sides[winners[0]] ? [] : standing(seat)));
    return Math.abs(Math.max(...winners.map(standing)) - Math.max(...others));
  }

  private readonly count: Watcher = (seat, action) => {
    const width = seat.countActions();
    this.decisions++;
    this.legalActions += width;
    this.cards.decided(seat, action);
    if (seat.isChoosing()) return;
    this.verbsTaken[seat.verbOf(action)]++;
    for (let index = 0; index < width; index++) {
      const verb = seat.verbOf(seat.actionAt(index));
      if (this.lastOffered[verb] !== this.decisions) this.verbsOffered[verb]++;
      this.lastOffered[verb] = this.decisions;
    }
  };
}

export const observerOf = memoize((loop: GameLoop) => new Observer(loop));

/** One game of a batch, seated and ready to start. */
export interface Seating {
  loop: GameLoop;
  /** By seat, like `names` and `decks`. */
  bots: readonly Bot[];
  names: string[];
  decks: readonly string[];
  /** Seat n has the run's bot (n + shift) modulo the players. */
  shift: number;
  game: number;
  seed: number;
}
