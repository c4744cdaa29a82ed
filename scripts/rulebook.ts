// npm run rulebook -- RULES [ANSWER [REPAIR...]] [--out FILE] [--new-chat] [--accept]: the app's paste path, on files.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { AssistFailure } from '../src/assist/model/failure';
import { promptText } from '../src/assist/model/prompt';
import { examine } from '../src/assist/rulebook/examine';
import { MOST_REPAIRS, firstPrompt, repairPrompt, repairRequest } from '../src/assist/rulebook/prompt';
import { statementsIn, withStatements } from '../src/assist/rulebook/statements';
import { makeGameFile } from '../src/files/game-json';
import { sameJson } from '../src/fx/json';
import { compileGame } from '../src/game/compile';
import { summarizeRules } from '../src/game/rules-summary';
import { messageOf } from '../src/sim/errors';

const USAGE = 'Usage: npm run -s rulebook -- RULES [ANSWER [REPAIR...]] [--out FILE] [--new-chat] [--accept]';
const NEEDS_REPAIR = 3;

function run(): number {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { out: { type: 'string' }, 'new-chat': { type: 'boolean' }, accept: { type: 'boolean' } },
  });
  if (positionals.length === 0 || positionals.length > MOST_REPAIRS + 2) {
    console.error(`${USAGE}\nAn answer may be followed by up to ${MOST_REPAIRS} repairs.`);
    return 2;
  }
  const [rules, ...answers] = positionals.map((file) => readFileSync(file, 'utf8'));
  if (answers.length === 0) {
    console.log(promptText(firstPrompt(rules)));
    return 0;
  }

  const before = answers.slice(0, -1).map(statementsIn).reduce(withStatements, []);
  const statements = withStatements(before, statementsIn(answers[answers.length - 1]));
  const isFinal = values.accept || sameJson(before, statements);
  const examination = examine(statements);
  const { draft, isPlayable, problems, trials } = examination;
  if (problems.length > 0 && answers.length <= MOST_REPAIRS && !(isFinal && isPlayable)) {
    console.error(
      `Repair ${answers.length} of ${MOST_REPAIRS}. Add the reply to this prompt as a further file.`,
    );
    console.log(
      values['new-chat']
        ? promptText(repairPrompt(rules, statements, examination))
        : repairRequest(examination),
    );
    return NEEDS_REPAIR;
  }
  for (const { severity, path, message } of problems) console.log(`${severity} at ${path}: ${message}`);
  if (!trials) {
    console.error(`The game cannot be played after ${MOST_REPAIRS} repairs, and is not written.`);
    return 1;
  }

  for (const { title, lines } of summarizeRules(draft, []).sections)
    console.log(
      [`${title}:`, ...lines.map(({ term, text }) => `  ${term ? `${term}: ` : ''}${text}`)].join('\n'),
    );
  for (const { message } of compileGame(draft).approximations) console.log(`Approximated: ${message}`);
  const out = values.out ?? `${positionals[0].replace(/\.\w+$/, '')}.game.json`;
  writeFileSync(out, makeGameFile(draft));
  console.log(`\n${trials.opening}\n\n${trials.summary}\nThe game is written to ${out}.`);
  return 0;
}

try {
  process.exitCode = run();
} catch (error) {
  console.error(error instanceof AssistFailure ? `${error.title}. ${error.message}` : messageOf(error));
  process.exitCode = 1;
}
