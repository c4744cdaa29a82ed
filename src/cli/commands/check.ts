import { compileGame } from '../../game/compile';
import { plural } from '../../lab/figures';
import { checkDeals } from '../../lab/quick-check/trial-games';
import type { Command } from '../command';
import { readGame } from '../input';
import { lines, listErrors, listProblems, section } from '../text';

export const checkCommand: Command = {
  summary: 'List the errors, warnings and approximations of a game',
  operands: ['GAME'],
  flags: {},
  failure: (message) => ({
    ok: false,
    designs: 0,
    problems: [{ severity: 'error', path: '', message }],
    approximations: [],
  }),
  async run({ operands: [name] }) {
    const { definition, designs, approximations, ...compiled } = compileGame(await readGame(name));
    const problems = [...compiled.problems, ...(definition ? checkDeals(definition) : [])];
    const ok = definition !== null;
    const warnings = problems.filter(({ severity }) => severity === 'warning');
    const counts = [
      plural(designs, 'design'),
      plural(problems.length - warnings.length, 'error'),
      plural(warnings.length, 'warning'),
    ];
    return {
      failed: !ok,
      json: { ok, designs, problems, approximations },
      text: lines(
        `${name} ${ok ? 'is ready to play' : 'cannot be played'}: ${counts.join(', ')}.`,
        section('Errors', listErrors(problems)),
        section('Warnings', listProblems(warnings)),
        section('Approximations', listProblems(approximations)),
      ),
    };
  },
};
