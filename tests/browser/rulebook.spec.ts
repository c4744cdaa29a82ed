import { readFileSync } from 'node:fs';
import { button, pointAtMock, send, test } from './assist-helpers';
import { expect } from './fixtures';
import { expectAccessible } from './helpers';

const [RULES, ANSWER] = ['rules', 'answer'].map((part) =>
  readFileSync(`tests/assist/rulebooks/briscola.${part}.txt`, 'utf8'),
);
const FAULTY = ANSWER.replace('sum(points, won)', 'sum(points, wonn)');

async function start(page) {
  await page.goto('#/');
  await page.getByRole('link', { name: 'From a rulebook' }).click();
  await page.getByLabel('The rules, or a description').fill(RULES);
}

async function paste(page, answer) {
  await page.getByLabel('Paste the model’s whole answer').fill(answer);
  await button(page, 'Read the answer').click();
}

test(
  'a pasted game is repaired, reviewed, and stored only when accepted @long',
  { tag: '@assist' },
  async ({ page }) => {
    await start(page);
    await paste(page, FAULTY);
    await expect(page.getByRole('alert')).toContainText(/cannot be played yet.*Scoring: .*wonn/);
    await expect(page.getByRole('heading', { name: 'Repair 1 of 3' })).toBeVisible();
    await page.getByText('Show the exact text').click();
    await expect(page.getByLabel('The prompt')).toHaveValue(/error at scoring.score/);

    await paste(page, 'scoring = {score: sum(points, won)}');
    await expect(page.getByText('30 of 30 trial games reached an ending')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Where it departs' })).toContainText('who leads first');
    await expect(page.getByRole('region', { name: 'The game as it is built' })).toContainText(
      'need not follow suit',
    );
    await expectAccessible(page);

    await page.goBack();
    await expect(page.getByText('Your own games will be here')).toBeVisible();
    await page.goForward();
    await button(page, 'Create the game').click();
    await expect(page.getByText('40 card designs')).toBeVisible();
    await expect(page.getByText('who leads first')).toBeVisible();
  },
);

test(
  'a model gets three repairs, and more only when asked',
  { tag: ['@assist', '@long'] },
  async ({ page, mock }) => {
    await start(page);
    await pointAtMock(page, mock, 'anthropic');
    const repairs = [1, 2, 3].map((n) => `scoring = {score: nothing_${n}}`);
    mock.replies.push(...[FAULTY, ...repairs].map((game) => ({ answer: { game } })));
    await send(page);
    await expect(page.getByText('All 3 repairs are used.')).toBeVisible();
    expect(mock.calls).toHaveLength(4);
    expect(mock.calls[3].text).toContain('nothing_2');

    await button(page, 'Ask for a change').click();
    await page.getByLabel('What should change?').fill('Score the points won.');
    mock.replies.push(
      { status: 400, error: 'Not now' },
      { answer: { game: 'scoring = {score: sum(points, won)}' } },
    );
    await send(page);
    await expect(page.getByText('Not now')).toBeVisible();
    await send(page);
    await expect(button(page, 'Create the game')).toBeEnabled();
    expect(mock.calls.at(-1).text).toContain('Score the points won.');
    await button(page, 'Undo the last answer').click();
    await expect(button(page, 'Keep it as an unfinished draft')).toBeVisible();
  },
);
