import { capitalize } from '../../fx/english';
import type { NumberField } from '../../game/changes/numbers';
import type { Draft } from '../../game/draft';
import { count, roundedPercent, wholePoints } from '../figures';
import { sumOf } from '../math';
import { median } from '../statistics';
import type { AuditPlaytest, TrainedBot } from './audit-playtest';
import { planTrials } from './card-study';
import { fact, gamesWith, type Census } from './census';
import { giftOf, readingOf, type Evidence } from './evidence';
import { notableLead } from './judge-cards';
import { marketsOf, type Market } from './market';
import type { Finding, Fix } from './report';
import type { Item } from './stock';

/** A card is in line when it is within this share of what would be reported. */
const IN_LINE = 0.6;
/** A seat is, when it is within this of a fair share of the wins. */
const FAIR_ENOUGH = 0.05;
const MOST_CANDIDATES = 5;
const MOST_SEARCHED = 2;
const MOST_STEPS = 4;

interface Search {
  /** The numbers to try, likeliest first. */
  fields: NumberField[];
  /** What should be nothing, as it is now, and how near nothing will do. */
  miss: number;
  tolerance: number;
  /** The first other value to try. */
  probe: (value: number) => number;
  measure: (version: AuditPlaytest) => Promise<number>;
}

/** The value that the secant through two tries points to. No number changes its sign, or grows without bound. */
function secantValue(start: number, [a, missA]: number[], [b, missB]: number[]): number {
  const aim = Math.round(a - (missA * (b - a)) / (missB - missA || 1));
  const farthest = 4 * Math.abs(start) + 8;
  return start < 0 ? Math.max(-farthest, Math.min(0, aim)) : Math.min(farthest, Math.max(0, aim));
}

/** `tries` are `[value, miss]`, the nearest first. */
function nextValue({ tolerance, probe }: Search, start: number, tries: number[][]): number {
  const [best, second] = tries;
  const distanceFrom =
    (origin: number) =>
    ([a]: number[], [b]: number[]): number =>
      Math.abs(a - origin) - Math.abs(b - origin);
  const [beyond] = tries.filter(([, miss]) => miss * best[1] < 0).sort(distanceFrom(best[0]));
  if (beyond) {
    const [low, high] = [Math.min(best[0], beyond[0]), Math.max(best[0], beyond[0])];
    return high - low <= 1
      ? best[0]
      : Math.max(low + 1, Math.min(high - 1, secantValue(start, best, beyond)));
  }
  // A card that wins every game at two values gives a secant of pure noise, so the search goes on the same way.
  const isLevel = tries.every(([, miss]) => Math.abs(miss - best[1]) <= tolerance);
  const [furthest] = tries.toSorted(distanceFrom(start)).reverse();
  return isLevel ? probe(furthest[0]) : secantValue(start, best, second);
}

/** Tries each number once, and follows those that moved the figure most. Null if none brings it near enough. */
async function search(
  playtest: AuditPlaytest,
  draft: Draft,
  plan: Search,
): Promise<(Omit<Fix, 'reason'> & { miss: number }) | null> {
  const tryValue = async ({ path }: NumberField, value: number): Promise<number[][]> => {
    const version = playtest.isCancelled ? null : playtest.withChanges(draft, [{ path, value }]);
    const miss = version ? await plan.measure(version) : NaN;
    return Number.isNaN(miss) ? [] : [[value, miss]];
  };
  const leads: { field: NumberField; tries: number[][]; shift: number }[] = [];
  for (const field of plan.fields.slice(0, MOST_CANDIDATES))
    for (const tried of await tryValue(field, plan.probe(field.value)))
      leads.push({ field, tries: [[field.value, plan.miss], tried], shift: Math.abs(tried[1] - plan.miss) });
  for (const { field, tries } of leads.sort((a, b) => b.shift - a.shift).slice(0, MOST_SEARCHED)) {
    const byMiss = (): number[][] => tries.sort((a, b) => Math.abs(a[1]) - Math.abs(b[1]));
    for (let step = 0; step < MOST_STEPS && Math.abs(byMiss()[0][1]) > plan.tolerance; step++) {
      const value = nextValue(plan, field.value, tries);
      if (tries.some(([known]) => known === value)) break;
      tries.push(...(await tryValue(field, value)));
    }
    const [[value, miss]] = byMiss();
    if (Math.abs(miss) <= plan.tolerance && value !== field.value && !playtest.isCancelled)
      return { path: field.path, value, before: field.value, label: field.label || field.group, miss };
  }
  return null;
}

