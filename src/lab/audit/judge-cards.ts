import { allSteps } from '../../game/steps';
import { count, roundedPercent, wholePoints } from '../figures';
import { fact } from './census';
import {
  effectFigure,
  FEWEST_GAMES,
  giftOf,
  minus,
  shareFigure,
  weigh,
  type Effect,
  type Evidence,
  type Verdict,
} from './evidence';
import { judgeUse } from './judge-verbs';
import { IN_REACH, type Line, type Market } from './market';
import type { Remark } from './report';
import type { Item } from './stock';

/** By how much a price must miss the fair one, given the size of a step. */
const underpricing = (price: number, step: number): number => Math.max(2 * step, 1.5 * step + price / 2);
const overpricing = (price: number, step: number): number => Math.max(2.5 * step, price / 2);
/** In steps, the standard error of a fair price that is good enough for a fix. */
const SHARP_ENOUGH = 0.4;
/** A card is dear from this share of the top price. */
const DEAR = 0.75;
/** However little a price buys, a miss of less win rate than this is not worth a designer's time. */
const LEAST_MISS = 0.03;
/** Of that miss, this much must be sure. */
const SURE_SHARE = 0.4;
/** Without a curve, a card must lead even the strong ones by this much win rate. */
const NOTABLE_LEAD = 0.1;
/** A card that is bought in this share of the games that allow it is not dead, whatever it does as an early gift. */
const IN_DEMAND = 0.6;

function remarkOn({ mirror, z }: Evidence, market: Market, item: Item): Omit<Remark, 'message'> {
  const { id, label, path, price, source } = item;
  const worth = market.worthOf(item);
  const usual = { ...minus(worth, market.surplusOf(item)), error: market.line?.errorAt(price ?? 0) ?? 0 };
  const figures = [
    effectFigure('Win rate added by one free copy', worth, z),
    effectFigure(`The same for the usual card${market.line?.slope ? ` that costs ${price}` : ''}`, usual, z),
  ];
  const example = mirror.examples.get(fact.taken(id, source.role));
  return {
    subject: id,
    label,
    path,
    evidence: market.surplusOf(item).error === Infinity ? [] : figures,
    examples: example ? [{ ...example, title: `A game with ${label}: ${example.title}` }] : [],
  };
}

function judgeReach(evidence: Evidence, market: Market, item: Item): Verdict | null {
  const { label, price, seen, affordable } = item;
  const figure = shareFigure('Games in which it could be paid for, when shown', affordable, seen, evidence.z);
  if (!market.isBeyondReach(item) || seen < FEWEST_GAMES || figure.interval[1] >= IN_REACH) return null;
  const often = affordable === 0 ? 'none' : `only ${roundedPercent(figure.value)}`;
  const top = market.topPrice > 0 ? ` The dearest card within reach costs ${market.topPrice}.` : '';
  const message = `${label} is priced out: at ${price}, it could be paid for in ${often} of the ${count(seen)} games that showed it.${top}`;
  const remark = { ...remarkOn(evidence, market, item), evidence: [figure], message };
  return { findings: [{ ...remark, kind: 'dead_card', severity: 0.38 - figure.value }] };
}

/** How far above the line, in win rate, a card is overpowered. */
export function notableLead({ step }: Market, { slope, usualLead }: Line, { price }: Item): number {
  if (slope === 0) return NOTABLE_LEAD + usualLead;
  return slope * underpricing(price ?? 0, step);
}

/** Its worth depends on how well it is played. */
const asksSkill = ({ definition }: Evidence, { source }: Item): boolean =>
  definition.cards[source.design].abilities.some(
    ({ kind, script }) => kind === 'activated' || allSteps(script.steps).some((step) => step.do === 'choose'),
  );

