import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { button, chooseFile, downloadedText, expectAccessible, importGame } from './helpers';

const stored = (name) => readFileSync(`tests/files/stored/v1/${name}`, 'utf8');
const RACE = JSON.parse(stored('game.json'));
const tab = (page, name) =>
  page.getByRole('navigation', { name: 'Screens of this game' }).getByRole('link', { name });
const toLibrary = (page) => page.getByRole('link', { name: 'Verb Forge library' }).click();
const ownGames = (page) =>
  page.getByRole('region', { name: 'Your games' }).getByRole('heading', { level: 3 });

async function freshProfile(browser) {
  return (await browser.newContext()).newPage();
}

test.describe('in and out', { tag: '@files' }, () => {
  test('a link opens in a fresh profile, where it can be verified and kept @long', async ({
    page,
    browser,
  }) => {
    await importGame(page, RACE);
    await tab(page, 'Share').click();
    await expect(page.getByText('The link leaves out 1 picture')).toBeVisible();
    const link = await page.getByLabel('Link', { exact: true }).inputValue();

    const other = await freshProfile(browser);
    await other.goto(link.slice(0, -40));
    await expect(other.getByRole('alert')).toContainText('This link was cut off');
    await other.goto(link);
    await other.getByRole('main').getByRole('link', { name: 'Verify' }).click();
    await expect(other.getByRole('row', { name: /Baseline beats Random/ })).toContainText(/\d% to /);
    await tab(other, 'Overview').click();
    await button(other, 'Keep a copy').click();
    await expect(other).toHaveURL(/games\/game_\w+$/);
    await toLibrary(other);
    await expect(ownGames(other)).toHaveText(['Race to twenty']);
    await other.context().close();
  });

  test('a backup ends the reminder, and restores elsewhere or beside newer work @long', async ({
    page,
    browser,
    baseURL,
  }) => {
    await page.goto('#/');
    await chooseFile(page, stored('backup.json'), 'backup.json');
    await page.getByRole('button', { name: 'Actions for Dominion' }).click();
    await page.getByRole('menuitem', { name: 'Duplicate' }).click();
    await expect(page).toHaveURL(/games\/game_/);
    await toLibrary(page);
    await expect(page.getByText('“Dominion copy” has never been exported')).toBeVisible();
    const backup = await downloadedText(page, () => button(page, 'Back up everything').click());
    await expect(page.getByText('Last backup: just now')).toBeVisible();

    const other = await freshProfile(browser);
    await other.goto(baseURL);
    await chooseFile(other, backup);
    await expect(other.getByText('Added 2 games, 1 version, 1 report, 1 picture.')).toBeVisible();
    await other.getByRole('link', { name: 'Race to twenty', exact: true }).click();
    expect(await downloadedText(other, () => button(other, 'Export').click())).toBe(stored('game.json'));
    await toLibrary(other);
    await chooseFile(other, { ...RACE, brief: 'Newer.' });
    await button(other, 'Replace').click();
    await expect(other.getByText('Newer.')).toBeVisible();
    await toLibrary(other);
    await chooseFile(other, backup);
    await expect(ownGames(other)).toHaveText([
      'Race to twenty',
      'Dominion copy',
      'Race to twenty (from backup)',
    ]);
    await other.context().close();
  });

  test('the gap report links each problem and approximation to its field', async ({ page }) => {
    const game = structuredClone(RACE);
    game.cards.stride.zone = 'nowhere';
    game.cards.leap.copies = { authored: { preset: 'no_such_preset' } };
    game.approximations = [{ path: 'trackers.points.start', message: 'No head start.' }];
    await importGame(page, game);
    await expect(page.getByText('This game is a draft with 2 errors')).toBeVisible();
    await expect(page.getByTitle('trackers.points.start')).toBeVisible();
    await page.getByRole('link', { name: 'Card Stride ›' }).click();
    await expect(page.locator('select:focus')).toHaveValue('nowhere');
  });

  test('a sheet becomes a game; importing it again shows the changes first, and is one undo step @long', async ({
    page,
  }) => {
    await page.goto('#/');
    await chooseFile(page, 'Titel;Stapel;Wert;Text\nAxt;3;2;Hieb\nBogen;4;1;Schuss\n', 'waffen.csv');
    await expect(page.getByRole('list', { name: 'Doubts' })).toContainText('Does “Stapel” give it?');
    await page.getByLabel('Stapel feeds').selectOption('Copies');
    await page.getByLabel('Wert feeds').selectOption('Gain that much Points');
    await expect(page.getByText('2 designs, 7 cards in all')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Create the game').click();

    await tab(page, 'Share').click();
    const exported = () => downloadedText(page, () => button(page, 'Export CSV').click());
    const before = await exported();
    expect(before).toContain('axt,Axt,3,Deck,,,,2,Hieb');
    await page.getByRole('link', { name: 'Import sheet' }).click();
    await page
      .getByLabel('Or paste cells')
      .fill('Titel\tStapel\tWert\tText\nAxt\t5\t2\tZwei Hiebe\nLangbogen\t4\t1\tSchuss');
    await button(page, 'Read the cells').click();
    await expect(page.getByRole('region', { name: 'Changed cards' })).toContainText(
      /Stapel:\s*3 → 5[^]*its abilities did not/,
    );
    await expect(button(page, 'Import the cards')).toBeDisabled();
    await page.getByRole('radio', { name: 'Renamed' }).check();
    await button(page, 'Import the cards').click();
    await expect(page.getByRole('list', { name: 'Cards to review' })).toHaveText('Axt');
    await tab(page, 'Share').click();
    expect(await exported()).toContain('bogen,Langbogen,4');
    await tab(page, 'Design').click();
    await page.getByRole('button', { name: /^Undo/ }).click();
    await tab(page, 'Share').click();
    expect(await exported()).toBe(before);
  });
});
