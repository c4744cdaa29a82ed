import { gameAnswer, GOOD_ANSWER, MOCK_KEY, NEVER, setting, verb } from '../assist/mock-endpoint';
import { button, openAssist, openStudio, pointAtMock, send, starter, test, verbRows } from './assist-helpers';
import { expect } from './fixtures';
import { downloadedText, expectAccessible } from './helpers';

const tag = '@assist';
const GAME = starter('deck-builder', { action_definitions: {} });

async function start(page, mock, api, key) {
  await openStudio(page, GAME, 'verbs');
  const dialog = await openAssist(page, 'AI setup');
  await pointAtMock(dialog, mock, api, key);
  return dialog;
}

const openSettings = (dialog) => dialog.getByText('Model settings').click();

const FAILURES = [
  [
    { status: 429, error: 'Slow down', headers: { 'retry-after': '90' } },
    /Too many requests.*Try again in 90 seconds/,
  ],
  [{ status: 200, error: 'Upstream died' }, /The endpoint failed while answering.*Upstream died/],
  [{ text: '{"verbs": [', stop: 'cut' }, /The answer was cut off/],
  [{ text: 'I cannot help.', stop: 'refused' }, /The model declined to answer.*I cannot help/],
  [{ text: 'Nice game.' }, /The answer holds no JSON/],
  [{ answer: GOOD_ANSWER, noCors: true }, /No connection to 127.0.0.1/],
];

for (const api of ['anthropic', 'openai']) {
  test(`${api}: a model is chosen, tested and asked`, { tag }, async ({ page, mock }) => {
    const dialog = await start(page, mock, api);
    expect(mock.calls).toEqual([]);
    await button(dialog, 'List models').click();
    await dialog.getByLabel('Listed models').selectOption('mock-small');
    mock.replies.push({ answer: { ok: true } });
    await button(dialog, 'Test connection').click();
    await expect(dialog.getByText('mock-small answers, and follows a schema.')).toBeVisible();
    expect(mock.calls.map(({ text }) => text).join()).not.toContain('market');

    await dialog.getByText('Show the exact text').click();
    const shown = await dialog.getByLabel('The prompt').inputValue();
    const busy = { status: 429, error: 'Slow down', headers: { 'retry-after': '0' } };
    mock.replies.push(busy, { text: `Certainly!\n${JSON.stringify(GOOD_ANSWER)}\nAnything else?` });
    await send(dialog);
    await expect(dialog.getByRole('article', { name: 'play (verb)' })).toContainText('Cards are held there.');
    const { system, messages } = mock.calls.at(-1).body;
    expect([system ?? [], messages.map(({ content }) => content)].flat().join('\n\n')).toBe(shown);
    await button(dialog, 'Accept 4 of 4').click();
    await expect(verbRows(page)).toHaveCount(4);
  });

  test(
    `${api}: each failure has its own message, and leaves the game alone @long`,
    { tag },
    async ({ page, mock }) => {
      const dialog = await start(page, mock, api, 'a-wrong-key-123');
      const alert = dialog.getByRole('alert');
      await send(dialog);
      await expect(alert).toContainText(/The key was not accepted.*Incorrect API key: \[your key\]/);
      await openSettings(dialog);
      await dialog.getByLabel('API key').fill(MOCK_KEY);
      for (const [reply, message] of FAILURES) {
        mock.replies.push(reply);
        await send(dialog);
        await expect(alert).toContainText(message);
      }

      mock.replies.push({
        answer: gameAnswer([verb('warp', 'teleport'), verb('buy', 'buy', [setting('from', 'bazaar')])]),
      });
      await send(dialog);
      await expect(dialog.getByRole('article', { name: 'warp' })).toContainText(
        'There is no verb preset "teleport"',
      );
      await expect(dialog.getByRole('article', { name: 'buy' })).toContainText('There is no zone "bazaar"');
      await expect(button(dialog, 'Accept 0 of 2')).toBeDisabled();

      await openSettings(dialog);
      await dialog.getByLabel('Give up after').fill('1');
      mock.replies.push({ after: NEVER });
      await send(dialog);
      await expect(alert).toContainText(/The model took too long.*for 1 second/);
      await openSettings(dialog);
      await dialog.getByLabel('Give up after').fill('60');
      await mock.close();
      await send(dialog);
      await expect(alert).toContainText(/No connection to 127.0.0.1.*its server is not running/);

      await button(dialog, 'Done').click();
      await expect(verbRows(page)).toHaveCount(0);
      await expect(button(page, /^Undo/)).toBeDisabled();
    },
  );
}

