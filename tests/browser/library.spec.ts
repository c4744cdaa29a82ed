import { expect, test } from './fixtures';
import { chooseFile, downloadedText, importGame, shippedGame } from './helpers';

const mine = (changes = {}) => ({ ...shippedGame('starforge'), label: 'Mine', ...changes });
const ownGames = (page) =>
  page.getByRole('region', { name: 'Your games' }).getByRole('heading', { level: 3 });
const title = (page) => page.getByRole('heading', { level: 1 });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function fromMenu(page, game, item) {
  await press(page, `Actions for ${game}`);
  await page.getByRole('menuitem', { name: item }).click();
}

test.describe('the library', { tag: '@files' }, () => {
  test('a duplicate survives a reload, and a delete can be undone', async ({ page }) => {
    await page.goto('#/');
    await fromMenu(page, 'Dominion', 'Duplicate');
    await expect(title(page)).toHaveText('Dominion copy');
    await page.goBack();
    await page.reload();
    await fromMenu(page, 'Dominion copy', 'Delete');
    await expect(ownGames(page)).toHaveCount(0);
    await press(page, 'Undo');
    await page.getByRole('link', { name: 'Dominion copy', exact: true }).click();
    await expect(page.getByRole('group', { name: 'Smithy' })).toContainText(/Cost\s*4/);
  });

  test('an exported game imports, and exports again the same', async ({ page }) => {
    await page.goto('#/');
    const exported = await downloadedText(page, () => fromMenu(page, 'Starforge', 'Export'));
    await importGame(page, exported);
    expect(await downloadedText(page, () => press(page, 'Export'))).toBe(exported);
  });

  test('a game arrives by drop, by paste, and through the text box @long', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const text = (label) => JSON.stringify(mine({ label }));
    const arrives = async (label) => {
      await expect(title(page)).toHaveText(label);
      await page.goBack();
      await expect(title(page)).toHaveText('Library');
    };
    await page.goto('#/');
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], 'dropped.json'));
      return transfer;
    }, text('Dropped'));
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await arrives('Dropped');

    await page.evaluate((content) => navigator.clipboard.writeText(content), text('Pasted'));
    await page.keyboard.press('ControlOrMeta+V');
    await arrives('Pasted');

    await press(page, 'Import');
    await page.getByLabel('Or paste its text').fill(text('Typed'));
    await press(page, 'Import the text');
    await arrives('Typed');
    await expect(ownGames(page)).toHaveText(['Typed', 'Pasted', 'Dropped']);
  });

  test('a truncated or foreign file is refused by place and cause', async ({ page }) => {
    await importGame(page, mine());
    await page.goBack();
    const refusals = [
      ['cut.json', JSON.stringify(mine(), null, 2).slice(0, 4000), /Line \d+, column \d+: .*cut off/],
      ['package.json', '{"name": "left-pad"}', /not a Verb Forge game/],
      ['cards.json', 'name,cost\nAce,3\n', /looks like a table/],
    ];
    for (const [name, content, cause] of refusals) {
      await chooseFile(page, content, name);
      await expect(page.getByRole('alert')).toContainText(`“${name}” was not imported`);
      await expect(page.getByRole('alert')).toContainText(cause);
    }
    await page.reload();
    await expect(ownGames(page)).toHaveText(['Mine']);
  });

  test('import asks before it overwrites', async ({ page }) => {
    await importGame(page, mine({ brief: 'The first.' }));
    await page.goBack();
    await chooseFile(page, mine({ brief: 'Cancelled.' }));
    await press(page, 'Cancel');
    await chooseFile(page, mine({ brief: 'The second.' }));
    await press(page, 'Keep both');
    await expect(title(page)).toHaveText('Mine 2');
    await page.goBack();
    await expect(ownGames(page)).toHaveText(['Mine 2', 'Mine']);

    await chooseFile(page, mine({ brief: 'The third.' }));
    await press(page, 'Replace');
    await expect(page.getByRole('region', { name: 'About this game' })).toContainText('The third.');
    await press(page, 'Undo');
    await expect(page.getByRole('region', { name: 'About this game' })).toContainText('The first.');
  });

  test('a game with errors opens as a draft, with its problems listed', async ({ page }) => {
    const game = mine();
    game.cards.stray = { label: 'Stray', zone: 'nowhere' };
    await importGame(page, game);
    await expect(page.getByText('This game is a draft with 1 error')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Problems' })).toContainText(/nowhere[^]*Card Stray ›/);
    await page.getByRole('searchbox').fill('stray');
    await expect(page.getByRole('region', { name: 'Cards' }).getByRole('listitem')).toHaveText([/Stray/]);
  });

  test('labels stay text', async ({ page }) => {
    const label = '<b>x</b> __proto__ 🂡 שלום';
    const game = mine({ label, brief: label });
    Object.values(game.cards)[0].label = label;
    await importGame(page, game);
    await expect(title(page)).toHaveText(label);
    await expect(page.getByRole('group', { name: label })).toContainText(label);
    await page.goBack();
    await expect(ownGames(page)).toHaveText([label]);
  });

  test('without a database it says so, and included games still open', async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
    await page.goto('#/');
    await expect(page.getByRole('alert')).toContainText('storage cannot be used');
    await page.getByRole('link', { name: 'Dominion', exact: true }).click();
    await expect(page.getByRole('group', { name: 'Smithy' })).toBeVisible();
  });
});
