import { ratio, sumOf } from '../math';
import { combinedError, median } from '../statistics';
import { giftOf, minus, PLACEBO, readingOf, type Effect, type Evidence } from './evidence';
import type { Item } from './stock';

/** A card is within reach if it can be paid for in this share of the games that show it. */
export const IN_REACH = 0.15;
/** Prices are compared in steps of the top price over this, and at least 1. */
const PRICE_STEPS = 8;
const FEWEST_ON_CURVE = 4;
/** A card this many typical misses from the first line has no part in the second. */
const OUTLYING = 3;
/** From a median miss to a standard deviation. */
const MISS_TO_DEVIATION = 1.48;
/** The quantile at which the strong cards begin. */
const STRONG = 0.85;
/** Worth must rise with price by this many standard errors, or prices say nothing. */
const CLEAR_SLOPE = 2;
/** A level line is in doubt while the dearest card may yet be worth this much more win rate than the cheapest. */
const TELLING_RISE = 0.12;

interface Point {
  x: number;
  y: number;
  error: number;
}

export interface Line {
  base: number;
  slope: number;
  /** How far above it the strong cards lie, leaving out the very strongest. */
  usualLead: number;
  /** The standard error of its height. */
  errorAt: (x: number) => number;
}

/** Siegel's repeated median, which mispriced cards cannot bend, and then least squares on the cards near it. */
export function fitLine(points: Point[], isFlat: boolean): Line & { slopeError: number } {
  const slopesFrom = (a: Point): number[] =>
    points.flatMap((b) => (a.x === b.x ? [] : (b.y - a.y) / (b.x - a.x)));
  const rough = isFlat ? 0 : median(points.map((point) => median(slopesFrom(point))));
  const height = median(points.map(({ x, y }) => y - rough * x));
  const missOf = ({ x, y }: Point): number => Math.abs(y - height - rough * x);
  const scatter = MISS_TO_DEVIATION * median(points.map(missOf));
  const near = points.filter((point) => missOf(point) <= OUTLYING * Math.max(scatter, point.error));
  const [midX, midY] = [sumOf(near, ({ x }) => x) / near.length, sumOf(near, ({ y }) => y) / near.length];
  const width = isFlat ? 0 : sumOf(near, ({ x }) => (x - midX) * (x - midX));
  const pullOf = ({ x }: Point): number => ratio(x - midX, width);
  const slope = sumOf(near, (point) => pullOf(point) * point.y);
  const leads = points.map(({ x, y }) => y - midY - slope * (x - midX)).sort((a, b) => a - b);
  const errorOf = (weightOf: (point: Point) => number): number =>
    Math.sqrt(sumOf(near, (point) => weightOf(point) * point.error * weightOf(point) * point.error));
  return {
    base: midY - slope * midX,
    slope,
    usualLead: leads[Math.floor((leads.length - 1) * STRONG)],
    slopeError: errorOf(pullOf),
    errorAt: (x) => errorOf((point) => 1 / near.length + pullOf(point) * (x - midX)),
  };
}

/** The cards that compete for the same money or pick, what each is worth, and what a price buys. */
export class Market {
  readonly id: string;
  readonly items: Item[];
  /** Of the cards within reach. */
  readonly topPrice: number;
  readonly step: number;
  /** Level where cards have no price, or their worth does not follow it. Null with too few cards measured. */
  readonly line: Line | null;
  /** Whether the line is level only for want of games, so that a cheap, strong card would pass. */
  readonly isLineUnsure: boolean;
  private readonly evidence: Evidence;

  constructor(evidence: Evidence, id: string) {
    this.evidence = evidence;
    this.id = id;
    this.items = evidence.stock.filter(({ market }) => market === id);
    const used = this.items.filter(({ affordable, seen }) => affordable >= IN_REACH * seen);
    this.topPrice = Math.max(0, ...used.map(({ price }) => price ?? 0));
    this.step = Math.max(1, this.topPrice / PRICE_STEPS);
    const points = this.items.flatMap((item) => {
      const { value, error } = readingOf(evidence, giftOf(item));
      return error === Infinity || this.isBeyondReach(item) ? [] : { x: item.price ?? 0, y: value, error };
    });
    const sloped = points.length < FEWEST_ON_CURVE ? null : fitLine(points, false);
    this.line = sloped && (sloped.slope > CLEAR_SLOPE * sloped.slopeError ? sloped : fitLine(points, true));
    const prices = points.map(({ x }) => x);
    const steepest = sloped && sloped !== this.line ? sloped.slope + CLEAR_SLOPE * sloped.slopeError : 0;
    this.isLineUnsure = steepest > 0 && steepest * (Math.max(...prices) - Math.min(...prices)) > TELLING_RISE;
  }

  isBeyondReach({ price }: Item): boolean {
    return (price ?? 0) > this.topPrice;
  }

  worthOf(item: Item): Effect {
    return minus(readingOf(this.evidence, giftOf(item)), readingOf(this.evidence, PLACEBO));
  }

  /** How far a reading of the card stands above the line at its price. */
  surplusOf(item: Item, reading = readingOf(this.evidence, giftOf(item))): Effect {
    const { line } = this;
    const price = item.price ?? 0;
    if (!line) return { ...reading, error: Infinity };
    return minus(reading, { value: line.base + line.slope * price, error: line.errorAt(price), games: 0 });
  }

  /** Where the card's worth meets the line. It is below zero for a card that is worse than nothing. */
  fairPriceOf(item: Item): Effect | null {
    const { line } = this;
    const { value, error, games } = readingOf(this.evidence, giftOf(item));
    if (!line || line.slope === 0 || error === Infinity) return null;
    const fair = (value - line.base) / line.slope;
    return { value: fair, error: combinedError(error, line.errorAt(fair)) / line.slope, games };
  }
}

export const marketsOf = (evidence: Evidence): Market[] =>
  [...new Set(evidence.stock.map(({ market }) => market))].map((id) => new Market(evidence, id));
