import { areMet, figuresOf, isAboutCards, overshoot } from '../goals/checks';
import { meansOf } from '../goals/mirror';
import { sumOf } from '../math';
import { mendCards } from './cards';
import type { Journal } from './journal';
import { PRICES, type Judge } from './judge';
import {
  leastBy,
  lossAt,
  lossOf,
  missOf,
  optimise,
  penaltyAt,
  penaltyOf,
  seemsMet,
  type Aim,
  type Forecast,
  type Space,
} from './objective';
import type { Flaw, Obstacle, Stage } from './report';
import { changedIn, sizeOf, type Point, type Variable } from './variables';
import type { Trial, Versions } from './versions';

const ROUNDS = { first: 10, alternative: 2 };
const SAMPLES_PER_ROUND = 6;
/** In strides, for each screening in turn. A wide one finds slopes that a plateau hides. */
const REACHES = [1, 2, 5];
/** A version that misses the goals is worth playing or offering if its penalty is at most this share of the best. */
const PROGRESS = 0.75;
/** What a flawed card of the greatest severity adds to a penalty. */
const FLAW_PENALTY = 10;
/** What measuring a version usually costs, as a share of the budget. */
const MEASURING = 0.025;
const FAVOUR = 50;
/** Other proposals are looked for only while this share of the budget is unspent. */
const SPARE = 0.45;
/**
 * Bots differ by more than an interval shows. The mean of two, three or four must lie this far inside every goal,
 * in tolerances.
 */
const ROOM_NEEDED = [0.9, 0.65, 0.35];

export interface Offer {
  trial: Trial;
  favours?: number;
}

export const flawsIn = ({ readings }: Trial): Flaw[] =>
  Object.values(readings).flatMap(({ flaws }) => flaws ?? []);

export const isMeasured = ({ readings }: Trial): boolean =>
  Object.values(readings).every((one) => one.isMeasured);

const isAudited = ({ readings }: Trial): boolean => Object.values(readings).some(({ flaws }) => flaws);

const isTrusted = ({ readings }: Trial): boolean => Object.values(readings).every((one) => one.isTrusted);

export const isConfirmed = (trial: Trial): boolean =>
  trial.isThorough && isTrusted(trial) && areMet(trial.goals);

/** Screens the numbers, races the likeliest versions, adapts a bot to the winner, and confirms it with another. */
export class Search {
  stage: Stage = 'measuring';
  readonly offers: Offer[] = [];
  obstacles: Obstacle[] = [];
  /** Values that an audit asked for, by variable. The search for other goals leaves them alone. */
  private readonly mended = new Map<number, number>();
  private hasNewMends = false;

  constructor(
    private readonly variables: Variable[],
    private readonly judge: Judge,
    private readonly versions: Versions,
    private readonly journal: Journal,
  ) {}

  private get figureAims(): Aim[] {
    return this.judge.aims.filter((aim) => !isAboutCards(aim));
  }

  /** What a trial and its confirmation cost together. */
  private get roundPrice(): number {
    const auditing = this.judge.aims.some(isAboutCards) ? PRICES.auditing : 0;
    return (
      2 * sumOf(this.judge.counts, (players) => auditing + this.judge.trainingPrice(players) + MEASURING)
    );
  }

  private missesIn({ readings }: Trial, aims: Aim[]): number[] {
    return aims.map((aim) => {
      const means = meansOf(readings[aim.players].figures);
      return missOf(
        aim,
        figuresOf(aim, Object.keys(means)).map((name) => means[name]),
      );
    });
  }

  /** By what was measured. A trial that had no audit is taken to have the flaws that were last seen. */
  private penaltyIn(trial: Trial): number {
    const { trials, guards } = this.versions;
    if (!isMeasured(trial)) return Infinity;
    const flaws = flawsIn(trials.slice(0, trials.indexOf(trial) + 1).findLast(isAudited) ?? trial);
    const isFlawed = this.judge.aims.some((aim) => isAboutCards(aim) && overshoot(aim, flaws.length) > 0);
    const ofCards = isFlawed ? FLAW_PENALTY * sumOf(flaws, ({ severity }) => severity) : 0;
    return sumOf(this.missesIn(trial, [...this.figureAims, ...guards]), penaltyOf) + ofCards;
  }

  /** Whether nothing that was measured lies outside a goal, sure or not. */
  isPromising(trial: Trial): boolean {
    const { versions, judge } = this;
    return (
      isTrusted(trial) &&
      versions.isInside(trial.goals) &&
      this.missesIn(trial, versions.guards).every((miss) => miss <= 0) &&
      trial.goals.every(({ verdict }, at) => !isAboutCards(judge.aims[at]) || verdict !== 'fail')
    );
  }

  /** The latest trial of the best version so far. */
  get best(): Trial {
    const latest = new Map(this.versions.trials.map((trial) => [trial.point.join(), trial]));
    const loss = (trial: Trial): number =>
      lossOf(this.penaltyIn(trial), sizeOf(this.variables, trial.point), this.isPromising(trial));
    return leastBy(latest.values(), loss) ?? this.versions.trials[0];
  }

