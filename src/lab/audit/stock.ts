import type { Definition } from '../../game/definition';
import { analyse, type Facts, type PrintedCost } from '../../game/facts';
import { ratio, sumOf } from '../math';
import { fact, gamesWith, type Census } from './census';
import type { Role } from './takes';

/** How a player comes by the use of a card. */
export interface Acquisition {
  design: number;
  role: Role;
  zone: string;
  /** What one verb charges for it, largest part first. Empty if it has no price. */
  price: PrintedCost[];
}

/** A card that players decide to get or to play. Tokens and a deck-builder's starting cards are not stock. */
export interface Item {
  id: string;
  label: string;
  source: Acquisition;
  /** All the parts together. */
  price: number | null;
  /** Cards of one market compete for the same money, or the same pick. */
  market: string;
  /** The named deck whose cards make a market of their own, if any. */
  deck?: string;
  /** The field to change: its price, if it has one. */
  path: string;
  /** Of the watched games: those in which it lay where it is taken from, and those in which it could be taken. */
  seen: number;
  affordable: number;
  /** The share of those in which it was. */
  demand: number;
}

function findSource(
  definition: Definition,
  known: Facts,
  design: number,
  census: Census,
): Acquisition | undefined {
  const { id } = definition.cards[design];
  const { price } = known.cards[design];
  const roleAt = (zone: string): Role =>
    definition.zones.some((other) => other.id === zone && other.scope === 'shared') ? 'get' : 'play';
  const sales = definition.verbs.flatMap((verb, at) => {
    const parts = price.filter((part) => part.verb === verb.id).sort((a, b) => b.amount - a.amount);
    const zones = parts.length > 0 ? known.verbs[at].zones : [];
    const shown = zones.filter((zone) => gamesWith(census, fact.seen(id, zone)) > 0);
    return shown.map((zone) => ({ design, role: roleAt(zone), zone, price: parts }));
  });
  // Where cards are played as a matter of routine, playing one is no decision.
  const roles: Role[] = known.verbs.some(({ routine }) => routine) ? ['get'] : ['get', 'play'];
  const picks = roles.flatMap((role) =>
    definition.zones
      .filter((zone) => !zone.piles && gamesWith(census, fact.offered(id, role, zone.id)) > 0)
      .map((zone) => ({ design, role, zone: zone.id, price: [] })),
  );
  return sales.find(({ role }) => role === 'get') ?? sales.at(0) ?? picks.at(0);
}

function listItems(definition: Definition, census: Census): Item[] {
  const known = analyse(definition);
  return definition.cards.flatMap(({ id, label }, design) => {
    const source = findSource(definition, known, design, census);
    if (!source) return [];
    const { role, zone, price } = source;
    const isPriced = price.length > 0;
    const affordable = gamesWith(census, (isPriced ? fact.legal : fact.chance)(id, role));
    const verb = definition.verbs.findIndex((other) => other.id === price[0]?.verb);
    const money = isPriced ? known.verbs[verb].price.map(({ tracker }) => tracker) : [];
    return {
      id,
      label,
      source,
      price: isPriced ? sumOf(price, ({ amount }) => amount) : null,
      market: [role, ...money].join(' '),
      path: isPriced ? `cards.${id}.attributes.${price[0].attribute}` : `cards.${id}`,
      seen: Math.max(affordable, gamesWith(census, fact.seen(id, zone))),
      affordable,
      demand: Math.min(1, ratio(gamesWith(census, fact.taken(id, role)), affordable)),
    };
  });
}

/** With fewer cards than this to itself, a named deck gives no curve of its own. */
const FEWEST_OWN_CARDS = 8;

/** A gift does little for a deck that wins anyway, so a card that one deck alone holds is set against that deck's. */
export function takeStock(definition: Definition, census: Census): Item[] {
  const items = listItems(definition, census).map((item) => {
    const holders = definition.decks.filter(({ cards }) => cards.some(({ design }) => design === item.id));
    return { item, deck: holders.length === 1 ? holders[0].id : undefined };
  });
  return items.map(({ item, deck }) => {
    const peers = items.filter((other) => other.deck === deck && other.item.market === item.market);
    return deck && peers.length >= FEWEST_OWN_CARDS
      ? { ...item, deck, market: `${item.market} @${deck}` }
      : item;
  });
}
