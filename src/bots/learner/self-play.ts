import type { Random } from '../../engine/chance';
import { leadOf } from '../../engine/lead';
import type { Match } from '../../engine/match';
import type { Weights } from '../../game/network-file';
import { seedOfGame } from '../../sim/batch';
import type { Bot, Seat } from '../../sim/bot';
import type { KernelArena } from '../../sim/kernel-arena';
import { GameLoop } from '../../sim/game-loop';
import { stopIn, type StopTally } from '../../sim/tally';
import { NetworkPlayer } from '../network/player';
import { sample, sigmoid } from '../network/softmax';
import { creditGains, creditResult, decisionSize, gainHead, type Moment } from './credit';
import { resultsOf, type RewardScale } from './reward';

export interface SelfPlayPlan {
  weights: Weights;
  scale: RewardScale;
  /** By how much a seat's lead changes from one decision to its next. Null if the lead is not to be followed. */
  usualGain: number | null;
  seed: number;
  first: number;
  count: number;
}

/** Some games, as the decisions made in them. */
export interface Experience {
  words: Int32Array;
  ends: Int32Array;
  decisions: Float32Array;
  games: number;
  /** Summed over games and seats. */
  margins: number;
  squaredMargins: number;
  /** The size of every change in a lead, summed. */
  gains: number;
  stops: StopTally[];
  work: number;
}

export const decisionsIn = ({ decisions }: Experience, players: number): number =>
  decisions.length / decisionSize(players);

/** While imitating, the pupil makes this share of the moves, so that it learns what to do after its own slips. */
const OWN_MOVES = 0.1;
/** This share of its purchases goes to any card on offer. Without them, a card that was given up early stays unknown. */
const TRIAL_PURCHASES = 0.05;
/** A trial purchase can have no chance at all under the policy, and learning divides by that chance. */
const LEAST_PROBABILITY = 1e-9;

/** Plays the network against itself, and records what is needed to improve it. */
export class SelfPlay implements Bot {
  private readonly arena: KernelArena;
  private readonly loop: GameLoop;
  private readonly player: NetworkPlayer;
  private teacher: Bot | null = null;
  private decisions: number[] = [];
  private followsLead = false;
  /** Of the game under way, by seat. */
  private readonly trails: Moment[][];

  constructor(arena: KernelArena) {
    this.arena = arena;
    this.loop = new GameLoop(arena);
    this.player = new NetworkPlayer(arena);
    this.player.isPractising = true;
    this.trails = arena.sides.map(() => []);
  }

  /** With a teacher, its moves are made and recorded, to be imitated. */
  play({ weights, scale, usualGain, seed, first, count }: SelfPlayPlan, teacher: Bot | null): Experience {
    const { loop, player, arena } = this;
    const { list } = player.features;
    const { kernel, players } = arena;
    const before = kernel.work;
    const stops: StopTally[] = [];
    const bots = arena.sides.map(() => this);
    const sums = { games: count, margins: 0, squaredMargins: 0, gains: 0 };
    player.network.load(weights);
    list.clear();
    this.teacher = teacher;
    this.followsLead = usualGain !== null;
    this.decisions = [];
    for (let game = first; game < first + count; game++) {
      for (const trail of this.trails) trail.length = 0;
      loop.start(seedOfGame(seed, game));
      loop.finish(bots);
      const outcome = loop.position.outcome();
      if (outcome.unfinished) stops.push(stopIn(outcome, seedOfGame(seed, game)));
      const results = resultsOf(loop.position as Match, arena.sides, scale);
      results.forEach(({ margin }, seat) => {
        const [trail, lastLead] = [this.trails[seat], this.leadOf(seat)];
        creditResult(this.decisions, trail, seat, results);
        if (usualGain !== null)
          sums.gains += creditGains(this.decisions, trail, { players, lastLead, usualGain });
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
    const chosen = teacher ? actions.indexOf(teacher.choose(seat)) : this.explore(own, count, seat.random);
    const { heads } = player.network;
    this.trails[seat.player].push({
      at: decisions.length,
      turn: imagined.turn(),
      lead: this.leadOf(seat.player),
    });
    const probability = Math.max(LEAST_PROBABILITY, probabilities[chosen]);
    decisions.push(first, count, chosen, probability, 0, 0, heads[0] + 0.5);
    for (let head = 1; head <= this.arena.players; head++) decisions.push(sigmoid(heads[head]));
    decisions.push(heads[gainHead(this.arena.players)]);
    return actions[teacher && seat.random.float() < OWN_MOVES ? own : chosen];
  }

  /** The listed action `own`, or now and then another of the same verb, if that verb acquires a card. */
  private explore(own: number, count: number, random: Random): number {
    const { actions, imagined } = this.player;
    const verb = imagined.verbOf(actions[own]);
    if (!this.arena.verbs[verb]?.facts?.acquires || random.float() >= TRIAL_PURCHASES) return own;
    const peers = [...Array(count).keys()].filter((at) => imagined.verbOf(actions[at]) === verb);
    return peers[random.below(peers.length)];
  }

  /** In the true position, like the reward. It judges decisions afterwards, and no decision reads it. */
  private leadOf(player: number): number {
    const { position } = this.loop;
    return this.followsLead ? leadOf(this.arena, position, player, position.progress()) : 0;
  }
}
