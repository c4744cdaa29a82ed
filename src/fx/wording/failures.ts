import { partsOf } from '../clauses';
import type { Context } from '../context';
import { withArticle } from '../english';
import type { Expr } from '../expr';
import type { JsonObject } from '../json';
import { asksForAny, junctionOf, trickDuties, wordCondition } from './conditions';
import { argumentOf, wordIds } from './nouns';
import { overrideOf, ownSentence } from './overrides';

/** Works a formula out for the player to move. */
export type Reader = (expr: Expr) => unknown;

/** Why a condition fails. `isOtherKind` when it asks for another kind of card altogether. */
export interface Failure {
  text: string;
  isOtherKind?: boolean;
}

/** The one rule of the trick that the card breaks: that without which it could be played. */
function explainTrick(context: Context, read: Reader, rules: JsonObject): string {
  const duties = trickDuties(rules, context);
  const broken = (['lead', 'must_beat'] as const).find((duty) => {
    const { [duty]: _duty, ...others } = rules;
    return duties[duty] && read({ may_play_to_trick: others } as Expr);
  });
  return (broken === 'lead' && ownSentence(rules.lead)) || `You ${duties[broken ?? 'following']}`;
}

/** Puts in words the first part of a condition that is not as `wanted`. */
export function explainFailure(context: Context, read: Reader, expr: Expr, wanted = true): Failure {
  const sentence = wanted && ownSentence(expr);
  if (sentence) return { text: sentence };
  const junction = junctionOf(expr, wanted);
  const failures = (junction?.word === 'and' ? junction.parts : [])
    .filter(([part, holds]) => Boolean(read(part)) !== holds)
    .map(([part, holds]) => explainFailure(context, read, part, holds));
  if (failures.length > 0) return failures.find(({ isOtherKind }) => isOtherKind) ?? failures[0];

  const [operator, [left, right]] = partsOf(expr);
  if (!overrideOf(expr)) {
    const [tagged, trick] = ['has_tag', 'may_play_to_trick'].map((name) => argumentOf(expr, name));
    if (operator === '!' && !junction) return explainFailure(context, read, left, !wanted);
    if (operator === 'can_announce' && wanted) return { text: 'There is nothing that it could target' };
    if (trick && wanted) return { text: explainTrick(context, read, trick) };
    if (tagged && !tagged.of) {
      const kind = `${withArticle(wordIds('tag', tagged.tags, context))} card`;
      return { text: `${wanted ? 'Only' : 'Not'} for ${kind}`, isOtherKind: wanted };
    }
  }
  const isAboutKind = argumentOf(left, 'attribute') && right === 0;
  // Only what is the player's own may be told: another's hand or tracker can be secret.
  const measure = junction ? undefined : (argumentOf(left, 'tracker') ?? argumentOf(left, 'count_cards'));
  const isOwn = measure && (measure.owner ?? 'player') === 'player' && !measure.of;
  const now = isOwn && asksForAny(operator, right) === undefined ? ` (now ${String(read(left))})` : '';
  return {
    text: `Only if ${wordCondition(expr, context, wanted)}${now}`,
    isOtherKind: wanted && Boolean(isAboutKind),
  };
}
