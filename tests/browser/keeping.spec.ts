import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { button, chooseFile, downloadedText, importGame, link, pickFile, region, tab } from './helpers';
import { field, isSaved } from './studio';

const tag = '@files';
const stored = (name) => readFileSync(`tests/files/stored/v1/${name}`, 'utf8');
const RACE = JSON.parse(stored('game.json'));
const toLibrary = (page) => link(page, 'Verb Forge library').click();
const exported = async (page) => {
  await tab(page, 'Overview').click();
  return downloadedText(page, () => button(page, 'Export').click());
};

async function editCard(page, id, key, value) {
  await page.goto(page.url().replace(/(games\/\w+).*/, `$1/design/cards/edit/${id}`));
  await field(page, `cards.${id}.${key}`).type(value);
  await page.keyboard.press('Tab');
  await isSaved(page);
}

test(
  'pictures are small and kept where Safari’s limits apply, and a file of many imports @long',
  { tag },
  async ({ page }, testInfo) => {
    async function importText(text) {
      writeFileSync(testInfo.outputPath('game.json'), text);
      await pickFile(page, testInfo.outputPath('game.json'));
    }
    await page.addInitScript(() => {
      const { convertToBlob } = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.convertToBlob = function (options) {
        return convertToBlob.call(this, options.type === 'image/webp' ? {} : options);
      };
      for (const name of ['put', 'add']) {
        const write = IDBObjectStore.prototype[name];
        IDBObjectStore.prototype[name] = function (row, ...rest) {
          if (Object.values(row).some((value) => value instanceof Blob))
            throw new DOMException('', 'UnknownError');
          return write.call(this, row, ...rest);
        };
      }
    });
    const game = structuredClone(RACE);
    for (let number = 0; number < 110; number++) {
      game.cards[`card_${number}`] = { image: `hash${number}` };
      game.images[`hash${number}`] = `data:image/png;base64,${'A'.repeat(200_000)}`;
    }
    await page.goto('#/');
    await importText(JSON.stringify(game));
    await expect(tab(page, 'Overview')).toBeVisible();
    await page.goto(`${page.url()}/design/cards/edit/stride`);
    await field(page, 'cards.stride').press('Picture');
    const photo = await page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 100 } });
    await page
      .locator('input[accept^="image"]')
      .setInputFiles({ name: 'art.png', mimeType: 'image/png', buffer: photo });
    await expect(page.locator('image[href^="blob:"]').first()).toBeVisible();

    const text = await exported(page);
    const { cards, images } = JSON.parse(text);
    expect(text.length).toBeGreaterThan(20 * 2 ** 20);
    expect([Object.keys(images).length, images[cards.stride.image].slice(0, 15)]).toEqual([
      112,
      'data:image/jpeg',
    ]);
    await toLibrary(page);
    await importText(text);
    await button(page, 'Keep both').click();
    await expect(page.getByRole('heading', { name: 'Race to twenty 2' })).toBeVisible();
  },
);

test(
  'a backup restores its game whole, however its earlier copy was edited @long',
  { tag },
  async ({ page }) => {
    async function restoreAndEdit(label, account) {
      await chooseFile(page, stored('backup.json'), 'backup.json');
      await expect(page.getByText(account)).toBeVisible();
      await link(page, label).click();
      expect(JSON.parse(await exported(page)).cards).toEqual(RACE.cards);
      await editCard(page, 'leap', 'label', 'Bound');
      await toLibrary(page);
      await expect(page.getByText(/changes that are in no file/)).toBeVisible();
    }
    await page.goto('#/');
    await restoreAndEdit('Race to twenty', 'Added 1 game, 1 version, 1 report, 1 picture.');
    await restoreAndEdit('Race to twenty (from backup)', 'Added 1 game, 1 version, 1 report.');
    await restoreAndEdit('Race to twenty (from backup) 2', 'Added 1 game, 1 version, 1 report.');
  },
);

test(
  'a backup file is kept up to date, and says when it needs permission @long',
  { tag },
  async ({ page }) => {
    await page.addInitScript(() => {
      const handle = async () =>
        (await navigator.storage.getDirectory()).getFileHandle('kept.json', { create: true });
      window.showSaveFilePicker = handle;
      window.readKept = async () => (await (await handle()).getFile()).text().catch(() => '');
      let permission = sessionStorage.permission ?? 'granted';
      FileSystemHandle.prototype.queryPermission = async () => permission;
      FileSystemHandle.prototype.requestPermission = async () => (permission = 'granted');
    });
    const kept = () => page.evaluate(() => window.readKept());
    const reminder = page.getByRole('button', { name: /Some work is in this browser only/ });
    await importGame(page, RACE);
    await expect(reminder).toBeHidden();
    await editCard(page, 'leap', 'label', 'Bound');
    await expect(reminder).toBeVisible();
    await toLibrary(page);
    await button(page, 'Keep a backup file up to date…').click();
    await expect.poll(kept).toContain('"Bound"');
    await link(page, 'Race to twenty').click();
    await expect(tab(page, 'Overview')).toBeVisible();
    await editCard(page, 'leap', 'label', 'Vault');
    await expect.poll(kept).toContain('"Vault"');

    await page.evaluate(() => (sessionStorage.permission = 'prompt'));
    await page.reload();
    await editCard(page, 'leap', 'label', 'Hurdle');
    await toLibrary(page);
    await expect(page.getByText('“kept.json” is not being kept up to date')).toBeVisible();
    await button(page, 'Resume').click();
    await expect.poll(kept).toContain('"Hurdle"');
    await chooseFile(page, await kept(), 'kept.json');
    await expect(page.getByText('Your library already holds all that is in this backup.')).toBeVisible();
  },
);

test('importing a sheet again keeps what was tuned or built by hand', { tag }, async ({ page }) => {
  async function paste(cells) {
    await tab(page, 'Share').click();
    await link(page, 'Import sheet').click();
    await page.getByLabel('Or paste cells').fill(`Name\tCopies\tNotes\n${cells}`);
    await button(page, 'Read the cells').click();
  }
  const change = (card, name) =>
    region(page, 'Changed cards').getByRole('group', { name: card }).getByRole('checkbox', { name });
  await importGame(page, RACE);
  await paste('Axe\t2\told\nBow\t2\told');
  await button(page, 'Import the cards').click();
  await editCard(page, 'axe', 'copies', '5');
  await paste('Axe\t2\tnew\nBow\t3\tnew\nLeap\t9\t');
  await expect(change('Axe', /Copies: 5 → 2 Changed here/)).not.toBeChecked();
  await expect(change('Leap', /Copies.*Your own value/)).not.toBeChecked();
  await change('Bow', 'Notes').uncheck();
  await button(page, 'Import the cards').click();
  const { cards } = JSON.parse(await exported(page));
  expect(cards).toMatchObject({ axe: { copies: 5, notes: 'new' }, bow: { copies: 3, notes: 'old' } });
  expect(cards.leap).toEqual(RACE.cards.leap);
  await page.reload();
  await tab(page, 'Design').click();
  await button(page, 'Undo').click();
  expect(JSON.parse(await exported(page)).cards).toMatchObject({
    axe: { copies: 5, notes: 'old' },
    bow: { copies: 2 },
  });
});
