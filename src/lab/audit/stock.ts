import type { Definition } from '../../game/definition';
import { analyse, type Facts } from '../../game/facts';
import { idsOf, inRules } from '../../game/format/visit';
import { fact, type Census } from './census';
import type { Role } from './takes';

/** A card that players decide to get or to play. Tokens and a deck-builder's starting cards are not stock. */
export interface Item {
  id: string;
  label: string;
  role: Role;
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

function toItem(definition: Definition, known: Facts, design: number, { facts }: Census): Item | null {
  const card = definition.cards[design];
  const { id, label, attributes, abilities } = card;
  const { endings, triggers, scoring } = definition;
  const games = (key: string): number => facts.get(key) ?? 0;
  const isShared = (zone: string): boolean =>
    definition.zones.some((z) => z.id === zone && z.scope === 'shared');
  const [sale] = known.cards[design].price
    .flatMap((price) => {
      const verb = known.verbs[definition.verbs.findIndex(({ id }) => id === price.verb)];
      return verb.zones.map((zone) => ({ verb, price, zone, seen: games(fact.seen(id, zone)) }));
    })
    .filter(({ seen }) => seen > 0)
    .sort((a, b) => Number(isShared(b.zone)) - Number(isShared(a.zone)) || b.seen - a.seen);
  const canBeGot = sale ? isShared(sale.zone) : games(fact.chance(id, 'get')) > 0;
  const role = canBeGot ? 'get' : 'play';
  const chances = games(fact.chance(id, role));
  if (!sale && (chances === 0 || (role === 'play' && known.verbs.some(({ routine }) => routine))))
    return null;
  const numbers = Object.keys(attributes).filter(
    (name) => name !== sale?.price.attribute && attributes[name] !== 0,
  );
  return {
    id,
    label,
    role,
    price: sale?.price ?? null,
    group: `${role} ${sale?.price.tracker ?? ''}`,
    isKept: !sale || role === 'play' || sale.verb.keeps,
    isNamedByEnding: idsOf(inRules({ endings }), 'design').includes(id),
    isBlank:
      sale !== undefined &&
      known.cards[design].blank &&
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
    affordable: games(fact.legal(id, role)),
    chances,
    taken: games(fact.taken(id, role)),
  };
}

export function takeStock(definition: Definition, census: Census): Item[] {
  const known = analyse(definition);
  return definition.cards.flatMap((_, design) => toItem(definition, known, design, census) ?? []);
}

export function withPrice(definition: Definition, { id, price }: Item, amount: number): Definition {
  const cards = definition.cards.map((card) =>
    card.id === id && price
      ? { ...card, attributes: { ...card.attributes, [price.attribute]: amount } }
      : card,
  );
  return { ...definition, cards };
}
