import { analyse } from '../../game/facts';
import { listed, roundedPercent } from '../figures';
import { sumOf } from '../math';
import { around, Z_95 } from '../statistics';
import { fact, gamesWith, type Census } from './census';
import { effectFigure, PLACEBO, readingOf, type Evidence, type Verdict } from './evidence';
import { judgeCards } from './judge-cards';
import { judgePairs } from './judge-pairs';
import { judgeVerbs } from './judge-verbs';
import { marketsOf, type Market } from './market';
import { effectsHash } from './price-estimate';
import type { AuditReport, Finding, PricedCard } from './report';
import type { Item } from './stock';

const MOST_NAMED = 6;
/** With a lone side's wins this near to none or all, no card can show its worth. */
const LOPSIDED = 0.02;
/** A card's worth says little with a standard error above this, and the audit says little with so many such cards. */
const VAGUE = 0.06;
const MANY = 0.25;

const isUnmeasured = (market: Market, item: Item): boolean => market.worthOf(item).error > VAGUE;

export const findingsIn = (verdicts: Verdict[]): Finding[] =>
  verdicts.flatMap(({ findings = [] }) => findings).sort((a, b) => b.severity - a.severity);

/** The verdicts on verbs, cards and pairs so far. */
export function judgeParts(evidence: Evidence): Verdict[] {
  const verbs = judgeVerbs(evidence);
  const dead = findingsIn(verbs).map(({ subject }) => subject);
  // When nothing can be paid for, the verb is the finding, and not each of its cards.
  const open = marketsOf(evidence).filter(
    ({ items }) => !items.every(({ source }) => dead.includes(source.price.at(0)?.verb ?? '')),
  );
  return [...verbs, ...open.flatMap((market) => judgeCards(evidence, market)), ...judgePairs(evidence)];
}

const wonIn = (census: Census, sides: number): number =>
  sumOf(Array(sides).keys(), (side) => gamesWith(census, fact.won(side))) / census.games;

/** Why wins cannot measure anything in this game, if they cannot. */
export function doubtWins({ mirror, restless, sides }: Evidence): string[] {
  // Rivals who play well may always tie. That hides nothing, so long as a slip can lose.
  const won = Math.max(wonIn(mirror, sides), sides > 1 ? wonIn(restless, sides) : 0);
  if (won >= LOPSIDED && (sides > 1 || won <= 1 - LOPSIDED)) return [];
  if (sides > 1)
    return [
      `Only ${roundedPercent(won)} of the bots’ games have a winner. Check the endings and the scoring.`,
    ];
  const next = won < LOPSIDED ? 'Check that the game can be won, or make it easier' : 'Make the game harder';
  return [
    `The bots win ${roundedPercent(won)} of their games, so no card can show its worth. ${next}, and audit again.`,
  ];
}

/** Why finding no flawed card would not show that there is none. */
export function describeWantOfGames(evidence: Evidence): string[] {
  const { length } = evidence.stock;
  const markets = marketsOf(evidence);
  const open = markets.flatMap((market) => market.items.filter((item) => isUnmeasured(market, item)));
  if (open.length > MANY * length)
    return [`${open.length} of the ${length} cards were tried too seldom to be judged. Allow more games.`];
  return markets.some(({ isLineUnsure }) => isLineUnsure)
    ? [
        'The games were too few to show what a price buys, so a mispriced card may have been missed. Allow more games.',
      ]
    : [];
}

/** Why a finished audit may have missed much. */
export function describeBlindSpots(evidence: Evidence): string[] {
  const { mirror, sides } = evidence;
  const won = wonIn(mirror, sides);
  const ties = `Only ${roundedPercent(won)} of the trained bots’ games have a winner. Check the endings and the scoring.`;
  return [...(sides > 1 && won < LOPSIDED ? [ties] : []), ...describeWantOfGames(evidence)];
}

export function listPrices(evidence: Evidence): Required<Pick<AuditReport, 'cards' | 'curves'>> {
  const { definition } = evidence;
  const facts = analyse(definition);
  const markets = marketsOf(evidence);
  const cards = markets.flatMap((market) =>
    market.items.flatMap((item): PricedCard[] => {
      const [worth, fair] = [market.worthOf(item), market.fairPriceOf(item)];
      const { id, label, price } = item;
      const onCurve = fair && { fair_price: around(fair.value, Z_95 * fair.error), market: market.id };
      const effects_hash = effectsHash(definition.cards[item.source.design], facts);
      return worth.error === Infinity
        ? []
        : [{ id, label, price, worth: effectFigure('Worth', worth, Z_95), ...onCurve, effects_hash }];
    }),
  );
  const curves = markets.flatMap(({ id, line, items }) => {
    const money = definition.trackers
      .filter((tracker) => id.split(' ').includes(tracker.id, 1))
      .map(({ label }) => label);
    const base = (line?.base ?? 0) - readingOf(evidence, PLACEBO).value;
    const deck = definition.decks.find((other) => other.id === items[0].deck);
    const label = listed(money) + (deck ? `, for ${deck.label}` : '');
    return line?.slope ? { market: id, label, base, slope: line.slope } : [];
  });
  return { cards: cards.sort((a, b) => b.worth.value - a.worth.value), curves };
}

/** What a finished audit could not look at. */
export function describeAbsent({ definition: { cards, zones }, mirror, stock }: Evidence): string[] {
  if (stock.length === 0) return ['No card was judged, since players never choose one to get or to play.'];
  const absent = cards.filter(({ id }) => !zones.some((zone) => mirror.facts.has(fact.seen(id, zone.id))));
  const labels = absent.map(({ label }) => label);
  const rest = labels.length - MOST_NAMED;
  const named = listed(rest > 1 ? [...labels.slice(0, MOST_NAMED), `${rest} more`] : labels);
  return labels.length > 0 ? [`Not in these games, and so not judged: ${named}.`] : [];
}
