// What one card should cost: as the last audit measured it, or else as estimated from its effects.
import { isObject, sortedJson } from '../../fx/json';
import { seedFromText } from '../../engine/chance';
import type { Definition, Design } from '../../game/definition';
import { analyse, type Facts } from '../../game/facts';
import { allSteps, type Step } from '../../game/steps';
import { addCount, type Counts } from '../../sim/tally';
import { dot, solve } from '../logistic';
import { sumOf } from '../math';
import type { Estimate } from '../report';
import { around, Z_95 } from '../statistics';
import type { PricedCard } from './report';

export interface PriceAdvice {
  price: Estimate;
  /** For a card that has not been tested: the cards that it was held against, and whether it does what none of them does. */
  estimate?: { peers: number; isPartial: boolean };
}

export type MeasuredPrice = Pick<PricedCard, 'id' | 'fair_price' | 'effects_hash'>;

const FEWEST_PEERS = 5;
const MOST_FEATURES = 60;
/** Holds back each weight, with features scaled alike. */
const RIDGE = 0.3;
const FOLDS = 10;

interface Peer {
  features: Counts<string>;
  price: number;
}

/** What a step does, and how much of it. A formula counts as 1. */
function featureOf(step: Step): [string, number] {
  const { tracker, attribute, to, owner, kind, action, add, count, cards } = step as Record<string, unknown>;
  const amount = [add, count, isObject(cards) && cards.count].find((size) => typeof size === 'number') ?? 1;
  const traits = [
    step.do,
    kind,
    action,
    tracker,
    attribute,
    to,
    owner !== 'player' && owner,
    amount < 0 && 'less',
  ];
  return [traits.filter((trait) => typeof trait === 'string').join(' '), Math.abs(amount)];
}

function featuresOf({ attributes, abilities }: Design, { priceAttributes }: Facts): Counts<string> {
  const features: Counts<string> = new Map();
  for (const [name, value] of Object.entries(attributes))
    if (typeof value === 'number' && value !== 0 && !priceAttributes.includes(name))
      features.set(name, value);
  for (const { kind, script } of abilities)
    for (const [key, amount] of allSteps(script.steps).map(featureOf))
      addCount(features, `${kind} ${key}`, amount);
  return features;
}

/** It changes with what a card does, and not with its name or its price. */
export function effectsHash({ attributes, abilities, tags }: Design, { priceAttributes }: Facts): number {
  const others = Object.entries(attributes).filter(([name]) => !priceAttributes.includes(name));
  const rules = abilities.map((ability) => ({ ...ability, label: '' }));
  return seedFromText(sortedJson([Object.fromEntries(others), rules, tags]));
}

/** Ridge regression of price on the features `keys`, with a free intercept. */
function fitPrices(peers: Peer[], keys: string[]): (features: Peer['features']) => number {
  const rowOf = (features: Peer['features']): number[] => [1, ...keys.map((key) => features.get(key) ?? 0)];
  const rows = peers.map(({ features }) => rowOf(features));
  const columns = rows[0].map((_, at) => rows.map((row) => row[at]));
  const matrix = columns.map((column) => columns.map((other) => dot(column, other)));
  for (let at = 1; at < matrix.length; at++) matrix[at][at] += RIDGE * (matrix[at][at] / rows.length || 1);
  const prices = peers.map(({ price }) => price);
  const weights = solve(
    matrix,
    columns.map((column) => dot(column, prices)),
  );
  return (features) => dot(weights, rowOf(features));
}

function estimateFrom(peers: Peer[], features: Peer['features']): PriceAdvice | null {
  const uses: Counts<string> = new Map();
  for (const peer of peers) for (const key of peer.features.keys()) addCount(uses, key);
  const byUse = [...uses].sort((a, b) => b[1] - a[1]).map(([key]) => key);
  const known = [...features.keys()].filter((key) => uses.has(key));
  if (peers.length < FEWEST_PEERS || known.length === 0) return null;
  const keys = [...new Set([...known, ...byUse])].slice(0, MOST_FEATURES);
  // The interval is from how far the same method misses cards that it was not shown.
  const squaredMiss = sumOf(Array(Math.min(FOLDS, peers.length)).keys(), (fold) => {
    const isHeldOut = (_: Peer, at: number): boolean => at % FOLDS === fold;
    const priceOf = fitPrices(
      peers.filter((peer, at) => !isHeldOut(peer, at)),
      keys,
    );
    const misses = peers.filter(isHeldOut).map((peer) => peer.price - priceOf(peer.features));
    return dot(misses, misses);
  });
  const price = around(fitPrices(peers, keys)(features), Z_95 * Math.sqrt(squaredMiss / peers.length));
  return { price, estimate: { peers: peers.length, isPartial: known.length < features.size } };
}

/**
 * A card is held against those that the same verb charges for: at their fair prices where `measured` has them,
 * and at their printed ones where not. Null for a card with no price, or with too few cards like it.
 */
export function advisePrice(
  definition: Definition,
  id: string,
  measured: MeasuredPrice[],
): PriceAdvice | null {
  const facts = analyse(definition);
  const byId = new Map(measured.map((card) => [card.id, card]));
  const fairPriceOf = (design: Design): Estimate | undefined => {
    const card = byId.get(design.id);
    return card && card.effects_hash === effectsHash(design, facts) ? card.fair_price : undefined;
  };
  const at = definition.cards.findIndex((card) => card.id === id);
  const verb = facts.cards[at]?.price.at(0)?.verb;
  if (verb === undefined) return null;
  const price = fairPriceOf(definition.cards[at]);
  if (price) return { price };
  const peers = definition.cards.flatMap((design, other) => {
    const parts = facts.cards[other].price.filter((part) => part.verb === verb);
    const printed = sumOf(parts, ({ amount }) => amount);
    // A card that costs nothing is seldom for sale.
    if (other === at || printed === 0) return [];
    return { features: featuresOf(design, facts), price: fairPriceOf(design)?.value ?? printed };
  });
  return estimateFrom(peers, featuresOf(definition.cards[at], facts));
}
