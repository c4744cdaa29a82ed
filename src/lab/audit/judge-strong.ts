import {
  effectFigure,
  effectOf,
  minus,
  points,
  shareFigure,
  trialOf,
  weigh,
  Z_TO_DROP,
  type Evidence,
  type Question,
  type Verdict,
} from './evidence';
import { priceOf, type Market } from './market';
import type { Figure } from './report';
import type { Item } from './stock';

/** How far a card's worth must stand above its peers', and how far surely. */
const NOTABLE_LEAD = 0.15;
const SURE_LEAD = 0.05;
const FEWEST_ALTERNATIVES = 2;
/** It takes this many cards that cost two steps more to say what that price buys. */
const FEWEST_DEARER_CARDS = 3;
/** What it must still be worth at a higher price. */
const NOTABLE_WHEN_DEARER = 0.1;
/** The higher price cannot be tried if it leaves less than this share of the card's sales, in this many games. */
const TOO_FEW_SALES = 0.15;
const GAMES_TO_TELL = 200;
/** Then the card must surely stand this far above the peers that are in demand. */
const COMMANDING_LEAD = 0.25;

/** A player who must do without a cheap card is hopeless with this share of a fair chance, and surely under twice it. */
const HOPELESS = 0.16;

/** One way to tell a bargain from a staple, which a barred player misses just as much. */
interface Proof {
  answer: 'yes' | 'no' | 'unclear';
  questions: Question[];
  figure: Figure;
  sentence: string;
}

function compareWith(
  { z }: Evidence,
  market: Market,
  item: Item,
  rivals: Item[],
  notable: number,
  floor: number,
): Omit<Proof, 'sentence'> {
  const worth = market.worthOf(item);
  const yardstick = market.yardstick(rivals);
  const lead = minus(worth, yardstick);
  const isYardstickVague =
    yardstick.error > worth.error &&
    (lead.value >= notable || (worth.games > 0 && yardstick.error > 2 * worth.error));
  const prices = rivals.map(priceOf);
  const span = [...new Set([Math.min(...prices), Math.max(...prices)])].join(' to ');
  return {
    answer: weigh(lead, notable, floor, z),
    questions: [item, ...(isYardstickVague ? rivals : [])].map((card) => market.barring(card)),
    figure: effectFigure(
      `The same for ${item.price ? `cards that cost ${span}` : 'the other cards'} (median)`,
      yardstick,
      z,
    ),
  };
}

function outdoesDearerCards(evidence: Evidence, market: Market, item: Item): Proof[] {
  const dearer = market.items.filter(
    (other) => market.isInDemand(other) && priceOf(other) >= priceOf(item) + 2 * market.step,
  );
  if (dearer.length < FEWEST_DEARER_CARDS) return [];
  const sentence = 'It is worth more than the cards that cost much more.';
  return [{ ...compareWith(evidence, market, item, dearer, NOTABLE_LEAD, 0), sentence }];
}

function decidesTheGame(evidence: Evidence, market: Market, item: Item): Proof[] {
  if (priceOf(item) > market.topPrice / 2) return [];
  const question = market.barring(item);
  const { barredWins, games } = trialOf(evidence, question);
  const figure = shareFigure('Games that a barred player still wins', barredWins, games, evidence.z);
  const limit = HOPELESS / Math.max(2, evidence.sides);
  const isHopeless = figure.value <= limit && figure.interval[1] < 2 * limit;
  const mayBe = figure.value - Z_TO_DROP * Math.sqrt((limit * (1 - limit)) / games) <= limit;
  const sentence = 'Cheap as it is, a player without it hardly ever wins.';
  return [{ answer: isHopeless ? 'yes' : mayBe ? 'unclear' : 'no', questions: [question], figure, sentence }];
}

