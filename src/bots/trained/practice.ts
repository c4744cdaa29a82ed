import { mixSeed, Random } from '../../engine/chance';
import type { Match } from '../../engine/match';
import type { SeatView } from '../../engine/play/seat-view';
import type { Trained } from '../../game/definition';
import { seedOfGame } from '../../sim/batch';
import type { Bot, Seat } from '../../sim/bot';
import type { KernelArena } from '../../sim/kernel-arena';
import { Table } from '../../sim/table';
import type { StopTally } from '../../sim/tally';
import { Appraiser, roughExp } from './appraiser';
import type { Move } from './moves';
import { Policy, WIDTH } from './policy';

/** Games `first` to `first + count - 1` of self-play, all by one version of the bot. */
export interface PracticePlan {
  model: Pick<Trained, 'weights' | 'score'>;
  seed: number;
  first: number;
  count: number;
  /** How much an even spread over the candidates is worth, beside winning. */
  curiosity: number;
}

/** Sums over a batch, which say how to improve the table and the position score. */
export interface Lesson {
  /** By row of the table: which way each weight should go. */
  slopes: Map<string, Float64Array>;
  terms: string[];
  /** The position score's least-squares problem: its right side, and the upper triangle of its matrix. */
  misses: Float64Array;
  spread: Float64Array;
  stops: StopTally[];
}

/** Over one round of turns, the share of a move's credit that comes from later on rather than the position score. */
const PATIENCE = 0.9;
/** Times the curiosity, the share of decisions made at random, so that a card once written off is still tried. */
const WHIM = 3;
/**
 * In this share of its games a player overlooks some cards. It then meets rivals with other plans
 * than its own, and has to find a second plan itself.
 */
const BLINKERED_GAMES = 0.4;
const OVERLOOKED_CARDS = 0.3;
const OVERLOOKED = 1000;
/** In this share of games the other sides are played untrained, or the bot would learn only to beat itself. */
const SPARRING_GAMES = 0.5;
/** The position score is fitted on about this many positions of each game. */
const FITTED_POSITIONS = 8;

/** Plays at random in proportion to its likings, and keeps what would have made each pick likelier. */
class Learner implements Bot<SeatView> {
  /** For each candidate of each decision. */
  readonly moves: Move[] = [];
  readonly moments: number[] = [];
  readonly surprises: number[] = [];
  readonly flatteners: number[] = [];
  readonly circumstances: number[] = [];
  size = 0;
  /** Counts positions read, times the number of players. */
  moment = 0;
  private readonly policy: Policy;
  private readonly chances: number[] = [];

  private readonly curiosity: number;
  /** By player: a seed that says which cards are overlooked, or 0 for none. */
  private readonly blinkers: number[] = [];

  constructor(policy: Policy, curiosity: number) {
    this.policy = policy;
    this.curiosity = curiosity;
  }

  begin(seed: number, players: number): void {
    const random = new Random(mixSeed(seed, players));
    this.size = 0;
    for (let player = 0; player < players; player++)
      this.blinkers[player] = random.float() < BLINKERED_GAMES ? random.nextSeed() : 0;
  }

  private overlooks(player: number, { acquires, design }: Move): boolean {
    const blinkers = this.blinkers[player];
    return acquires && blinkers !== 0 && (mixSeed(blinkers, design) >>> 0) / 2 ** 32 < OVERLOOKED_CARDS;
  }

  choose(seat: Seat<SeatView>): number {
    const { policy, chances } = this;
    const { likings } = policy;
    const count = policy.rate(seat);
    if (count === 1) return policy.actions[0];
    const whim = (WHIM * this.curiosity) / count;
    for (let i = 0; i < count; i++)
      if (this.overlooks(seat.player, policy.rated[i])) likings[i] -= OVERLOOKED;
    let top = -Infinity;
    let total = 0;
    let mean = 0;
    for (let i = 0; i < count; i++) top = Math.max(top, likings[i]);
    for (let i = 0; i < count; i++)
      total += chances[i] = likings[i] < top - OVERLOOKED / 4 ? 0 : roughExp(likings[i] - top) + whim;
    for (let i = 0; i < count; i++) mean += (chances[i] /= total) * likings[i];
    let taken = 0;
    for (let left = seat.random.float(); taken < count - 1 && (left -= chances[taken]) >= 0;) taken++;
    for (let i = 0; i < count; i++) {
      const at = this.size++;
      this.moves[at] = policy.rated[i];
      this.moments[at] = this.moment + seat.player;
      this.surprises[at] = (i === taken ? 1 : 0) - chances[i];
      this.flatteners[at] = this.curiosity * chances[i] * (mean - likings[i]);
      for (let k = 0; k < WIDTH; k++)
        this.circumstances[at * WIDTH + k] = policy.circumstances[i * WIDTH + k];
    }
    return policy.actions[taken];
  }
}

