import {
  effectFigure,
  effectOf,
  minus,
  points,
  trialOf,
  weigh,
  type Evidence,
  type Question,
  type Verdict,
} from './evidence';
import { priceOf, type Market } from './market';
import type { Item } from './stock';

/** How far a card's worth must stand above its peers', and how far surely. */
const NOTABLE_LEAD = 0.15;
const SURE_LEAD = 0.05;
/** What it must still be worth at the higher price. */
const NOTABLE_WHEN_DEARER = 0.05;
/** The higher price cannot be tried if it leaves less than this share of the card's sales, in this many games. */
const TOO_FEW_SALES = 0.15;
const GAMES_TO_TELL = 200;
/** Then the card must surely stand this far above the peers that are in demand. */
const COMMANDING_LEAD = 0.25;

/** Double, but from two to three steps more. */
const dearerPrice = (price: number, step: number): number =>
  price + Math.min(3 * step, Math.max(2 * step, price));

/** With nothing else in demand at its price, or as the dearest card and the game's clock, it is simply needed. */
function isNeeded(item: Item, peers: Item[], market: Market): boolean {
  if (!peers.some((peer) => market.isInDemand(peer))) return true;
  return item.isNamedByEnding && item.price !== null && priceOf(item) >= market.topPrice - market.step;
}

export function judgeStrength(evidence: Evidence, market: Market, item: Item): Verdict {
  const { z } = evidence;
  const { id, label, path, price, route } = item;
  const barring = market.barring(item);
  const peers = market.peersOf(item);
  const worth = market.worthOf(item);
  const isBought = route === 'get' && price !== null;
  if (isBought ? isNeeded(item, peers, market) : peers.length === 0)
    return { questions: worth.error === Infinity ? [barring] : [] };

  const yardstick = market.yardstick(peers);
  const lead = minus(worth, yardstick);
  const answer = weigh(lead, NOTABLE_LEAD, SURE_LEAD, z);
  if (answer === 'no') return {};
  const others = price ? `other cards costing about ${price.amount}` : 'the other cards';
  const each = isBought ? '' : route === 'get' ? ', for each one taken' : ', for each one played';
  const figures = [
    effectFigure(`Lost by a player barred from it${each}`, worth, z),
    effectFigure(`The same for ${others} (median)`, yardstick, z),
  ];
  const remark = { subject: id, label, path, evidence: figures, examples: trialOf(evidence, barring).won };
  const fact = `barred from it, a player loses ${points(worth.value)} of win rate${each}, against ${yardstick.value < 0.005 ? 'none' : Math.round(yardstick.value * 100)} for ${others}`;
  const waitFor = (questions: Question[]): Verdict => {
    const message = `${label} may be overpowered, but the games ran out before that was sure: ${fact}.`;
    const isSuspect = lead.error < Infinity && lead.value >= NOTABLE_LEAD;
    return { questions, doubts: isSuspect ? [{ ...remark, kind: 'unsettled', message }] : [] };
  };
  if (answer === 'unclear') {
    const vague = yardstick.error > worth.error && lead.value >= NOTABLE_LEAD ? peers : [];
    return waitFor([barring, ...vague.map((peer) => market.barring(peer))]);
  }

  let proof = '';
  if (isBought) {
    // A staple is missed as much as a bargain is, but nobody would pay more for it.
    const dearer = { ...barring, atPrice: dearerPrice(price.amount, market.step) };
    const trial = trialOf(evidence, dearer);
    const stillWorth = effectOf(trial);
    if (trial.tried >= GAMES_TO_TELL && trial.games < trial.tried * barring.rate * TOO_FEW_SALES) {
      const rivals = peers.filter((peer) => market.isInDemand(peer));
      const commands = weigh(minus(worth, market.yardstick(rivals)), COMMANDING_LEAD, COMMANDING_LEAD, z);
      if (commands !== 'yes')
        return commands === 'no' ? {} : waitFor([item, ...rivals].map((card) => market.barring(card)));
    } else {
      const confirmed = weigh(stillWorth, NOTABLE_WHEN_DEARER, 0, z);
      if (confirmed !== 'yes') return confirmed === 'no' ? {} : waitFor([dearer]);
      figures.push(effectFigure(`Lost by a barred player if it cost ${dearer.atPrice}`, stillWorth, z));
      proof = ` It would still be worth buying at ${dearer.atPrice}.`;
    }
  }
  const message = `${label} is overpowered: ${fact}.${proof}`;
  return {
    findings: [{ ...remark, kind: 'overpowered_card', message, severity: Math.min(0.89, 0.15 + lead.value) }],
  };
}