  /** The best so far, if it is clearly better than the game as it is. */
  get compromise(): Trial | null {
    const { best, versions } = this;
    const isBetter =
      this.isPromising(best) || this.penaltyIn(best) <= PROGRESS * this.penaltyIn(versions.trials[0]);
    return isBetter && changedIn(this.variables, best.point).length > 0 ? best : null;
  }

  private forecasts(aims = this.figureAims): Forecast[] {
    return aims.length === 0
      ? []
      : [...aims, ...this.versions.guards].map((aim) => this.versions.forecastOf(aim));
  }

  private space(fixed: number[] = [], mended = this.mended): Space {
    const { variables, versions } = this;
    return {
      variables,
      base: versions.origin.map((value, at) => mended.get(at) ?? value),
      free: [...variables.keys()].filter((at) => !mended.has(at) && !fixed.includes(at)),
      isBarred: (point) => versions.broken.size > 0 && versions.broken.has(point.join()),
    };
  }

  private noteFlaws(trial: Trial): void {
    if (!trial.goals.some((goal) => isAboutCards(goal) && goal.verdict === 'fail')) return;
    for (const [at, value] of mendCards(flawsIn(trial), this.variables, trial.point)) {
      this.mended.set(at, value);
      this.hasNewMends = true;
    }
  }

  private async test(point: Point, isThorough: boolean, mustAudit = this.hasNewMends): Promise<Trial | null> {
    const trial = await this.versions.test(point, { isThorough, mustAudit });
    this.hasNewMends = false;
    if (trial) this.noteFlaws(trial);
    return trial;
  }

  /** The version most worth a trial, among those that have had none. Each favourite is sampled, until one holds. */
  private async race(fixed: number[]): Promise<Point | null> {
    const { versions, variables } = this;
    const tried = new Set(versions.trials.map(({ point }) => point.join()));
    const usual = this.space(fixed);
    const space = { ...usual, isBarred: (point: Point) => usual.isBarred(point) || tried.has(point.join()) };
    if (versions.screenings === 0) return space.isBarred(space.base) ? null : space.base;
    const bots = this.best;
    const sampled: Point[] = [];
    while (sampled.length < SAMPLES_PER_ROUND) {
      const forecasts = this.forecasts();
      const point = optimise(space, forecasts);
      if (space.isBarred(point) || (fixed.length > 0 && !seemsMet(forecasts, point))) break;
      sampled.push(point);
      if (versions.hasSeen(point, bots)) break;
      await versions.sample(point, bots);
    }
    const forecasts = this.forecasts();
    const playable = sampled.filter((point) => !space.isBarred(point));
    const point = leastBy(playable, (other) => lossAt(variables, forecasts, other));
    if (!point || seemsMet(forecasts, point) || this.hasNewMends) return point ?? null;
    const isProgress = penaltyAt(forecasts, point) <= PROGRESS * penaltyAt(forecasts, bots.point);
    return isProgress && fixed.length === 0 ? point : null;
  }

  /** False if another screening could tell nothing new. */
  private async screen(): Promise<boolean> {
    const reach = REACHES.at(this.versions.screenings);
    if (reach === undefined || this.figureAims.length === 0) return false;
    this.stage = 'screening';
    await this.versions.screen(this.best, reach);
    return true;
  }

  private async confirm(trial: Trial): Promise<Trial | null> {
    const second = await this.test(trial.point, true);
    if (!second || !isConfirmed(second) || !this.isPromising(second)) return null;
    if (!this.judge.isAdapting) return second;
    const misses = [trial, second].map((one) => this.missesIn(one, this.figureAims));
    for (const [more, room] of ROOM_NEEDED.entries()) {
      if (more > 0) {
        const another = await this.test(trial.point, false);
        if (!another || !this.isPromising(another)) return null;
        misses.push(this.missesIn(another, this.figureAims));
      }
      const meanMiss = (at: number): number => sumOf(misses, (each) => each[at]) / misses.length;
      if (this.figureAims.every((_, at) => meanMiss(at) <= -room)) return second;
    }
    return null;
  }

  /** A confirmed version in which the `fixed` variables keep their values, if one is found. */
  private async pursue(rounds: number, fixed: number[] = []): Promise<Trial | null> {
    const { versions, journal } = this;
    const isFirst = this.offers.length === 0;
    for (let round = 0; round < rounds && journal.spent + this.roundPrice / 2 <= 1; round++) {
      if (isFirst) {
        journal.expected = Math.max(journal.expected, journal.spent + this.roundPrice);
        // Mending the cards moves the other figures, so it comes first.
        if (versions.screenings === 0 && !this.hasNewMends && !(await this.screen())) return null;
        this.stage = 'searching';
      }
      const point = await this.race(fixed);
      if (!point) {
        if (isFirst && (await this.screen())) continue;
        return null;
      }
      const trial = await this.test(point, false);
      if (!trial || !this.isPromising(trial)) continue;
      if (isFirst) this.stage = 'confirming';
      const confirmation = await this.confirm(trial);
      if (confirmation) return confirmation;
    }
    return null;
  }

