import { labelOf } from '../../fx/context';
import type { Draft } from '../../game/draft';
import { getAt } from '../../game/edits/keys';
import type { Problem } from '../../game/problems';
import { RULE_TESTS } from '../../game/rule-tests';
import type { RuleTestResult } from './run';

const MOST_TOLD = 2;

/** A warning for each test that fails and is still in the draft. It is no error, since the game can be played. */
export const problemsOf = (draft: Draft, results: readonly RuleTestResult[]): Problem[] =>
  results.flatMap(({ id, failures }) => {
    const test = getAt(draft, [RULE_TESTS, id]);
    if (test === undefined || failures.length === 0) return [];
    const rest = failures.length - MOST_TOLD;
    const told = [...failures.slice(0, MOST_TOLD), ...(rest > 0 ? [`${rest} more broke.`] : [])];
    return {
      severity: 'warning',
      path: `${RULE_TESTS}.${id}`,
      message: `The test “${labelOf(id, test)}” fails. ${told.join(' ')}`,
      code: 'rule_test_failed',
      subject: id,
    };
  });
