import { compileGame } from '../../game/compile';
import { plural } from '../../lab/figures';
import { checkDeals } from '../../lab/quick-check/trial-games';
import { problemsOf } from '../../lab/rule-tests/problems';
import { runRuleTests } from '../../lab/rule-tests/run';
import type { Command } from '../command';
import { readGame } from '../input';
import { lines, listErrors, listProblems, section } from '../text';

export const checkCommand: Command = {
  summary: 'List the errors, warnings and approximations of a game, and run its rule tests',
  operands: ['GAME'],
  flags: {},
  failure: (message) => ({
    ok: false,
    designs: 0,
    problems: [{ severity: 'error', path: '', message }],
    approximations: [],
  }),
  async run({ operands: [name] }) {
    const draft = await readGame(name);
    const { definition, designs, approximations, ...compiled } = compileGame(draft);
    const tests = definition ? runRuleTests(draft, definition) : [];
    const problems = [
      ...compiled.problems,
      ...(definition ? checkDeals(definition) : []),
      ...problemsOf(draft, tests),
    ];
    const passing = tests.filter(({ failures }) => failures.length === 0).length;
    const ok = definition !== null;
    const warnings = problems.filter(({ severity }) => severity === 'warning');
    const counts = [
      plural(designs, 'design'),
      plural(problems.length - warnings.length, 'error'),
      plural(warnings.length, 'warning'),
    ];
    const tested = tests.length > 0 ? ` Rule tests that pass: ${passing} of ${tests.length}.` : '';
    return {
      failed: !ok,
      json: { ok, designs, problems, approximations, ...(tests.length > 0 && { rule_tests: tests }) },
      text: lines(
        `${name} ${ok ? 'is ready to play' : 'cannot be played'}: ${counts.join(', ')}.${tested}`,
        section('Errors', listErrors(problems)),
        section('Warnings', listProblems(warnings)),
        section('Approximations', listProblems(approximations)),
      ),
    };
  },
};
