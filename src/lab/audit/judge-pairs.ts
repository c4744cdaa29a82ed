import { wholePoints } from '../figures';
import {
  effectFigure,
  giftOf,
  minus,
  PLACEBO,
  readingOf,
  weigh,
  type Evidence,
  type Verdict,
} from './evidence';
import type { Item } from './stock';

/** What two cards must add together beyond their two worths: this much win rate, and this share of those worths. */
const NOTABLE_EXCESS = 0.15;
const NOTABLE_SHARE = 0.75;
const SURE_EXCESS = 0.05;
/** So many of the pairs that did best when they met by chance are tried on purpose. */
const SUSPECTS = 6;
/** A pair that met in few games is taken to have met in this many more, to no effect. */
const DOUBT_IN_GAMES = 25;

function judgePair(evidence: Evidence, pair: Item[]): Verdict {
  const { z } = evidence;
  const [first, second, both] = [[pair[0]], [pair[1]], pair].map((items) => giftOf(...items));
  const worths = [first, second, both].map((treatment) =>
    minus(readingOf(evidence, treatment), readingOf(evidence, PLACEBO)),
  );
  const excess = minus(minus(worths[2], worths[0]), worths[1]);
  const apart = worths[0].value + worths[1].value;
  // To undo the harm that one does alone is not to be too strong.
  const harm = -Math.min(0, worths[0].value) - Math.min(0, worths[1].value);
  const notable = Math.max(NOTABLE_EXCESS + harm, NOTABLE_SHARE * apart);
  const answer = weigh(excess, notable, SURE_EXCESS, z);
  if (answer !== 'yes')
    return { wanted: answer === 'no' ? [] : excess.value > notable ? [both, first, second] : [both] };
  const label = `${pair[0].label} with ${pair[1].label}`;
  const names = [pair[0].label, pair[1].label, 'both'];
  return {
    findings: [
      {
        kind: 'overpowered_pair',
        subject: both.key,
        label,
        message: `${label} is too strong together: a free copy of each adds ${wholePoints(worths[2].value)} of win rate, which is ${wholePoints(excess.value)} more than the two add apart.`,
        severity: Math.min(0.8, 0.2 + excess.value),
        path: pair[0].path,
        evidence: worths.map((worth, at) => effectFigure(`Win rate added by ${names[at]}`, worth, z)),
        examples: [],
      },
    ],
  };
}

/** The games that raise a suspicion have no part in testing it. */
export function judgePairs(evidence: Evidence): Verdict[] {
  const { readings, stock } = evidence;
  const items = new Map(stock.map((item) => [item.id, item]));
  const alone = new Map(stock.map((item) => [item.id, readingOf(evidence, giftOf(item)).value]));
  const placebo = readingOf(evidence, PLACEBO).value;
  const met = [...readings.byChance].map(([key, { games, sum }]) => {
    const expected = key.split('+').reduce((total, id) => total + (alone.get(id) ?? 0), -placebo);
    return { key, excess: (sum - games * expected) / (games + DOUBT_IN_GAMES) };
  });
  const suspects = met.filter(({ excess }) => excess > SURE_EXCESS).sort((a, b) => b.excess - a.excess);
  const tried = [...readings.byTreatment.keys()].filter((key) => readings.byChance.has(key));
  const keys = new Set([...tried, ...suspects.slice(0, SUSPECTS).map(({ key }) => key)]);
  return [...keys].map((key) =>
    judgePair(
      evidence,
      key.split('+').flatMap((id) => items.get(id) ?? []),
    ),
  );
}
