import type { KernelArena } from '../../sim/kernel-arena';

const MOST_ATTRIBUTES = 4;
const SMALLEST_FAMILY = 3;

/** A printed number, by design, as a share of the largest in this setup. */
export interface Trait {
  name: string;
  isPrice: boolean;
  values: number[];
}

/** The numbers that most cards have printed on them, prices first. They let one card's lesson carry to others. */
export function traitsOf({ definition, kernel: { survey, facts } }: KernelArena): Trait[] {
  const { cards } = definition;

  const names = new Set(survey.designs.flatMap((design) => Object.keys(cards[design].attributes)));
  const traits = [...names].sort().map((name) => {
    const printed = cards.map(({ attributes }) =>
      typeof attributes[name] === 'number' ? attributes[name] : 0,
    );
    const present = survey.designs.map((design) => Math.abs(printed[design])).filter((value) => value > 0);
    const largest = Math.max(...present);
    const values = printed.map((value) => value / largest);
    return { name, isPrice: facts.priceAttributes.includes(name), values, designs: present.length };
  });
  return traits
    .filter(({ designs }) => designs > 1)
    .sort((a, b) => Number(b.isPrice) - Number(a.isPrice) || b.designs - a.designs)
    .slice(0, MOST_ATTRIBUTES);
}

/** By design, the designs that share its rarest common tag: its faction, suit or type. */
export function familiesOf({ definition, kernel: { survey } }: KernelArena): number[][] {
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