/** Actor and critic: a move is credited with how much better things went than the position score expected. */
class Practice {
  private readonly arena: KernelArena;
  private readonly table: Table;
  private readonly learner: Learner;
  private readonly partner: Policy;
  private readonly appraiser: Appraiser;
  private readonly size: number;
  /** By moment: a position before a turn, as one player sees it. */
  private readonly described: Float64Array[] = [];
  private readonly expected: number[] = [];
  private readonly credits: number[] = [];
  private readonly slopes = new Map<Move, Float64Array>();
  private readonly misses: Float64Array;
  private readonly spread: Float64Array;
  private readonly stops: StopTally[] = [];

  constructor(arena: KernelArena, { model: { weights, score }, curiosity }: PracticePlan) {
    this.partner = new Policy(arena, {});
    this.arena = arena;
    this.table = new Table(arena);
    this.learner = new Learner(new Policy(arena, weights), curiosity);
    this.appraiser = new Appraiser(arena, score);
    this.size = this.appraiser.weights.length;
    this.misses = new Float64Array(this.size);
    this.spread = new Float64Array(this.size * this.size);
  }

  play(seed: number): void {
    const { table, learner, arena } = this;
    const position = table.position as Match;
    const random = new Random(seed);
    const isSparring = random.float() < SPARRING_GAMES;
    const side = arena.sides[random.below(arena.players)];
    let moments = 0;
    let turn = -1;
    learner.begin(seed, arena.players);
    const bot: Bot<SeatView> = {
      choose: (seat) => {
        if (position.turn() !== turn) {
          turn = position.turn();
          learner.moment = moments;
          this.appraiser.read(position);
          for (let player = 0; player < arena.players; player++) this.expect(moments++, player);
        }
        return (isSparring && arena.sides[seat.player] !== side ? this.partner : learner).choose(seat);
      },
    };
    table.start(seed);
    table.finish(arena.sides.map(() => bot));
    const { unfinished, reason, detail = '' } = position.outcome();
    if (unfinished) this.stops.push({ reason, detail, games: 1, seed });
    this.giveCredit(moments);
    this.addSlopes();
    const stride = Math.ceil(moments / FITTED_POSITIONS) | 1;
    for (let moment = seed % stride; moment < moments; moment += stride) this.addToFit(moment);
  }

  private expect(moment: number, player: number): void {
    const described = (this.described[moment] ??= new Float64Array(this.size));
    this.appraiser.describe(player, described);
    this.expected[moment] = this.appraiser.chanceOf(described);
    this.credits[moment] = 0;
  }

  private giveCredit(moments: number): void {
    const { players } = this.arena;
    const { position } = this.table;
    const kept = 1 - (1 - PATIENCE) / players;
    // A game that never ends is a loss for all, or the bots would learn to stall.
    const isUnfinished = position.outcome().unfinished;
    for (let player = 0; player < players; player++) {
      let result = isUnfinished ? 0 : position.payoff(player);
      for (let moment = moments - players + player; moment >= 0; moment -= players) {
        this.credits[moment] = result - this.expected[moment];
        result = kept * result + (1 - kept) * this.expected[moment];
      }
    }
  }

  private addSlopes(): void {
    const { moves, moments, surprises, flatteners, circumstances, size } = this.learner;
    for (let at = 0; at < size; at++) {
      let slope = this.slopes.get(moves[at]);
      if (slope === undefined) this.slopes.set(moves[at], (slope = new Float64Array(WIDTH)));
      const push = this.credits[moments[at]] * surprises[at] + flatteners[at];
      for (let k = 0; k < WIDTH; k++) slope[k] += push * circumstances[at * WIDTH + k];
    }
  }

  private addToFit(moment: number): void {
    const { size, spread } = this;
    const described = this.described[moment];
    // The floor keeps a step short where the score is already sure.
    const doubt = Math.max(0.05, this.expected[moment] * (1 - this.expected[moment]));
    for (let i = 0; i < size; i++) {
      if (described[i] === 0) continue;
      this.misses[i] += this.credits[moment] * described[i];
      const scaled = doubt * described[i];
      for (let j = i; j < size; j++) spread[i * size + j] += scaled * described[j];
    }
  }

  lesson(): Lesson {
    const slopes: Lesson['slopes'] = new Map();
    for (const [move, slope] of this.slopes) {
      for (const [key, share] of move.rows) {
        const row = slopes.get(key) ?? new Float64Array(WIDTH);
        slopes.set(key, row);
        for (let k = 0; k < WIDTH; k++) row[k] += share * slope[k];
      }
    }
    return {
      slopes,
      terms: this.appraiser.terms,
      misses: this.misses,
      spread: this.spread,
      stops: this.stops,
    };
  }
}

export function practise(arena: KernelArena, plan: PracticePlan): Lesson {
  const { seed, first, count } = plan;
  const practice = new Practice(arena, plan);
  for (let game = first; game < first + count; game++) practice.play(seedOfGame(seed, game));
  return practice.lesson();
}
