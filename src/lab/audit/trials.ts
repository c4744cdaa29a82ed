import { resultsOf } from '../../bots/learner/reward';
import { createNetworkPlayer, type NetworkPlayer } from '../../bots/network/player';
import { FAULT, NO_ACTION } from '../../engine/actions';
import { mixSeed, Random, seedFromText } from '../../engine/chance';
import { addCard, lend, replaceCard } from '../../engine/gifts';
import type { Kernel } from '../../engine/kernel';
import type { Match, Move } from '../../engine/match';
import { seedOfGame } from '../../sim/batch';
import type { Bot, Seat } from '../../sim/bot';
import { GameLoop, seatToMove } from '../../sim/game-loop';
import type { KernelArena } from '../../sim/kernel-arena';
import { sumOf } from '../math';
import { isPlayedForPoints } from '../trust/match-job';
import type { GameRange } from './job';
import type { Acquisition } from './stock';
import { roleOf } from './takes';

/**
 * Something done to a random player at a random time. Its reading is their result less the chance that the bot
 * gave them just before. Chance alone decides who gets what, so several trials can share a game.
 */
export interface Treatment {
  key: string;
  /** How often it is drawn, beside the others. No game has it twice. */
  weight: number;
  /** Cards that the player gets for nothing, one after the other. */
  gifts: Acquisition[];
  /** A verb or a card that they must take, once. */
  force?: { verb?: string; card?: string };
  /**
   * A control: at the moment when it could be done, the player is left alone. That measures the bot's optimism at
   * such moments. With nothing to do, it waits for the moment of some other treatment's gift.
   */
  isControl?: boolean;
}

export interface TrialsPlan {
  task: 'trials';
  network: string;
  treatments: Treatment[];
  perGame: number;
  /** Each treatment waits for a turn drawn from 0 to this. */
  latestTurn: number;
}

export interface Sums {
  games: number;
  sum: number;
  squares: number;
}

export interface Readings {
  byTreatment: Map<string, Sums>;
  /** Of two gifts that happened to reach one player, by `pairKey`. */
  byChance: Map<string, Sums>;
}

export const createReadings = (): Readings => ({ byTreatment: new Map(), byChance: new Map() });

export const pairKey = (a: string, b: string): string => [a, b].sort().join('+');

function addSums(into: Map<string, Sums>, key: string, { games, sum, squares }: Sums): void {
  const known = into.get(key) ?? { games: 0, sum: 0, squares: 0 };
  into.set(key, { games: known.games + games, sum: known.sum + sum, squares: known.squares + squares });
}

export function mergeReadings(into: Readings, from: Readings): void {
  for (const [key, sums] of from.byTreatment) addSums(into.byTreatment, key, sums);
  for (const [key, sums] of from.byChance) addSums(into.byChance, key, sums);
}

/** A treatment in one game. */
interface Assignment {
  treatment: Treatment;
  player: number;
  turn: number;
  stepsDone: number;
  expected: number;
}

const TRIAL_STREAM = seedFromText('trials');
/** The position has changed, and the bot is still to choose. */
const CARRY_ON = -2;

const isSingleGift = ({ gifts, isControl }: Treatment): boolean => gifts.length === 1 && !isControl;

/** Loading a network costs as much as many games, so each kernel keeps its last. */
const loaded = new WeakMap<Kernel, { network: string; player: NetworkPlayer }>();

function playerFor(arena: KernelArena, network: string): NetworkPlayer {
  const kept = loaded.get(arena.kernel);
  const player = kept?.network === network ? kept.player : createNetworkPlayer(arena, network);
  loaded.set(arena.kernel, { network, player });
  return player;
}

/** Plays every seat as the bot does, but for the trials. */
class Experimenter implements Bot {
  private readonly arena: KernelArena;
  private readonly plan: TrialsPlan;
  private readonly loop: GameLoop;
  private readonly bot: NetworkPlayer;
  private readonly altered: Match;
  private readonly actions: number[] = [];
  private readonly possible: Treatment[];
  private readonly singles: Treatment[];
  private readonly forPoints: boolean;
  private random = new Random(0);
  private waiting: Assignment[] = [];
  private begun: Assignment[] = [];