  /** Each leaves alone all the numbers that the earlier ones change or, failing that, the one that each changes most. */
  private async findAlternatives(most: number): Promise<void> {
    const { variables, offers, journal } = this;
    while (offers.length < most && this.versions.screenings > 0 && journal.spent < 1 - SPARE) {
      const changed = offers.map(({ trial: { point } }) => {
        const steps = (at: number): number =>
          Math.abs(point[at] - variables[at].value) / variables[at].stride;
        return changedIn(variables, point)
          .filter((at) => !this.mended.has(at))
          .sort((a, b) => steps(b) - steps(a));
      });
      const forecasts = this.forecasts();
      const fixed = [changed.flat(), changed.flatMap((all) => all.slice(0, 1))].find(
        (some) => some.length > 0 && seemsMet(forecasts, optimise(this.space(some), forecasts)),
      );
      if (!fixed) return;
      this.stage = 'alternatives';
      journal.expected = journal.spent + (most - offers.length) * this.roundPrice;
      const trial = await this.pursue(ROUNDS.alternative, fixed);
      if (!trial) return;
      offers.push({ trial });
    }
  }

  /** By the forecasts: is a missed goal out of reach alone, or only together with another? */
  private findObstacles(): Obstacle[] {
    const { aims } = this.judge;
    const { best, versions } = this;
    const isReachable = (some: number[]): boolean => {
      const own = some.map((at) => aims[at]);
      const forecasts = this.forecasts(own.filter((aim) => !isAboutCards(aim)));
      const space = own.some(isAboutCards) ? this.space() : this.space([], new Map());
      return seemsMet(forecasts, optimise(space, forecasts));
    };
    const all = [...aims.keys()].filter((at) => best.goals[at].verdict !== 'not_applicable');
    // The last audit saw the numbers moved furthest, even if that version was no better.
    const furthest = versions.trials.findLast(isAudited) ?? best;
    const isPastMending = (trial: Trial): boolean =>
      flawsIn(trial).some((flaw) => mendCards([flaw], this.variables, trial.point).length === 0);
    const isBeyond = (at: number): boolean =>
      isAboutCards(aims[at])
        ? [best, furthest].some(isPastMending)
        : versions.screenings > 0 && !isReachable([at]);
    const missed = all.filter((at) => best.goals[at].verdict !== 'pass');
    const beyond = missed.filter(isBeyond);
    const rest = all.filter((at) => !beyond.includes(at));
    const obstacles = missed.map((at): Obstacle => {
      if (beyond.includes(at)) return { kind: 'out_of_reach', goals: [at] };
      const groups = [...rest.filter((other) => other !== at).map((other) => [at, other]), rest];
      const clash =
        versions.screenings > 0 && groups.find((goals) => goals.length > 1 && !isReachable(goals));
      return clash
        ? { kind: 'conflict', goals: clash.toSorted((a, b) => a - b) }
        : { kind: 'unsettled', goals: [at] };
    });
    return [...new Map(obstacles.map((obstacle) => [JSON.stringify(obstacle), obstacle])).values()];
  }

  /** For each side of a conflict, the version that puts it first. */
  private async takeSides(most: number): Promise<void> {
    const { offers, versions, judge } = this;
    const sides = this.obstacles.flatMap(({ kind, goals }) => (kind === 'conflict' ? goals : []));
    for (const favours of new Set(sides)) {
      const aim = judge.aims[favours];
      const isServed = offers.some(({ trial }) => trial.goals[favours].verdict === 'pass');
      if (offers.length >= most || this.journal.spent > 1 || isServed) continue;
      this.stage = 'alternatives';
      const forecasts = this.forecasts().map((one) => ({ ...one, weight: one.aim === aim ? FAVOUR : 1 }));
      const point = optimise(isAboutCards(aim) ? this.space() : this.space([], new Map()), forecasts);
      if (changedIn(this.variables, point).length === 0) continue;
      const trial = await versions.test(point, { isThorough: true, mustAudit: true });
      if (trial?.goals[favours].verdict === 'pass') offers.push({ trial, favours });
    }
  }

  /** `most` is the number of proposals wanted. */
  async run(most: number): Promise<void> {
    const start = (await this.test(this.versions.origin, true, true)) as Trial;
    if (!isMeasured(start) || this.isPromising(start)) return;
    const confirmed = await this.pursue(ROUNDS.first);
    if (confirmed) {
      this.offers.push({ trial: confirmed });
      return this.findAlternatives(most);
    }
    const { compromise } = this;
    this.obstacles = this.findObstacles();
    if (compromise) this.offers.push({ trial: compromise });
    await this.takeSides(most);
  }
}
