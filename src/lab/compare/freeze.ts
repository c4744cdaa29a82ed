import { walk } from '../../engine/survey';
import type { Definition } from '../../game/definition';

const SECTIONS = ['zones', 'trackers', 'options'] as const;

/** The label of something that the earlier bots' formulas mention and the later game lacks. */
export function findLostReference(before: Definition, after: Definition): string | undefined {
  const words = new Set<string>();
  walk(before.bots, (node) => {
    for (const part of Object.values(node).flat()) {
      if (typeof part === 'string') for (const word of part.split('.')) words.add(word);
    }
  });
  const lost = SECTIONS.flatMap((section) =>
    before[section].filter(({ id }) => !after[section].some((kept) => kept.id === id)),
  );
  return lost.find(({ id }) => words.has(id))?.label;
}

/** The later rules with the earlier bots: their score, strategies and hints about verbs. */
export function withBotsOf(before: Definition, after: Definition): Definition {
  const verbs = after.verbs.map((verb) => {
    const { category, core } = before.verbs.find(({ id }) => id === verb.id) ?? verb;
    return { ...verb, category, core };
  });
  return { ...after, verbs, bots: before.bots };
}
