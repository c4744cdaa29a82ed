import { isObject, own } from '../../fx/json';
import type { Draft } from '../draft';
import { visit } from '../format/visit';
import { RULE_TESTS, type RuleTest } from '../rule-tests';
import { asObject, asText, mapParts, setAt } from './keys';
import type { IdChange, MentionKind } from './lab-references';

export function addRuleTest(draft: Draft, test: RuleTest): Draft {
  const tests = asObject(draft[RULE_TESTS]);
  let number = Object.keys(tests).length + 1;
  while (Object.hasOwn(tests, `test_${number}`)) number++;
  return setAt(draft, [RULE_TESTS, `test_${number}`], test);
}

export function removeRuleTest(draft: Draft, id: string): Draft {
  const isLast = Object.keys(asObject(draft[RULE_TESTS])).every((other) => other === id);
  return setAt(draft, isLast ? [RULE_TESTS] : [RULE_TESTS, id], undefined);
}

/** Wherever one of these keys stands in a test, it holds ids of that kind. */
const KINDS_AT: Record<string, MentionKind[]> = {
  ...Object.fromEntries(['card', 'cards', 'copy_of', 'empty_piles'].map((key) => [key, ['design']])),
  zone: ['zone'],
  tracker: ['tracker'],
  verb: ['verb'],
  phase: ['phase'],
  ending: ['ending'],
  ability: ['ability'],
  attribute: ['attribute'],
  option: ['answer'],
  decks: ['deck'],
  tag: ['tag', 'card_type', 'keyword'],
  rule: ['trigger', 'phase'],
};

export function renameInRuleTests(draft: Draft, { kind, from, to, cards }: IdChange): Draft {
  const inEvent = (mentioned: MentionKind, id: string): string =>
    id === from && (mentioned === 'tag' ? KINDS_AT.tag : [mentioned]).includes(kind) ? to : id;

  function rename(value: unknown, key: string, card: string): unknown {
    if (key === 'options') return value;
    if (key === 'on') return visit(value, { type: 'event', label: 'Event' }, { id: inEvent });
    if (Array.isArray(value)) return mapParts(value, (item) => rename(item, key, card));
    if (isObject(value))
      return mapParts(value, (part, inner) => rename(part, String(inner), asText(value.card) || card));
    return value === from && own(KINDS_AT, key)?.includes(kind) && (cards?.includes(card) ?? true)
      ? to
      : value;
  }

  const tests = mapParts(draft[RULE_TESTS], (test) => rename(test, '', ''));
  return tests === draft[RULE_TESTS] ? draft : setAt(draft, [RULE_TESTS], tests);
}
