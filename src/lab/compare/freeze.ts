import type { Definition } from '../../game/definition';
import { idsOf, inRules } from '../../game/format/visit';

/** The label of something that the earlier bots' formulas mention and the later game lacks. */
export function findLostReference(before: Definition, after: Definition): string | undefined {
  const mentioned = inRules({ bots: before.bots });
  const lost = (['zone', 'tracker', 'option'] as const).flatMap((kind) =>
    before[`${kind}s`].filter(
      ({ id }) => idsOf(mentioned, kind).includes(id) && !after[`${kind}s`].some((kept) => kept.id === id),
    ),
  );
  return lost.at(0)?.label;
}

/** The later rules with the earlier bots: their score, strategies and hints about verbs. */
export function withBotsOf(before: Definition, after: Definition): Definition {
  const verbs = after.verbs.map((verb) => {
    const { category, core } = before.verbs.find(({ id }) => id === verb.id) ?? verb;
    return { ...verb, category, core };
  });
  return { ...after, verbs, bots: before.bots };
}
