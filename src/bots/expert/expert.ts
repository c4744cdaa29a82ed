import type { Trained } from '../../game/definition';
import type { Arena, Position } from '../../sim/arena';
import type { Bot, Seat } from '../../sim/bot';
import { isKernel } from '../../sim/kernel-arena';
import { createBaselineBot } from '../baseline';
import { SureWins } from '../sure-win';
import { createGreedyGuide, createTrainedGuide, type Candidate, type Guide } from './guide';
import { NetworkRollout } from './rollout';
import { profileGame, type Size } from './profile';
import { TreeSearch, type Plan } from './search';
import { Node } from './tree';

export interface ExpertSettings {
  /** For each decision. By default a short game, whose iterations are cheap, gets more. */
  iterations?: number;
  trained?: Trained | null;
}

const NETWORK_ITERATIONS = 96;
const LONG_GAME_ITERATIONS = 250;
/** A short game's default is this many decisions played out, within these bounds. */
const SHORT_GAME_WORK = 30_000;
const MOST_DEFAULT_ITERATIONS = 600;
/** No more candidates are searched than can each have this many iterations. */
const ITERATIONS_PER_CANDIDATE = 6;
/** In a long game the favourite is overruled only by this many standard errors. */
const CAUTION = 0.7;

/** A candidate's results, each taken as its difference from the favourite's in the same deal. */
class Arm implements Plan {
  readonly action: number;
  readonly persists: boolean;
  readonly node = new Node();
  private readonly handicap: number;
  private weight = 0;
  private sum = 0;
  private squares = 0;

  constructor({ action, handicap }: Candidate, persists: boolean) {
    this.action = action;
    this.persists = persists;
    this.handicap = handicap;
  }

  add(difference: number): void {
    this.weight++;
    this.sum += difference;
    this.squares += difference * difference;
  }

  /** Early iterations say less, since the tree below had not yet found the good replies. */
  fade(): void {
    this.weight /= 2;
    this.sum /= 2;
    this.squares /= 2;
  }

  merit(caution: number): number {
    if (this.weight === 0) return -this.handicap;
    const mean = this.sum / this.weight;
    const variance = Math.max(0, this.squares / this.weight - mean * mean);
    return mean - caution * Math.sqrt(variance / this.weight) - this.handicap;
  }
}

/** How candidates are found, and how one is tried in one deal. */
interface Method {
  guide: Pick<Guide, 'candidates'>;
  search: Pick<TreeSearch, 'iterate'>;
  size: Size;
  iterations: number;
}

function methodFor(arena: Arena, trained: Trained | null): Method {
  if (trained?.network !== undefined && isKernel(arena)) {
    const rollout = new NetworkRollout(arena, trained.network);
    return { guide: rollout, search: rollout, size: 'long', iterations: NETWORK_ITERATIONS };
  }
  const guide = trained && isKernel(arena) ? createTrainedGuide(arena, trained) : createGreedyGuide(arena);
  const profile = profileGame(arena);
  const plenty = Math.min(MOST_DEFAULT_ITERATIONS, Math.ceil(SHORT_GAME_WORK / profile.length));
  const iterations = profile.size === 'long' ? LONG_GAME_ITERATIONS : plenty;
  return { guide, search: new TreeSearch(arena, guide, profile), size: profile.size, iterations };
}

/**
 * Information-set Monte Carlo tree search. At the root every candidate is tried in the same deals, so
 * that luck cancels, and the worse half is dropped stage by stage; below it the tree grows as usual.
 */
class Expert implements Bot {
  private readonly method: Method;
  private readonly iterations: number;
  private readonly root: Position;
  private readonly sureWins: SureWins;
  private readonly baseline: Bot;

  constructor(arena: Arena, { iterations, trained = null }: ExpertSettings) {
    this.method = methodFor(arena, trained);
    this.iterations = iterations ?? this.method.iterations;
    this.root = arena.createPosition();
    this.sureWins = new SureWins(arena);
    this.baseline = createBaselineBot(arena);
  }

  choose(seat: Seat): number {
    if (seat.countActions() === 1) return seat.actionAt(0);
    const win = this.sureWins.find(seat);
    if (win !== null) return win;
    const best = this.findBest(seat);
    // A guide may offer one candidate alone, which is then not searched.
    return this.sureWins.loses(seat, best) ? this.baseline.choose(seat) : best;
  }

  private findBest(seat: Seat): number {
    const most = Math.max(2, Math.floor(this.iterations / ITERATIONS_PER_CANDIDATE));
    const { size, guide } = this.method;
    const candidates = guide.candidates(seat);
    const [favourite, ...others] = candidates.map((candidate) => new Arm(candidate, false));
    if (size === 'tiny' && others.length > 0)
      others.push(...candidates.map((candidate) => new Arm(candidate, true)));
    let rivals = others.slice(0, most - 1);
    let stages = 1;
    for (let left = rivals.length; left > 1; left = Math.ceil(left / 2)) stages++;
    for (let left = this.iterations; stages > 0 && rivals.length > 0; stages--) {
      const deals = Math.max(1, Math.floor(left / stages / (rivals.length + 1)));
      for (let deal = 0; deal < deals; deal++) {
        if (size !== 'long' && deal === deals >> 1) for (const arm of rivals) arm.fade();
        this.tryAll(seat, favourite, rivals);
      }
      left -= deals * (rivals.length + 1);
      rivals = rivals.sort((a, b) => b.merit(0) - a.merit(0)).slice(0, Math.ceil(rivals.length / 2));
    }
    const isOverruled = rivals.length > 0 && rivals[0].merit(size === 'long' ? CAUTION : 0) > 1e-9;
    return (isOverruled ? rivals[0] : favourite).action;
  }

  private tryAll(seat: Seat, favourite: Arm, rivals: Arm[]): void {
    seat.imagine(this.root);
    const seed = seat.random.nextSeed();
    const attempt = (arm: Arm): number => this.method.search.iterate(this.root, arm, seed);
    const par = attempt(favourite);
    for (const arm of rivals) arm.add(attempt(arm) - par);
  }
}

export const createExpertBot = (arena: Arena, settings: ExpertSettings = {}): Bot =>
  new Expert(arena, settings);
