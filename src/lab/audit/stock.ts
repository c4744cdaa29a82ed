import { buildsDecks } from '../../bots/trained/traits';
import type { Definition, Design, Verb } from '../../game/definition';
import { idsOf, inFormula, inRules } from '../../game/format/visit';
import { allSteps } from '../../game/steps';
import { fact, type Census } from './census';
import type { Route } from './takes';

/** A card that players decide to get or to play. Tokens and a deck-builder's starting cards are not stock. */
export interface Item {
  id: string;
  label: string;
  route: Route;
  /** The printed number that is paid for it, if there is one. */
  price: { attribute: string; amount: number; verb: string } | null;
  /** Cards with the same group compete for the same money or the same pick. */
  group: string;
  /** False for something that is paid for but never owned, such as a threat to clear. */
  isKept: boolean;
  isNamedByEnding: boolean;
  /** It has a price, but no ability, no other number and no part in the scoring. */
  isBlank: boolean;
  /** If it does just one thing, that without its number: cards that share this are used in the same way. */
  pattern: string | null;
  path: string;
  /** Of the watched games: those in which it lay within a priced verb's reach, and so on. */
  seen: number;
  affordable: number;
  chances: number;
  taken: number;
}

const zonesOf = ({ offer }: Verb): string[] =>
  offer.kind === 'affordable_card_in_zone' ? [offer.zone ?? []].flat() : [];

function priceOf(
  { offer, id, category }: Verb,
  { attributes }: Design,
): (Item['price'] & { tracker: string }) | null {
  if (offer.kind !== 'affordable_card_in_zone' || category === 'attack') return null;
  for (const { tracker, amount: formula } of offer.price) {
    const attribute = idsOf(inFormula(formula), 'attribute').find(
      (name) => typeof attributes[name] === 'number',
    );
    if (attribute !== undefined)
      return { attribute, amount: attributes[attribute] as number, verb: id, tracker };
  }
  return null;
}

function givesCard({ script }: Verb, { zones }: Definition): boolean {
  return allSteps(script.steps).some(
    (step) => step.do === 'move' && zones.some(({ id, scope }) => id === step.to && scope === 'player'),
  );
}

function toItem(definition: Definition, card: Design, { facts }: Census): Item | null {
  const { id, label, attributes, abilities } = card;
  const { endings, triggers, scoring } = definition;
  const games = (key: string): number => facts.get(key) ?? 0;
  const isShared = (zone: string): boolean =>
    definition.zones.some((z) => z.id === zone && z.scope === 'shared');
  const [sale] = definition.verbs
    .flatMap((verb) => {
      const price = priceOf(verb, card);
      return price
        ? zonesOf(verb).map((zone) => ({ verb, price, zone, seen: games(fact.seen(id, zone)) }))
        : [];
    })
    .filter(({ seen }) => seen > 0)
    .sort((a, b) => Number(isShared(b.zone)) - Number(isShared(a.zone)) || b.seen - a.seen);
  const canBeGot = sale ? isShared(sale.zone) : games(fact.chance(id, 'get')) > 0;
  const route = canBeGot ? 'get' : 'play';
  const chances = games(fact.chance(id, route));
  if (!sale && (chances === 0 || (route === 'play' && buildsDecks(definition)))) return null;
  const numbers = Object.keys(attributes).filter(
    (name) => name !== sale?.price.attribute && attributes[name] !== 0,
  );
  return {
    id,
    label,
    route,
    price: sale?.price ?? null,
    group: `${route} ${sale?.price.tracker ?? ''}`,
    isKept: !sale || route === 'play' || givesCard(sale.verb, definition),
    isNamedByEnding: idsOf(inRules({ endings }), 'design').includes(id),
    isBlank:
      sale !== undefined &&
      abilities.every(({ script }) => script.steps.length === 0) &&
      numbers.length === 0 &&
      !idsOf(inRules({ triggers, endings, scoring }), 'design').includes(id) &&
      !idsOf(inRules({ scoring }), 'tag').some((tag) => card.tags.includes(tag)),
    pattern:
      abilities.length !== 1 || abilities[0].script.steps.length !== 1
        ? null
        : JSON.stringify(abilities, (key, value: unknown) =>
            typeof value === 'number' || key === 'path' || key === 'label' ? 0 : value,
          ),
    path: sale ? `cards.${id}.attributes.${sale.price.attribute}` : `cards.${id}`,
    seen: sale?.seen ?? chances,
    affordable: games(fact.legal(id, route)),
    chances,
    taken: games(fact.taken(id, route)),
  };
}

export const takeStock = (definition: Definition, census: Census): Item[] =>
  definition.cards.flatMap((card) => toItem(definition, card, census) ?? []);

export function withPrice(definition: Definition, { id, price }: Item, amount: number): Definition {
  const cards = definition.cards.map((card) =>
    card.id === id && price
      ? { ...card, attributes: { ...card.attributes, [price.attribute]: amount } }
      : card,
  );
  return { ...definition, cards };
}
