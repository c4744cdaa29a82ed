import { guideLine, type Chart } from '../document/chart';
import type { Optional, Section } from '../document/document';
import { fold } from '../document/parts';
import { table, type Cell, type Column } from '../document/table';
import { count, decimals, plural, points } from '../figures';
import type { AuditReport, PriceCurve, PricedCard } from './report';

const WORTH: Column = {
  label: 'Worth',
  explanation:
    'The win rate that a player gains from one free copy in the first half of a game. A card with no price takes the place of another.',
};
/** Stored reports without curves measured worth in this way. */
const WORTH_WHEN_BARRED: Column = {
  label: 'Worth',
  explanation: 'The win rate that a player loses when barred from the card.',
};
const FAIR_PRICE: Column = {
  label: 'Fair price',
  format: decimals(1),
  explanation:
    'What other cards of the same worth cost, with a 95% interval. A card that is wanted only late in a game looks too cheap to be worth its price.',
};

function priceChart({ market, label, base, slope }: PriceCurve, all: PricedCard[]): Chart {
  const cards = all.filter((card) => card.market === market);
  const dots = cards
    .map(({ label: name, price, worth }) => ({ x: price ?? 0, y: worth.value, label: name }))
    .sort((a, b) => a.x - b.x);
  // Drawn out to a card that nobody can pay for, the line would squash the others flat.
  const dearest = Math.ceil(
    Math.max(dots[0].x + 1, ...cards.map(({ fair_price }) => fair_price?.value ?? 0)),
  );
  const [from, to] = [dots[0].x, Math.min(dearest, dots[dots.length - 1].x)].map((x) => ({
    x,
    y: base + slope * x,
  }));
  return {
    kind: 'chart',
    mark: 'dots',
    title: `Worth against price in ${label}`,
    caption: `In this game, paying 1 more buys about ${points(slope)} of win rate. Cards above the line are bargains, if players can pay for them.`,
    xLabel: 'Price',
    format: points,
    series: [{ label: 'Cards', points: dots }, guideLine('The game’s own curve', from, to)],
    height: 320,
    isDense: true,
    table: table(
      `Prices in ${label}`,
      ['Card', 'Price', { ...WORTH, format: points }],
      dots.map((dot) => [dot.label, dot.x, dot.y]),
    ),
  };
}

export function priceListSection({ cards, curves, status }: AuditReport): Optional<Section> {
  if (status === 'running' || cards.length === 0) return null;
  const hasPrices = cards.some(({ price }) => price !== null);
  const hasCurves = cards.some(({ fair_price }) => fair_price);
  const shown = [true, hasPrices, hasCurves, true, true];
  const pick = <Part>(row: Part[]): Part[] => row.filter((_, column) => shown[column]);
  const worth = { ...(curves ? WORTH : WORTH_WHEN_BARRED), format: points };
  const list = table(
    'The worth of each card',
    pick(['Card', 'Price', FAIR_PRICE, worth, { label: 'Games', format: count, isMinor: true }]),
    cards.map(({ label, price, fair_price = null, worth: { value, interval, games } }) =>
      pick<Cell>([label, price, fair_price, { value, interval }, games]),
    ),
  );
  return {
    title: hasPrices ? 'Price list' : 'What each card is worth',
    blocks: [
      ...(curves ?? []).map((curve) => priceChart(curve, cards)),
      fold(`The worth of ${plural(cards.length, 'card')}`, { ...list, isSortable: true }),
    ],
  };
}