  constructor(arena: KernelArena, plan: TrialsPlan) {
    this.arena = arena;
    this.plan = plan;
    this.loop = new GameLoop(arena);
    this.bot = playerFor(arena, plan.network);
    this.altered = arena.createPosition();
    this.forPoints = isPlayedForPoints(arena.definition, new Set(arena.sides).size);
    const { designs } = arena.kernel.survey;
    this.possible = plan.treatments.filter(({ gifts }) =>
      gifts.every(({ design }) => designs.includes(design)),
    );
    this.singles = this.possible.filter(isSingleGift);
  }

  /** A card of one player's deck goes to that player. */
  private drawPlayer({ gifts }: Treatment): number {
    const { players, kernel } = this.arena;
    const lots = gifts[0]?.role === 'play' ? kernel.survey.lots : [];
    const own = lots.filter(({ design }) => design === gifts[0].design);
    const isShared = ({ zone }: { zone: string }): boolean =>
      this.arena.definition.zones.some(({ id, scope }) => id === zone && scope === 'shared');
    return own.length === 0 || own.some(isShared)
      ? this.random.below(players)
      : own[this.random.below(own.length)].seat;
  }

  private drawTreatments(): Assignment[] {
    const { random, plan, singles } = this;
    const left = [...this.possible];
    return Array.from({ length: Math.min(plan.perGame, left.length) }, () => {
      let draw = random.float() * sumOf(left, ({ weight }) => weight);
      const [drawn] = left.splice(
        left.findIndex(({ weight }) => (draw -= weight) < 0),
        1,
      );
      const isPlacebo = drawn.isControl && !drawn.force && singles.length > 0;
      const treatment = isPlacebo ? { ...drawn, gifts: singles[random.below(singles.length)].gifts } : drawn;
      const turn = random.below(plan.latestTurn + 1);
      return { treatment, player: this.drawPlayer(treatment), turn, stepsDone: 0, expected: 0 };
    });
  }

  /** The legal actions in `altered` that fit. */
  private offered(fits: (move: Move) => boolean): number[] {
    const { altered, actions } = this;
    const count = altered.listActions(actions);
    return actions.slice(0, count).filter((action) => action !== FAULT && fits(altered.view.moveOf(action)));
  }

  private pick(actions: number[]): number {
    return actions.length === 0 ? NO_ACTION : actions[this.random.below(actions.length)];
  }

  /** A new copy, and all that it costs to buy or play. */
  private giveFree({ design, zone, price }: Acquisition): number {
    const { altered, arena } = this;
    // Free gains come first, since buying or playing may rule them out.
    if (altered.isChoosing() || altered.freeAction() !== NO_ACTION) return NO_ACTION;
    addCard(altered, design, zone);
    for (const { tracker, amount } of price) lend(altered, tracker, amount);
    const fits = (move: Move): boolean => move.design === design && move.zone === zone;
    const paid = (move: Move): boolean => {
      const verb = arena.verbs.find(({ id }) => id === move.site.verb?.id);
      return verb?.category !== 'attack' && (verb?.facts?.price.length ?? 0) > 0;
    };
    const { play_costs = [] } = arena.definition.verbs.find(({ id }) => id === price[0].verb) ?? {};
    for (const { tracker, amount } of play_costs)
      lend(altered, tracker, typeof amount === 'number' ? amount : 0);
    return this.pick(this.offered((move) => fits(move) && paid(move)));
  }

  /** One more card could break a game of hands, so an unpriced one takes the place of another on offer. */
  private giveInstead({ design, role, zone }: Acquisition, { gifts }: Treatment): number {
    const { altered, arena } = this;
    const given = this.begun.flatMap(({ treatment }) => (treatment.isControl ? [] : treatment.gifts));
    const isOther = (move: Move): boolean =>
      ![...gifts, ...given].some((gift) => gift.design === move.design);
    const action = this.pick(
      this.offered((move) => move.zone === zone && roleOf(arena.definition, move) === role && isOther(move)),
    );
    if (action === NO_ACTION) return NO_ACTION;
    replaceCard(altered, altered.inspector.cardOf(action), design);
    return this.offered(() => true).length > 0 ? CARRY_ON : NO_ACTION;
  }

