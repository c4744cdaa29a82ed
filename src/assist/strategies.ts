import { BOT_NAMES } from '../bots/registry';
import type { JsonObject } from '../fx/json';
import type { Draft } from '../game/draft';
import { freeId } from '../game/edits/entries';
import { getAt } from '../game/edits/keys';
import { HOMES, type Change } from './suggestion';

/** Always a new strategy, never one in place of the designer's. Its description is kept as its notes. */
export function strategyChange(
  draft: Draft,
  label: string,
  description: string,
  rules: { rule: JsonObject; reason: string }[],
): Change {
  const isTaken = (id: string): boolean =>
    BOT_NAMES.includes(id) || getAt(draft, [...HOMES.strategy, id]) !== undefined;
  return {
    kind: 'strategy',
    id: freeId(label, 'strategy', isTaken),
    fields: { label, notes: description, rules: rules.map(({ rule }) => rule) },
    reason: 'The first rule that fits decides. Where none does, Baseline decides.',
    reasons: Object.fromEntries(rules.map(({ reason }, index) => [index, reason])),
  };
}
