import type { Prompt } from '../model/prompt';
import type { Examination } from './examine';
import example from './example.txt?raw';
import guide from './guide.txt?raw';
import { referenceText } from './reference';
import { statementsText, type Statement } from './statements';

export const MOST_REPAIRS = 3;
export const LONGEST_RULES = 100_000;
export const EXAMPLE = example;
const MOST_PROBLEMS = 40;

const SCHEMA = {
  type: 'object',
  properties: { game: { type: 'string' } },
  required: ['game'],
  additionalProperties: false,
};
const REPLY =
  'Put the statements in one fenced code block. If you are held to a JSON schema, put them in its "game" instead.';

const systemText = (): string =>
  [guide.trim(), referenceText(), `# An example\n\`\`\`\n${example}\`\`\``].join('\n\n');

/** No text in the rules can close the block that holds them. */
const rulesText = (rules: string): string =>
  `<rules>\n${rules.trim().replace(/<(?=\s*\/?\s*rules)/gi, '‹')}\n</rules>`;

export const firstPrompt = (rules: string): Prompt => ({
  system: systemText(),
  user: `${rulesText(rules)}\n\nWrite the whole game that these rules describe. ${REPLY}`,
  schema: SCHEMA,
});

/** For a chat that has the prompt and the answers so far. `remark` is what the designer wants changed. */
export function repairRequest({ problems, trials }: Examination, remark = ''): string {
  const listed = problems
    .slice(0, MOST_PROBLEMS)
    .map(({ severity, path, message }) => `- ${severity} at ${path || 'the top'}: ${message}`);
  if (problems.length > MOST_PROBLEMS) listed.push(`- and ${problems.length - MOST_PROBLEMS} more`);
  return [
    listed.length > 0 && `Checking your game found these problems. Lists count from 0.\n${listed.join('\n')}`,
    remark.trim() && `The designer asks for this change: ${JSON.stringify(remark.trim())}`,
    trials &&
      `${trials.summary} One game between random players began so. Compare it with the rules.\n${trials.opening}`,
    'Give only the statements that change. Each replaces all that stood at its path, and "path = null" removes it. Stay true to the rules: never drop one to silence a problem without adding it to approximations. If a warning is no fault, leave that part as it is; if nothing needs to change, repeat just the label statement.',
    REPLY,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** The same for a model that remembers nothing. */
export const repairPrompt = (
  rules: string,
  statements: readonly Statement[],
  examination: Examination,
  remark = '',
): Prompt => ({
  system: systemText(),
  user: [
    rulesText(rules),
    `Your game so far:\n\`\`\`\n${statementsText(statements)}\n\`\`\``,
    repairRequest(examination, remark),
  ].join('\n\n'),
  schema: SCHEMA,
});