function describeWorth(market: Market, item: Item): string {
  const [surplus, fair] = [market.surplusOf(item).value, market.fairPriceOf(item)?.value];
  const gap = `a free copy gives ${wholePoints(surplus)} ${surplus < 0 ? 'less' : 'more'} win rate than the usual card`;
  if (fair === undefined) return gap;
  const like = fair < 0.5 ? 'no better than a card that costs nothing' : `worth about ${Math.round(fair)}`;
  return `it costs ${item.price} and is ${like}, since ${gap} at its price`;
}

function judgeWorth(evidence: Evidence, market: Market, line: Line, item: Item): Verdict {
  const { label, source, demand } = item;
  const price = item.price ?? 0;
  const surplus = market.surplusOf(item);
  const isStrong = surplus.value > 0;
  if (surplus.error === Infinity) return {};
  const isInDemand = source.role === 'get' && demand >= IN_DEMAND;
  // Harmful cards pull the line below nothing, and a card that is merely useless then stands above it.
  // One more copy of a card that everyone buys adds little too, but that card is not useless.
  if (isStrong && !isInDemand && market.worthOf(item).value < LEAST_MISS) return {};
  if (!isStrong && (line.slope === 0 || price === 0 || isInDemand)) return {};
  // Without a curve, nothing says what the dearest card of all ought to be worth.
  if (line.slope === 0 && market.items.every((other) => other === item || (other.price ?? 0) < price))
    return {};
  const notable = Math.max(
    LEAST_MISS,
    isStrong ? notableLead(market, line, item) : line.slope * overpricing(price, market.step),
  );
  const miss: Effect = { ...surplus, value: Math.abs(surplus.value) };
  const answer = weigh(miss, notable, SURE_SHARE * notable, evidence.z);
  if (answer === 'no') return {};
  const remark = remarkOn(evidence, market, item);
  const facts = describeWorth(market, item);
  if (answer === 'unclear') {
    const message = `${label} may be ${isStrong ? 'overpowered' : 'too weak'}, but the games ran out before that was sure: ${facts}.`;
    const isSuspect = miss.value >= notable;
    return { wanted: [giftOf(item)], doubts: isSuspect ? [{ ...remark, kind: 'unsettled', message }] : [] };
  }
  if (isStrong) {
    const message = `${label} is overpowered: ${facts}.`;
    // It bends every other card's worth, so it comes before most other findings.
    const severity = Math.min(0.89, 0.45 + miss.value);
    return { findings: [{ ...remark, kind: 'overpowered_card', message, severity }] };
  }
  // A dear card gets no benefit of the doubt.
  if (asksSkill(evidence, item) && price < market.topPrice * DEAR) {
    const message = `${label} does little for the bot: ${facts}. It asks for choices that the bot may not have learned.`;
    return { doubts: [{ ...remark, kind: 'bot_cannot_use', message }] };
  }
  const message = `${label} is too weak: ${facts}.`;
  return {
    findings: [{ ...remark, kind: 'dead_card', message, severity: Math.min(0.3, 0.05 + miss.value) }],
  };
}

export function judgeCards(evidence: Evidence, market: Market): Verdict[] {
  const { line, items } = market;
  // A card that will be reported is measured on, until a price can be named for it.
  const sharpened = (item: Item, verdict: Verdict): Verdict =>
    verdict.findings && (market.fairPriceOf(item)?.error ?? 0) > SHARP_ENOUGH * market.step
      ? { ...verdict, wanted: [giftOf(item)] }
      : verdict;
  const verdicts = items.map((item) =>
    sharpened(
      item,
      judgeReach(evidence, market, item) ?? (line ? judgeWorth(evidence, market, line, item) : {}),
    ),
  );
  // With no price to hold it against, a card is dead if taking it loses. Beside an overpowered one, any would.
  const isCrowded = verdicts.some(({ findings }) => findings?.[0].kind === 'overpowered_card');
  const picks = items.filter(({ price, source }) => price === null && source.role === 'get' && !isCrowded);
  const forLine: Verdict = market.isLineUnsure ? { wanted: items.map((item) => giftOf(item)) } : {};
  return [...verdicts, forLine, ...picks.map((item) => judgeUse(evidence, item))];
}
