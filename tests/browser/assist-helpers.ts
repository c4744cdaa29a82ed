import { readFileSync } from 'node:fs';
import { MOCK_KEY, startMock } from '../assist/mock-endpoint';
import { expect, test as base } from './fixtures';
import { importGame } from './helpers';

export const starter = (id, changes = {}) => ({
  ...JSON.parse(readFileSync(`presets/starters/${id}.json`, 'utf8')),
  ...changes,
});

/** `mock` is the only endpoint: a request to anywhere but it and the app fails the test. */
export const test = base.extend({
  mock: async ({ context, baseURL }, use) => {
    const mock = await startMock();
    const allowed = [baseURL, mock.addressOf('openai')].map((url) => new URL(url).origin);
    const strays = [];
    context.on(
      'request',
      (request) => allowed.includes(new URL(request.url()).origin) || strays.push(request.url()),
    );
    await use(mock);
    await mock.close();
    expect(strays).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const verbRows = (page) => page.getByRole('list', { name: 'Verbs' }).locator('> li');

export async function openStudio(page, game, screen) {
  await importGame(page, game);
  await page.goto(`${page.url().replace(/\/$/, '')}/design/${screen}`);
}

export async function openAssist(page, name) {
  await button(page, new RegExp(`^${name}`)).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('radiogroup', { name: 'Source' })).toBeVisible();
  return dialog;
}

/** The address is set, and seen to be set, before there is a key or a model to call with. */
export async function pointAtMock(dialog, mock, api, key = MOCK_KEY) {
  await dialog.getByLabel('Your own model').check();
  await dialog.getByLabel('Provider').selectOption(api);
  await dialog.getByLabel('Address').fill(mock.addressOf(api));
  await expect(dialog.getByText(`To ${mock.addressOf(api)}, and nowhere else`)).toBeVisible();
  await dialog.getByLabel('API key').fill(key);
  await dialog.getByLabel('Model', { exact: true }).fill('mock-large');
}

export const send = (dialog) => button(dialog, /^Send to 127\.0\.0\.1/).click();
