import { ratio, sumOf } from '../math';
import {
  effectOf,
  FEWEST_GAMES,
  scaled,
  trialOf,
  type Effect,
  type Evidence,
  type Question,
} from './evidence';
import type { Item } from './stock';

/** A card that the bot takes in this share of the games that offer it is part of its play. */
const IN_DEMAND = 0.25;
/** Below this share, the bot shuns it. */
const SHUNNED = 0.1;
/** Prices are compared in steps of the top price over this, and at least 1. */
const PRICE_STEPS = 8;
const CORNERED = 0.25;
const FEWEST_PEERS = 3;
/** The standard error of a median, over that of a mean. */
const MEDIAN_ERROR = 1.25;

export const priceOf = ({ price }: Item): number => price?.amount ?? 0;
export const demandFor = ({ taken, chances }: Item): number => Math.min(1, ratio(taken, chances));
export const isShunned = (item: Item): boolean => demandFor(item) < SHUNNED;

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted.length === 0 ? 0 : (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
}

/** The cards that compete for the same money or pick, and what each is worth. */
export class Market {
  readonly items: Item[];
  /** Of the cards that are in demand. */
  readonly topPrice: number;
  readonly middlePrice: number;
  readonly step: number;
  private readonly evidence: Evidence;

  constructor(evidence: Evidence, items: Item[]) {
    const prices = items.filter((item) => this.isInDemand(item)).map(priceOf);
    this.evidence = evidence;
    this.items = items;
    this.topPrice = Math.max(0, ...prices);
    this.middlePrice = median(prices);
    this.step = Math.max(1, Math.round(this.topPrice / PRICE_STEPS));
  }

  isInDemand(item: Item): boolean {
    return item.taken >= FEWEST_GAMES && demandFor(item) >= IN_DEMAND;
  }

  /** An overpowered card hides the worth of those at its price, or of all when few others are still taken. */
  crowdsOut(strong: Item, item: Item): boolean {
    const isCornered =
      this.items.filter((other) => this.isInDemand(other)).length <= this.items.length * CORNERED;
    return (
      isCornered ||
      (item.price !== null && !item.isBlank && Math.abs(priceOf(item) - priceOf(strong)) <= this.step)
    );
  }

  hasUsedLikeness({ pattern }: Item): boolean {
    return (
      pattern !== null && this.items.some((other) => other.pattern === pattern && this.isInDemand(other))
    );
  }

  barring({ id, role, taken }: Item): Question {
    return { id, role, mode: 'chosen', priceCap: null, rate: ratio(taken, this.evidence.mirror.watched) };
  }

  forcing(item: Item): Question {
    const { id, role, price, chances } = item;
    const priceCap = price && price.amount + this.step;
    return { id, role, mode: 'forced', priceCap, rate: ratio(chances, this.evidence.mirror.watched) / 2 };
  }

  /**
   * What being barred from the card costs. A bought card has its price to weigh that against. Any other
   * is measured by the take, or a common card would look strong only for being common.
   */
  worthOf(item: Item): Effect {
    const trial = trialOf(this.evidence, this.barring(item));
    const isBought = item.role === 'get' && item.price !== null;
    return scaled(effectOf(trial), isBought ? 1 : 1 / Math.max(1, ratio(trial.takes, trial.games)));
  }

  /** What else the card's price buys: cards within a step of it, and dearer ones if those are few. */
  peersOf(item: Item): Item[] {
    const price = priceOf(item);
    const others = this.items
      .filter((other) => other !== item && other.isKept && priceOf(other) >= price - this.step)
      .filter((other) => other.chances >= FEWEST_GAMES)
      .sort((a, b) => priceOf(a) - priceOf(b));
    const near = others.filter((other) => priceOf(other) <= price + this.step);
    return near.length >= FEWEST_PEERS ? near : others.slice(0, FEWEST_PEERS);
  }

  /** The middle worth among `peers`. To be barred from a card that one never takes costs nothing. */
  yardstick(peers: Item[]): Effect {
    const worths = peers.flatMap((peer) => {
      const worth = isShunned(peer) ? { value: 0, error: 0, games: 0 } : this.worthOf(peer);
      return worth.error === Infinity ? [] : worth;
    });
    if (worths.length === 0) return { value: 0, error: Infinity, games: 0 };
    return {
      value: median(worths.map(({ value }) => value)),
      error: (MEDIAN_ERROR * Math.sqrt(sumOf(worths, ({ error }) => error * error))) / worths.length,
      games: sumOf(worths, ({ games }) => games),
    };
  }
}

export function marketsOf(evidence: Evidence): Market[] {
  const { stock } = evidence;
  const groups = new Set(stock.map(({ group }) => group));
  return [...groups].map(
    (group) =>
      new Market(
        evidence,
        stock.filter((item) => item.group === group),
      ),
  );
}