/** Of the prices that players can pay, the one that brings the card nearest to its market's curve. */
function fairPriceFix(market: Market, item: Item, isTooStrong: boolean): Fix | null {
  const { topPrice, items } = market;
  const fair = market.fairPriceOf(item);
  if (item.price === null || (!fair && !market.isBeyondReach(item))) return null;
  const usual = median(items.map(({ price }) => price ?? 0));
  const price = Math.round(Math.max(1, Math.min(topPrice, fair?.value ?? usual)));
  const [{ attribute, amount }] = item.source.price;
  const value = amount + price - item.price;
  const reason = fair
    ? `In ${count(fair.games)} games with a free copy, it was worth what other cards give for ${fair.value.toFixed(1)}.`
    : 'That is what its peers usually cost.';
  const cap =
    fair && Math.round(fair.value) > price
      ? ` But the bots buy no card that costs more than ${topPrice}.`
      : '';
  if (value < 0 || (isTooStrong ? value <= amount : value >= amount)) return null;
  return { path: item.path, value, before: amount, label: capitalize(attribute), reason: reason + cap };
}

function isInLineAt({ value, before }: Fix, market: Market, item: Item): boolean {
  const { line } = market;
  if (!line || !market.fairPriceOf(item)) return true;
  const repriced = { ...item, price: (item.price ?? 0) + value - before };
  return Math.abs(market.surplusOf(repriced).value) <= IN_LINE * notableLead(market, line, repriced);
}

/** What a search for a fix plays with. Each value that it tries gets `games`. */
export interface FixContext {
  playtest: AuditPlaytest;
  evidence: Evidence;
  bot: TrainedBot;
  draft: Draft;
  /** The numbers that may change. */
  fields: NumberField[];
  games: number;
}

export async function mainNumberFix(context: FixContext, market: Market, item: Item): Promise<Fix | null> {
  const { playtest, evidence, bot, draft, games } = context;
  const surplus = market.surplusOf(item);
  if (!market.line || surplus.error === Infinity || market.isBeyondReach(item)) return null;
  const plan = planTrials(evidence, bot, [giftOf(item)]);
  const own = context.fields.filter(({ path }) => path.startsWith(`cards.${item.id}.`) && path !== item.path);
  const found = await search(playtest, draft, {
    fields: own
      .filter(({ path }) => !path.endsWith('.copies'))
      .sort((a, b) => Math.abs(b.value) - Math.abs(a.value)),
    miss: surplus.value,
    tolerance: IN_LINE * notableLead(market, market.line, item),
    probe: (value) => (surplus.value > 0 ? Math.trunc(value / 3) : 2 * value + (value < 0 ? -1 : 1)),
    async measure(version) {
      const reading = readingOf({ readings: await version.trials(plan, games, 'fix') }, giftOf(item));
      return reading.error === Infinity ? NaN : market.surplusOf(item, reading).value;
    },
  });
  if (!found) return null;
  const { miss, ...fix } = found;
  return { ...fix, reason: `With that, a free copy was within ${wholePoints(miss)} of its peers’ worth.` };
}

async function handicap(
  { playtest, evidence, bot, draft, fields, games }: FixContext,
  side: number,
): Promise<Fix | null> {
  const { sides, mirror } = evidence;
  const leadIn = (census: Census): number => {
    const wins = Array.from({ length: sides }, (_, each) => gamesWith(census, fact.won(each)));
    return wins[side] / sumOf(wins, Number) - 1 / sides;
  };
  // A handicap is most often among the last steps of a setup.
  const ofSetup = fields.filter(({ path }) => /^(round_)?setup\./.test(path)).reverse();
  const found = await search(playtest, draft, {
    fields: [...ofSetup, ...fields.filter(({ path }) => /^trackers\.[^.]+\.start/.test(path))],
    miss: leadIn(mirror),
    tolerance: FAIR_ENOUGH,
    probe: (value) => (Math.abs(value) > 1 ? Math.trunc(value / 2) : value + 1),
    measure: async (version) => leadIn(await version.census(bot, games, 'fix', true)),
  });
  if (!found) return null;
  const { miss, ...fix } = found;
  return {
    ...fix,
    reason: `With that, the seat won ${roundedPercent(miss + 1 / sides)} of ${count(games)} games.`,
  };
}

/** A card's price costs no games to mend. Without a `context`, nothing else is tried. */
export async function findFix(
  finding: Finding,
  evidence: Evidence,
  context: FixContext | null,
): Promise<Fix | null> {
  const { kind, subject } = finding;
  if (kind === 'seat_advantage') return context && handicap(context, Number(subject.slice('seat_'.length)));
  const market = marketsOf(evidence).find(({ items }) => items.some(({ id }) => id === subject));
  const item = market?.items.find(({ id }) => id === subject);
  if (!market || !item || !kind.endsWith('_card')) return null;
  const isTooStrong = kind === 'overpowered_card';
  const price = fairPriceFix(market, item, isTooStrong);
  if (price && isInLineAt(price, market, item)) return price;
  const other = context && (await mainNumberFix(context, market, item));
  if (other || !price || !isTooStrong) return other;
  return { ...price, reason: `${price.reason} It may still be too strong at that price, so audit again.` };
}
