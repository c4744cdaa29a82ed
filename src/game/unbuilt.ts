import { compileGame } from './compile';
import type { Definition } from './definition';
import type { Draft } from './draft';
import { analyse } from './facts';
import { idsOf, inRules } from './format/visit';

export interface UnbuiltCard {
  id: string;
  label: string;
  /** No rule can be carrying out its text: it has no ability, and only its price tells it from other cards. */
  isInert: boolean;
}

function inertCards(definition: Definition): string[] {
  const { cards, bots, decks, ...rules } = definition;
  const facts = analyse(definition);
  const contents = inRules({ ...rules, cards: cards.map(({ abilities }) => ({ abilities })) });
  // Where no rule plays a card for its abilities, text can only describe what the rules do with it.
  if (!contents.steps.some((step) => step.do === 'run')) return [];
  const [named, tagged, read] = (['design', 'tag', 'attribute'] as const).map(
    (kind) => new Set(idsOf(contents, kind)),
  );
  return cards
    .filter(({ id, tags, attributes }, design) => {
      const isToldApart =
        named.has(id) ||
        tags.some((tag) => tagged.has(tag)) ||
        Object.keys(attributes).some((key) => read.has(key) && !facts.priceAttributes.includes(key));
      return facts.cards[design].blank && !isToldApart;
    })
    .map(({ id }) => id);
}

/** The cards that are marked as not doing what they say. */
export function unbuiltCards(
  draft: Draft,
  definition: Definition,
  faces = compileGame(draft).faces,
): UnbuiltCard[] {
  const marked = faces.filter(({ untrue }) => untrue);
  const inert = new Set(marked.length > 0 ? inertCards(definition) : []);
  return marked.map(({ id, label }) => ({ id, label, isInert: inert.has(id) }));
}
