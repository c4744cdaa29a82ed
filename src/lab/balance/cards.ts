import type { PricedCard } from '../audit/report';
import type { Flaw } from './report';
import { nearestValue, type Point, type Variable } from './variables';

/** What to try for one card, best first: the audit's own fix, its fair price, and then its other numbers. */
function* remediesFor(
  flaw: Flaw,
  variables: Variable[],
  point: Point,
): Generator<[at: number, wanted: number]> {
  const { card, isStrong, underpricing, fix } = flaw;
  const indexOf = (wanted?: string): number => variables.findIndex(({ path }) => path === wanted);
  const [fixed, price] = [indexOf(fix?.path), indexOf(flaw.path)];
  const dearer = isStrong ? 1 : -1;
  if (fix && fixed >= 0) yield [fixed, fix.value];
  if (price >= 0)
    yield [price, point[price] + dearer * Math.max(variables[price].stride, dearer * (underpricing ?? 0))];
  const others = [...variables.keys()].filter((at) => {
    const { path } = variables[at];
    return at !== price && path.startsWith(`cards.${card}.`) && !path.endsWith('.copies');
  });
  // A larger number is taken to make a stronger card. The next audit shows whether it did.
  for (const at of others.sort((a, b) => Math.abs(point[b]) - Math.abs(point[a])))
    yield [at, point[at] - dearer * Math.max(variables[at].stride, Math.abs(point[at]) / 3)];
}

/** A price is clearly wrong when it misses by this much. */
const CLEAR_MISS = 3;

/**
 * By how much a card's price is too low. Many wrong prices flatten the audit's curve, which then gives no fair
 * price or one above all others. In that case the card of the nth greatest worth is taken to deserve the nth highest price.
 */
export function underpricingOf(id: string, cards: PricedCard[]): number | null {
  const card = cards.find((other) => other.id === id);
  if (card?.price == null) return null;
  const peers = cards.filter(({ price }) => price !== null);
  const prices = peers.map(({ price }) => price ?? 0).sort((a, b) => b - a);
  const fair = card.fair_price?.value ?? Infinity;
  const rank = peers.filter(({ worth }) => worth.value > card.worth.value).length;
  return (fair <= prices[0] ? fair : prices[rank]) - card.price;
}

const isClear = ({ fix, underpricing, isStrong }: Flaw): boolean =>
  fix !== undefined || underpricing === null || (isStrong ? underpricing : -underpricing) >= CLEAR_MISS;

/**
 * For flawed cards of the version at `point` that the ranges can help: a variable's index and its new value.
 * Clear cases go first and alone, since they can make sound cards look flawed.
 */
export function mendCards(flaws: Flaw[], variables: Variable[], point: Point): [at: number, value: number][] {
  const mend = (flaw: Flaw): [number, number][] =>
    [...remediesFor(flaw, variables, point)]
      .map(([at, wanted]): [number, number] => [at, nearestValue(variables[at], wanted)])
      .filter(([at, value]) => value !== point[at])
      .slice(0, 1);
  const clear = flaws.filter(isClear).flatMap(mend);
  return clear.length > 0 ? clear : flaws.flatMap(mend);
}
