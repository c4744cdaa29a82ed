import type { Match } from '../../engine/match';
import type { SeatView } from '../../engine/play/seat-view';
import type { Trained } from '../../game/definition';
import type { Seat } from '../../sim/bot';
import type { KernelArena } from '../../sim/kernel-arena';
import { leadOf } from '../lead';
import { movesOf, type Move, type Moves } from './moves';

/** What a row of the table holds a weight for, in order. The last two are for games that look ahead. */
export const CIRCUMSTANCES = [
  'early',
  'late',
  'opening',
  'copies owned',
  'any owned',
  'family owned',
  'hand size',
  'best by score',
  'shortfall in score',
] as const;
export const WIDTH = CIRCUMSTANCES.length;
const BEST = 7;
const SHORTFALL = 8;

/** Before training, a game that looks ahead is played by the score alone. */
const SCORE_INSTINCT = 2;
/** Added to the liking of an action that wins at once, and taken from one that loses at once. */
const DECISIVE = 1000;
const MOST_SETTLED_PICKS = 12;
const EPSILON = 1e-9;

/**
 * A table of likings. A deck-builder is played from the table alone, without copying the state. In any
 * other game each action is also tried in an imagined position, and the table weighs what the score says.
 */
export class Policy {
  readonly moves: Moves;
  /** Of the decision last rated: by candidate, with `WIDTH` circumstances each. */
  readonly actions: number[] = [];
  readonly rated: Move[] = [];
  readonly likings: number[] = [];
  readonly circumstances: number[] = [];
  private readonly arena: KernelArena;
  private readonly weights: Trained['weights'];
  private readonly sums: (Float64Array | undefined)[];
  private readonly owned: Int32Array;
  private readonly imagined: Match;
  private readonly trial: Match;
  private readonly picks: number[] = [];
  private readonly leads: number[] = [];

  constructor(arena: KernelArena, weights: Trained['weights']) {
    this.arena = arena;
    this.weights = weights;
    this.moves = movesOf(arena.rules);
    this.sums = [];
    this.owned = new Int32Array(arena.definition.cards.length);
    this.imagined = arena.createPosition();
    this.trial = arena.createPosition();
  }

  /** Lists and rates the candidates, and returns their number. A lone one is not rated. */
  rate(seat: Seat<SeatView>): number {
    const { actions, moves } = this;
    const gains = moves.buildsDecks ? seat.view.listVerbs(moves.gainVerbs, actions) : 0;
    const count = gains || seat.countActions();
    if (gains === 0) for (let i = 0; i < count; i++) actions[i] = seat.actionAt(i);
    if (count === 1) return 1;
    for (let i = 0; i < count; i++) this.rated[i] = moves.of(seat.view, seat.player, actions[i]);
    if (gains > 0) this.rateOrder(count);
    else this.rateInFull(seat, count);
    return count;
  }

  choose(seat: Seat<SeatView>): number {
    return this.actions[this.bestOf(this.rate(seat))];
  }

  /** The index of the best liked among the `count` candidates last rated. */
  bestOf(count: number): number {
    let best = 0;
    for (let i = 1; i < count; i++) if (this.likings[i] > this.likings[best]) best = i;
    return best;
  }

  private sumOf(move: Move): Float64Array {
    const known = this.sums[move.index];
    if (known !== undefined) return known;
    const sum = new Float64Array(WIDTH);
    sum[BEST] = sum[SHORTFALL] = SCORE_INSTINCT;
    for (const [key, share] of move.rows) {
      const row = Object.hasOwn(this.weights, key) ? this.weights[key] : [];
      for (let k = 0; k < WIDTH && k < row.length; k++) sum[k] += share * row[k];
    }
    while (this.sums.length < move.index) this.sums.push(undefined);
    return (this.sums[move.index] = sum);
  }

  /** Most of a deck-builder's decisions are which card to play next, and that needs no look at the table. */
  private rateOrder(count: number): void {
    const { circumstances } = this;
    for (let i = 0, at = 0; i < count; i++) {
      const sum = this.sumOf(this.rated[i]);
      this.likings[i] = (sum[0] + sum[1]) / 2;
      for (let k = 0; k < WIDTH; k++) circumstances[at++] = k < 2 ? 0.5 : 0;
    }
  }

  private rateInFull(seat: Seat<SeatView>, count: number): void {
    const { circumstances, likings, owned, moves } = this;
    const { sight } = seat.view;
    const seen = sight.progress();
    if (seen === null || !moves.buildsDecks) seat.imagine(this.imagined);
    const progress = seen ?? this.imagined.progress();
    const opening = Math.max(0, 1 - sight.turnsTaken() / 8);
    const hand = Math.min(2, sight.handSize() / 5);
    sight.countOwned(owned);
    for (let i = 0, at = 0; i < count; i++) {
      const { design, instinct } = this.rated[i];
      const copies = design < 0 ? 0 : owned[design];
      let family = 0;
      if (design >= 0) for (const member of moves.families[design]) family += owned[member];
      circumstances[at++] = 1 - progress;
      circumstances[at++] = progress;
      circumstances[at++] = opening;
      circumstances[at++] = (2 * copies) / (copies + 4);
      circumstances[at++] = copies > 0 ? 0.5 : 0;
      circumstances[at++] = (2 * family) / (family + 6);
      circumstances[at++] = hand;
      circumstances[at++] = 0;
      circumstances[at++] = 0;
      likings[i] = instinct;
    }
    if (!moves.buildsDecks) this.lookAhead(seat.player, count, progress);
    for (let i = 0; i < count; i++) {
      const sum = this.sumOf(this.rated[i]);
      for (let k = 0; k < WIDTH; k++) likings[i] += sum[k] * circumstances[i * WIDTH + k];
    }
  }

  private lookAhead(player: number, count: number, progress: number): void {
    const { trial, leads, circumstances } = this;
    let best = -Infinity;
    let worst = Infinity;
    for (let i = 0; i < count; i++) {
      trial.copyFrom(this.imagined);
      trial.apply(this.actions[i]);
      this.settle(player);
      if (trial.isOver()) this.likings[i] += DECISIVE * (trial.payoff(player) - 0.5);
      leads[i] = leadOf(this.arena, trial, player, progress);
      best = Math.max(best, leads[i]);
      worst = Math.min(worst, leads[i]);
    }
    if (best - worst < EPSILON) return;
    for (let i = 0; i < count; i++) {
      circumstances[i * WIDTH + BEST] = leads[i] > best - EPSILON ? 1 : 0;
      circumstances[i * WIDTH + SHORTFALL] = (2 * (leads[i] - best)) / (best - worst);
    }
  }

  /** Makes the player's own picks that follow a tried action, from the table alone. */
  private settle(player: number): void {
    const { trial, picks } = this;
    const turn = this.imagined.turn();
    for (let left = MOST_SETTLED_PICKS; left > 0; left--) {
      if (trial.isOver() || !trial.isChoosing() || trial.decider() !== player || trial.turn() !== turn)
        return;
      const count = trial.listActions(picks);
      let best = 0;
      let bestLiking = -Infinity;
      for (let i = 0; i < count && count > 1; i++) {
        const move = this.moves.of(trial.view, player, picks[i]);
        const sum = this.sumOf(move);
        const liking = move.instinct + (sum[0] + sum[1]) / 2;
        if (liking < bestLiking) continue;
        best = i;
        bestLiking = liking;
      }
      trial.apply(picks[best]);
    }
  }
}