test('a call can be cancelled, or go on while the game changes @long', { tag }, async ({ page, mock }) => {
  const dialog = await start(page, mock, 'openai');
  await expectAccessible(page);
  mock.replies.push({ after: NEVER });
  await send(dialog);
  await expect.poll(() => mock.calls.length).toBe(1);
  await button(dialog, 'Cancel').click();
  await expect.poll(() => mock.calls[0].isAborted).toBe(true);
  await expect(dialog.getByRole('alert')).toHaveCount(0);

  let finish;
  mock.replies.push({ answer: GOOD_ANSWER, after: new Promise((resolve) => (finish = resolve)) });
  await send(dialog);
  await button(dialog, 'Go on in the background').click();
  await button(page, 'Add verb').click();
  await page.getByRole('dialog').getByText('Play a card', { exact: true }).click();
  await expect(verbRows(page)).toHaveCount(1);
  finish();
  await button(page, 'AI setup ready to review').click();
  await expect(dialog).toContainText('The game has changed since you asked');
  await expect(dialog.getByRole('article', { name: 'play (verb)' })).toContainText(
    'You have edited this since',
  );
  await button(dialog, 'Accept 3 of 4').click();
  await expect(verbRows(page)).toHaveCount(4);
});

test(
  'a key is kept only on request, for its own address, and no game sets an endpoint',
  { tag },
  async ({ page, mock }) => {
    const stored = () => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
    const planted = { provider: 'other', address: `${mock.addressOf('openai')}/planted`, source: 'model' };
    await openStudio(page, { ...GAME, assist: planted, endpoint: planted }, 'verbs');
    const dialog = await openAssist(page, 'AI setup');
    await expect(dialog.getByLabel('Built-in suggestions')).toBeChecked();
    await pointAtMock(dialog, mock, 'openai');
    const key = dialog.getByLabel('API key');
    expect(await stored()).not.toMatch(new RegExp(`${MOCK_KEY}|planted`));

    await dialog.getByLabel('Address').fill(mock.addressOf('anthropic'));
    await expect(key).toHaveValue('');
    await expect(button(dialog, /^Send to/)).toBeDisabled();
    await dialog.getByLabel('Address').fill(mock.addressOf('openai'));
    await dialog.getByLabel('Remember it').check();
    await page.reload();
    await openAssist(page, 'AI setup');
    await openSettings(dialog);
    await expect(key).toHaveValue(MOCK_KEY);
    expect(mock.calls).toEqual([]);

    mock.replies.push({ answer: gameAnswer([verb('done', 'end_turn', [], { label: `Echo ${MOCK_KEY}` })]) });
    await send(dialog);
    await button(dialog, 'Accept 1 of 1').click();
    // Exports, links and backups are all made from the database.
    await expect.poll(() => page.evaluate(dumpDatabases)).toContain('Echo [your key]');
    expect(await page.evaluate(dumpDatabases)).not.toMatch(new RegExp(`${MOCK_KEY}|mock-large`));

    await page.goto('#/');
    const backup = await downloadedText(page, () => button(page, 'Back up everything').click());
    expect(backup).toContain('Echo [your key]');
    expect(backup).not.toMatch(new RegExp(`${MOCK_KEY}|mock-large`));
    await page.goBack();

    await openAssist(page, 'AI setup');
    await openSettings(dialog);
    await button(dialog, 'Forget all keys').click();
    await expect(key).toHaveValue('');
    expect(await stored()).not.toContain(MOCK_KEY);
  },
);

async function dumpDatabases() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const rows = [];
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const table of database.objectStoreNames)
      rows.push(await done(database.transaction(table).objectStore(table).getAll()));
    database.close();
  }
  return JSON.stringify(rows);
}
