import { own } from '../fx/json';
import { asObject, asText } from './edits/keys';
import type { Definition } from './definition';
import type { Draft } from './draft';
import { analyse } from './facts';
import { idsOf, inRules } from './format/visit';

export interface UnbuiltCard {
  id: string;
  label: string;
}

/**
 * The cards whose own text no rule can be carrying out: they have no ability, and nothing but their price
 * tells them from any other card.
 */
export function unbuiltCards(draft: Draft, definition: Definition): UnbuiltCard[] {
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
      const hasText = asText(asObject(own(asObject(draft.cards), id)).text).trim() !== '';
      const isToldApart =
        named.has(id) ||
        tags.some((tag) => tagged.has(tag)) ||
        Object.keys(attributes).some((key) => read.has(key) && !facts.priceAttributes.includes(key));
      return hasText && facts.cards[design].blank && !isToldApart;
    })
    .map(({ id, label }) => ({ id, label }));
}
