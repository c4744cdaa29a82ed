import { partsOf } from '../clauses';
import type { Context } from '../context';
import type { Expr } from '../expr';
import { junctionOf, wordCondition } from './conditions';
import { argumentOf } from './nouns';
import { ownSentence } from './overrides';

/** Works a formula out for the player to move. */
export type Reader = (expr: Expr) => unknown;

/** Why a condition fails. `isOtherKind` when it asks for another kind of card altogether. */
export interface Failure {
  text: string;
  isOtherKind?: boolean;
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
  const isAboutKind =
    (operator === 'has_tag' && !argumentOf(expr, 'has_tag')?.of) ||
    (argumentOf(left, 'attribute') && right === 0);
  // Only what is the player's own may be told: another's hand or tracker can be secret.
  const measure = junction ? undefined : (argumentOf(left, 'tracker') ?? argumentOf(left, 'count_cards'));
  const isOwn = measure && (measure.owner ?? 'player') === 'player' && !measure.of;
  const now = isOwn ? ` (now ${String(read(left))})` : '';
  return {
    text: `Only if ${wordCondition(expr, context, wanted)}${now}`,
    isOtherKind: wanted && Boolean(isAboutKind),
  };
}