  /** Takes the treatment's next step in `altered`, and returns the action that must follow. */
  private attempt({ treatment, stepsDone }: Assignment): number {
    const { gifts, force } = treatment;
    const { cards } = this.arena.definition;
    const gift = gifts.at(stepsDone);
    if (gift) return gift.price.length > 0 ? this.giveFree(gift) : this.giveInstead(gift, treatment);
    if (!force) return CARRY_ON;
    if (this.altered.freeAction() !== NO_ACTION) return NO_ACTION;
    const fits = (move: Move): boolean =>
      force.verb ? move.site.verb?.id === force.verb : move.acquires && cards[move.design].id === force.card;
    if (this.offered((move) => !fits(move)).length === 0) return NO_ACTION;
    return this.pick(this.offered(fits));
  }

  private expectation(seat: Seat): number {
    const { bot } = this;
    seat.imagine(bot.imagined);
    bot.rate(bot.imagined, bot.listIn(bot.imagined));
    return this.forPoints ? bot.reward : bot.chances()[seat.player];
  }

  /** To buy before one has played one's money could cost the turn's own purchase. */
  private isPreparing(position: Match): boolean {
    // The loop's own seat would remember the actions that it listed, and a gift changes them.
    const action = this.bot.choose(seatToMove(position, this.random.nextSeed()));
    return this.arena.verbs[position.verbOf(action)]?.facts?.prepares === true;
  }

  choose(seat: Seat): number {
    const position = this.loop.position as Match;
    for (const assignment of this.waiting) {
      if (assignment.player !== seat.player || assignment.turn > position.turn()) continue;
      const gift = assignment.treatment.gifts.at(assignment.stepsDone);
      if (gift?.role === 'get' && gift.price.length > 0 && this.isPreparing(position)) continue;
      this.altered.copyFrom(position);
      const action = this.attempt(assignment);
      if (action === NO_ACTION) continue;
      if (assignment.stepsDone++ === 0) {
        assignment.expected = this.expectation(seat);
        this.begun.push(assignment);
      }
      if (assignment.stepsDone >= assignment.treatment.gifts.length)
        this.waiting = this.waiting.filter((other) => other !== assignment);
      if (assignment.treatment.isControl) return this.choose(seat);
      position.copyFrom(this.altered);
      return action === CARRY_ON ? this.choose(seat) : action;
    }
    return this.bot.choose(seat);
  }

  play(seed: number, into: Readings): void {
    const { loop, arena, bot } = this;
    this.random = new Random(mixSeed(seed, TRIAL_STREAM));
    this.waiting = this.drawTreatments();
    this.begun = [];
    loop.start(seed);
    loop.finish(arena.sides.map(() => this));
    const scale = { object: this.forPoints ? 'points' : 'win', ...bot.margin } as const;
    const results = resultsOf(loop.position as Match, arena.sides, scale);
    this.begun.forEach(({ treatment, player, expected }, at) => {
      const sum = results[player][this.forPoints ? 'reward' : 'win'] - expected;
      const reading = { games: 1, sum, squares: sum * sum };
      addSums(into.byTreatment, treatment.key, reading);
      for (const later of isSingleGift(treatment) ? this.begun.slice(at + 1) : [])
        if (later.player === player && isSingleGift(later.treatment))
          addSums(into.byChance, pairKey(treatment.key, later.treatment.key), reading);
    });
  }
}

/** `arenas` are taken in turn. They need spare cards for the gifts. */
export function runTrials(arenas: readonly KernelArena[], plan: TrialsPlan & GameRange): Readings {
  const readings = createReadings();
  const experimenters: Experimenter[] = [];
  for (let game = plan.first; game < plan.first + plan.count; game++) {
    const at = game % arenas.length;
    (experimenters[at] ??= new Experimenter(arenas[at], plan)).play(seedOfGame(plan.seed, game), readings);
  }
  return readings;
}
