import { count, roundedPercent } from '../figures';
import {
  effectFigure,
  effectOf,
  FEWEST_GAMES,
  minus,
  points,
  scaled,
  shareFigure,
  trialOf,
  weigh,
  type Evidence,
  type Verdict,
} from './evidence';
import { demandFor, isShunned, priceOf, type Market } from './market';
import type { Item } from './stock';

/** A card is out of reach when it is affordable in under this share of the games that show it, and surely in under twice that. */
const RARELY_AFFORDABLE = 0.1;
/** What one forced take must lose for a card to be dead: if the bot’s skill is not in question, and otherwise. */
const NOTABLE_LOSS = 0.03;
const HEAVY_LOSS = 0.18;
const SURELY_HEAVY_LOSS = 0.1;
/** How far a dear card that does nothing must fall short of its peers. */
const NOTABLE_SHORTFALL = 0.06;
/** A bot that uses fewer than this share of the cards forced on it does not know what they are for. */
const PUT_TO_USE = 0.5;

export function judgeReach({ z, mirror }: Evidence, market: Market, item: Item): Verdict | null {
  const { id, label, path, price, seen, affordable } = item;
  if (price === null || price.amount <= market.topPrice || seen < FEWEST_GAMES) return null;
  const figure = shareFigure(
    'Games in which it could be paid for, of those that showed it',
    Math.min(affordable, seen),
    seen,
    z,
  );
  if (figure.value >= RARELY_AFFORDABLE || figure.interval[1] >= 2 * RARELY_AFFORDABLE) return null;
  const often = affordable === 0 ? 'none' : `only ${roundedPercent(figure.value)}`;
  const top = market.topPrice > 0 ? ` The dearest card in regular use costs ${market.topPrice}.` : '';
  const message = `${label} is priced out: at ${price.amount}, it could be paid for in ${often} of the ${count(seen)} games that showed it.${top}`;
  const examples = [...mirror.examples.values()].flat().slice(0, 1);
  const severity = 0.38 - figure.value;
  return {
    findings: [
      { kind: 'dead_card', subject: id, label, message, severity, path, evidence: [figure], examples },
    ],
  };
}

/** A card in hand is played for want of anything better, so a dear one is dead when playing it does next to nothing. */
function judgeIdleness(evidence: Evidence, market: Market, item: Item): Verdict {
  const { z } = evidence;
  const { id, label, path } = item;
  const peers = market.peersOf(item);
  const worth = market.worthOf(item);
  const yardstick = market.yardstick(peers);
  const shortfall = minus(yardstick, worth);
  const answer = weigh(shortfall, NOTABLE_SHORTFALL, 0, z);
  if (peers.length === 0 || answer === 'no' || worth.value - worth.error > yardstick.value / 4) return {};
  if (answer === 'unclear' || worth.value > yardstick.value / 4) {
    const vague = yardstick.error > worth.error && shortfall.value >= NOTABLE_SHORTFALL ? peers : [];
    return { questions: [item, ...vague].map((card) => market.barring(card)) };
  }
  const message = `${label} does too little for ${priceOf(item)}: a player barred from it is hardly worse off, while other cards at about that price are worth ${points(yardstick.value)} of win rate.`;
  const figures = [
    effectFigure('Lost by a player barred from it', worth, z),
    effectFigure('The same for other cards at about its price (median)', yardstick, z),
  ];
  const examples = trialOf(evidence, market.barring(item)).lost;
  const severity = Math.min(0.3, 0.05 + shortfall.value);
  return {
    findings: [
      { kind: 'dead_card', subject: id, label, message, severity, path, evidence: figures, examples },
    ],
  };
}

/** The bot's taste proves nothing, so it is made to take the card, and the results decide. */
function judgeByForce(evidence: Evidence, market: Market, item: Item, isDear: boolean): Verdict {
  const { z } = evidence;
  const { id, label, path, price } = item;
  const forcing = market.forcing(item);
  const trial = trialOf(evidence, forcing);
  const effect = effectOf(trial);
  const loss = scaled(effect, -1);
  const figures = [
    shareFigure(
      'Games in which the bot took it, when it could',
      Math.min(item.taken, item.chances),
      item.chances,
      z,
    ),
    effectFigure('Made to take it once, against never', effect, z),
  ];
  const remark = { subject: id, label, path, evidence: figures };
  const doubt = (kind: 'bot_cannot_use' | 'bot_undervalues', message: string): Verdict => ({
    doubts: [{ ...remark, kind, message, examples: kind === 'bot_undervalues' ? trial.won : trial.lost }],
  });
  if (trial.usable >= FEWEST_GAMES && trial.used < trial.usable * PUT_TO_USE && !item.isBlank) {
    figures.push(
      shareFigure('Games in which it then used the card, when it could', trial.used, trial.usable, z),
    );
    return doubt(
      'bot_cannot_use',
      `The bot does not know how to use ${label}: given one, it leaves it unused in ${roundedPercent(1 - trial.used / trial.usable)} of games. Its strength is unknown.`,
    );
  }
  // A cheap card may be a part of some plan, unless it is blank or works just like one that the bot does use.
  const isClearCut = isDear || price === null || item.isBlank || market.hasUsedLikeness(item);
  const answer = isClearCut ? weigh(loss, NOTABLE_LOSS, 0, z) : weigh(loss, HEAVY_LOSS, SURELY_HEAVY_LOSS, z);
  if (answer === 'yes') {
    const instead = price ? `spends the ${price.amount} on something else` : 'takes something else';
    const message = `${label} is weak: a player made to take it once has ${points(loss.value)} less win rate than one who ${instead}.`;
    const severity = Math.min(0.3, 0.05 + loss.value + (priceOf(item) > market.topPrice ? 0.1 : 0));
    return { findings: [{ ...remark, kind: 'dead_card', message, severity, examples: trial.lost }] };
  }
  const questions = answer === 'unclear' ? [forcing] : [];
  if (!isShunned(item)) return { questions };
  if (weigh(effect, NOTABLE_LOSS, 0, z) === 'yes')
    return doubt(
      'bot_undervalues',
      `${label} is not weak, though the bot passes it over: made to take it, the bot gains ${points(effect.value)} of win rate.`,
    );
  // A card that is as good as the bot's favourite is no cause for doubt.
  if (loss.value < Math.max(NOTABLE_LOSS, 2 * loss.error)) return { questions };
  const message = `The bot passes ${label} over, and does about ${points(loss.value)} worse with one. That is too little to call it weak: it may need a plan that the bot has not learned.`;
  return { ...doubt('bot_cannot_use', message), questions };
}

export function judgeWeakness(evidence: Evidence, market: Market, item: Item): Verdict {
  const { role, price, chances } = item;
  // A free card that nobody wants is a penalty or a filler, and an unpriced one in hand may be there to be held.
  if (price?.amount === 0 || (role === 'play' && price === null) || chances === 0) return {};
  const isDear = price !== null && price.amount > market.middlePrice + market.step;
  if (isShunned(item)) return judgeByForce(evidence, market, item, isDear);
  if (role === 'play') return isDear ? judgeIdleness(evidence, market, item) : {};
  const worth = market.worthOf(item);
  // A card for the right moment is worth having when the bot chooses it, however badly a forced one does.
  const earnsItsPlace = worth.error < Infinity && worth.value > worth.error;
  const isSuspect = item.isBlank || isDear || (price === null && demandFor(item) < 0.5);
  if (earnsItsPlace || !isSuspect || (worth.games === 0 && item.taken >= FEWEST_GAMES)) return {};
  return judgeByForce(evidence, market, item, isDear);
}
