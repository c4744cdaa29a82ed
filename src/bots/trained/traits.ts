import type { Rules } from '../../engine/play/rules';
import type { Definition } from '../../game/definition';
import { idsOf, inFormula } from '../../game/format/visit';

const MOST_ATTRIBUTES = 4;
const SMALLEST_FAMILY = 3;

/** A printed number, by design, as a share of the largest in this setup. */
export interface Trait {
  name: string;
  isPrice: boolean;
  values: number[];
}

/** A game in which players buy cards for a deck of their own, and play their whole hand before they spend. */
export function buildsDecks({ verbs, zones, bots }: Definition): boolean {
  return (
    bots.gain_first &&
    verbs.some(({ category }) => category === 'gain') &&
    verbs.some(({ category, offer }) => category === 'acquire' && offer.kind === 'affordable_card_in_zone') &&
    zones.some(({ scope, recycle }) => scope === 'player' && recycle)
  );
}

function priceNames({ verbs }: Definition): Set<string> {
  const names = new Set<string>();
  for (const { offer, category } of verbs) {
    if (offer.kind !== 'affordable_card_in_zone' || category === 'attack') continue;
    for (const name of idsOf(inFormula(offer.price.map(({ amount }) => amount)), 'attribute'))
      names.add(name);
  }
  return names;
}

/** The numbers that most cards have printed on them, prices first. They let one card's lesson carry to others. */
export function traitsOf({ program: { definition, survey } }: Rules): Trait[] {
  const { cards } = definition;
  const prices = priceNames(definition);
  const names = new Set(survey.designs.flatMap((design) => Object.keys(cards[design].attributes)));
  const traits = [...names].sort().map((name) => {
    const printed = cards.map(({ attributes }) =>
      typeof attributes[name] === 'number' ? attributes[name] : 0,
    );
    const present = survey.designs.map((design) => Math.abs(printed[design])).filter((value) => value > 0);
    const largest = Math.max(...present);
    const values = printed.map((value) => value / largest);
    return { name, isPrice: prices.has(name), values, designs: present.length };
  });
  return traits
    .filter(({ designs }) => designs > 1)
    .sort((a, b) => Number(b.isPrice) - Number(a.isPrice) || b.designs - a.designs)
    .slice(0, MOST_ATTRIBUTES);
}

/** By design, the designs that share its rarest common tag: its faction, suit or type. */
export function familiesOf({ program: { definition, survey } }: Rules): number[][] {
  const members = new Map<string, number[]>();
  for (const design of survey.designs) {
    for (const tag of definition.cards[design].tags) members.set(tag, [...(members.get(tag) ?? []), design]);
  }
  return definition.cards.map(({ tags }) => {
    const families = tags
      .map((tag) => members.get(tag) ?? [])
      .filter(({ length }) => length >= SMALLEST_FAMILY);
    return families.sort((a, b) => a.length - b.length)[0] ?? [];
  });
}
