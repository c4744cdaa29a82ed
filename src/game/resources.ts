import { partsOf } from '../fx/clauses';
import type { Tracker, Verb } from './definition';
import type { Cost } from './steps';

/** What any card costs in the game's resources, read on that card. */
export const printedPrice = (trackers: readonly Tracker[]): Cost[] =>
  trackers.flatMap(({ id, resource: { price, discount } = {} }) => {
    if (price === undefined) return [];
    const printed = { attribute: { name: price } };
    return { tracker: id, amount: discount === undefined ? printed : { '-': [printed, discount] } };
  });

/** Writes the printed price into the offers that ask for it, where all that reads a price will find it. */
export const withPrintedPrices = (verbs: Verb[], trackers: readonly Tracker[]): Verb[] =>
  verbs.map((verb) => {
    const { offer } = verb;
    if (offer.kind !== 'affordable_card_in_zone' || !offer.resources) return verb;
    return { ...verb, offer: { ...offer, price: [...offer.price, ...printedPrice(trackers)] } };
  });

/** Without a discount that is taken off it. */
export function undiscounted(amount: Cost['amount']): Cost['amount'] {
  const [operator, parts] = partsOf(amount);
  return operator === '-' && parts.length === 2 && partsOf(parts[0])[0] === 'attribute' ? parts[0] : amount;
}
