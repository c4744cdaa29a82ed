import type { Match } from '../../engine/match';
import type { Weights } from '../../game/network-file';
import { seedOfGame } from '../../sim/batch';
import type { Bot, Seat } from '../../sim/bot';
import type { KernelArena } from '../../sim/kernel-arena';
import { GameLoop } from '../../sim/game-loop';
import { stopIn, type StopTally } from '../../sim/tally';
import { NetworkPlayer } from '../network/player';
import { sample, sigmoid } from '../network/softmax';
import { resultsOf, type Result, type RewardScale } from './reward';

export interface SelfPlayPlan {
  weights: Weights;
  scale: RewardScale;
  seed: number;
  first: number;
  count: number;
}

// A decision's numbers. Its targets follow: the reward, and then each seat's win, counted from the decider.
export const FIRST_GROUP = 0;
export const ACTIONS = 1;
export const CHOSEN = 2;
export const PROBABILITY = 3;
export const ADVANTAGE = 4;
export const TARGETS = 5;
export const decisionSize = (players: number): number => TARGETS + 1 + players;

/** Some games, as the decisions made in them. */
export interface Experience {
  words: Int32Array;
  ends: Int32Array;
  decisions: Float32Array;
  games: number;
  /** Summed over games and seats. */
  margins: number;
  squaredMargins: number;
  stops: StopTally[];
  work: number;
}

export const decisionsIn = ({ decisions }: Experience, players: number): number =>
  decisions.length / decisionSize(players);

/** How much of a later estimate's error is laid on a decision: most within a turn, and less across one. */
const LAMBDA_IN_TURN = 0.95;
const LAMBDA_ACROSS_TURNS = 0.8;
/** While imitating, the pupil makes this share of the moves, so that it learns what to do after its own slips. */
const OWN_MOVES = 0.1;

/** Plays the network against itself, and records what is needed to improve it. */
export class SelfPlay implements Bot {
  private readonly arena: KernelArena;
  private readonly loop: GameLoop;
  private readonly player: NetworkPlayer;
  private teacher: Bot | null = null;
  private decisions: number[] = [];
  /** Of the game under way, by seat: where each decision's numbers start, and then its turn. */
  private readonly trails: number[][];

  constructor(arena: KernelArena) {
    this.arena = arena;
    this.loop = new GameLoop(arena);
    this.player = new NetworkPlayer(arena);
    this.player.isPractising = true;
    this.trails = arena.sides.map(() => []);
  }

  /** With a teacher, its moves are made and recorded, to be imitated. */
  play({ weights, scale, seed, first, count }: SelfPlayPlan, teacher: Bot | null): Experience {
    const { loop, player, arena } = this;
    const { list } = player.features;
    const { kernel } = arena;
    const before = kernel.work;
    const stops: StopTally[] = [];
    const bots = arena.sides.map(() => this);
    const sums = { games: count, margins: 0, squaredMargins: 0 };
    player.network.load(weights);
    list.clear();
    this.teacher = teacher;
    this.decisions = [];
    for (let game = first; game < first + count; game++) {
      for (const trail of this.trails) trail.length = 0;
      loop.start(seedOfGame(seed, game));
      loop.finish(bots);
      const outcome = loop.position.outcome();
      if (outcome.unfinished) stops.push(stopIn(outcome, seedOfGame(seed, game)));
      const results = resultsOf(loop.position as Match, arena.sides, scale);
      results.forEach(({ margin }, seat) => {
        this.assignCredit(seat, results);
        sums.margins += margin;
        sums.squaredMargins += margin * margin;
      });
    }
    return {
      ...sums,
      words: list.words.slice(0, list.end),
      ends: new Int32Array(list.ends).slice(0, list.groups),
      decisions: new Float32Array(this.decisions),
      stops,
      work: kernel.work - before,
    };
  }

  choose(seat: Seat): number {
    const { player, decisions, teacher } = this;
    const { actions, probabilities, imagined } = player;
    const count = player.list(seat);
    if (count === 1) return actions[0];
    const first = player.features.list.groups;
    seat.imagine(imagined);
    player.rate(imagined, count);
    const own = sample(probabilities, count, seat.random.float());
    const chosen = teacher ? actions.indexOf(teacher.choose(seat)) : own;
    const { heads } = player.network;
    this.trails[seat.player].push(decisions.length, imagined.turn());
    decisions.push(first, count, chosen, probabilities[chosen], 0, heads[0] + 0.5);
    for (let head = 1; head <= this.arena.players; head++) decisions.push(sigmoid(heads[head]));
    return actions[teacher && seat.random.float() < OWN_MOVES ? own : chosen];
  }

  /** Replaces each estimate along a seat's decisions by its λ-return. */
  private assignCredit(seat: number, results: Result[]): void {
    const { decisions } = this;
    const { players } = this.arena;
    const trail = this.trails[seat];
    for (let head = 0; head <= players; head++) {
      let target = head === 0 ? results[seat].reward : results[(seat + head - 1) % players].win;
      for (let i = trail.length - 2; i >= 0; i -= 2) {
        const estimate = decisions[trail[i] + TARGETS + head];
        decisions[trail[i] + TARGETS + head] = target;
        if (head === 0) decisions[trail[i] + ADVANTAGE] = target - estimate;
        const lambda = i > 0 && trail[i - 1] === trail[i + 1] ? LAMBDA_IN_TURN : LAMBDA_ACROSS_TURNS;
        target = estimate + lambda * (target - estimate);
      }
    }
  }
}