function bearsHigherPrice(evidence: Evidence, market: Market, item: Item): Proof {
  const price = priceOf(item);
  const barring = market.barring(item);
  // Double, but from two to three steps more.
  const question = {
    ...barring,
    atPrice: price + Math.min(3 * market.step, Math.max(2 * market.step, price)),
  };
  const trial = trialOf(evidence, question);
  if (trial.tried >= GAMES_TO_TELL && trial.games < trial.tried * barring.rate * TOO_FEW_SALES) {
    const peers = market.peersOf(item);
    const wanted = peers.filter((peer) => market.isInDemand(peer));
    const rivals = wanted.length > 0 ? wanted : peers;
    const sentence = 'No other card at that price comes close.';
    const proof = compareWith(evidence, market, item, rivals, COMMANDING_LEAD, COMMANDING_LEAD);
    return {
      ...proof,
      figure: { ...proof.figure, label: 'The same for those of them that are bought (median)' },
      sentence,
    };
  }
  const stillWorth = effectOf(trial);
  return {
    answer: weigh(stillWorth, NOTABLE_WHEN_DEARER, 0, evidence.z),
    questions: [question],
    figure: effectFigure(`Lost by a barred player if it cost ${question.atPrice}`, stillWorth, evidence.z),
    sentence: `It would still be worth buying at ${question.atPrice}.`,
  };
}

/** At the top of the price range, with nothing else to buy there, a card is simply needed. */
function isNeeded(item: Item, peers: Item[], market: Market): boolean {
  if (peers.length >= FEWEST_ALTERNATIVES) return false;
  return item.isNamedByEnding || !peers.some((peer) => market.isInDemand(peer));
}

export function judgeStrength(evidence: Evidence, market: Market, item: Item): Verdict {
  const { id, label, path, price, role } = item;
  const barring = market.barring(item);
  const peers = market.peersOf(item);
  const worth = market.worthOf(item);
  const isBought = role === 'get' && price !== null;
  if (worth.error === Infinity) return { questions: [barring] };
  if (isBought ? isNeeded(item, peers, market) : peers.length === 0) return {};

  const standing = compareWith(evidence, market, item, peers, NOTABLE_LEAD, SURE_LEAD);
  if (standing.answer === 'no') return {};
  const proofs =
    isBought && standing.answer === 'yes'
      ? [
          ...decidesTheGame(evidence, market, item),
          ...outdoesDearerCards(evidence, market, item),
          bearsHigherPrice(evidence, market, item),
        ]
      : [];
  if (proofs.length > 0 && proofs.every(({ answer }) => answer === 'no')) return {};

  const proof = proofs.find(({ answer }) => answer === 'yes');
  const usual = standing.figure.value;
  const each = isBought ? '' : ` for each one ${role === 'get' ? 'taken' : 'played'}`;
  const others = price ? `other cards at about its price of ${price.amount}` : 'the other cards';
  const fact = `a player barred from it loses ${points(worth.value)} of win rate${each}, against ${usual < 0.005 ? 'none' : Math.round(usual * 100)} for ${others}`;
  const figures = [
    effectFigure(`Lost by a player barred from it${each}`, worth, evidence.z),
    standing.figure,
  ];
  const remark = {
    subject: id,
    label,
    path,
    evidence: proof ? [...figures, proof.figure] : figures,
    examples: trialOf(evidence, barring).won,
  };
  if (standing.answer === 'yes' && (proof || !isBought)) {
    const message = `${label} is overpowered: ${fact}.${proof ? ` ${proof.sentence}` : ''}`;
    const severity = Math.min(0.89, 0.15 + worth.value - usual);
    return { findings: [{ ...remark, kind: 'overpowered_card', message, severity }] };
  }
  const message = `${label} may be overpowered, but the games ran out before that was sure: ${fact}.`;
  const isSuspect = worth.value - Math.max(usual, 0) >= NOTABLE_LEAD + worth.error;
  return {
    questions: [standing, ...proofs].flatMap(({ answer, questions }) =>
      answer === 'unclear' ? questions : [],
    ),
    doubts: isSuspect ? [{ ...remark, kind: 'unsettled', message }] : [],
  };
}
