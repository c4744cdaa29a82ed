import { HAUL } from '../lab/haul';
import { expect, test } from './fixtures';
import { chooseFile, expectAccessible, holdRuns, importGame, skipReview } from './helpers';
import { button, clickOffers, log, prompt, startGame } from './table-helpers';

const link = (page, name) => page.getByRole('link', { name, exact: true }).first();

/** Axe finds nothing serious, and every chart can be read as a table. */
async function check(page, name) {
  await test.step(name, async () => {
    await expect(page.getByRole('main').getByRole('heading').first()).toBeAttached();
    await expect(page.getByRole('main').getByText('Loading')).toHaveCount(0);
    await expectAccessible(page);
    const withoutTable = await page
      // A sheet of paper in the print preview is a picture, but no chart.
      .locator('svg[role="img"]:not(.lucide, [aria-label^="Page "]), canvas')
      .evaluateAll((charts) =>
        charts
          .filter(
            (chart) =>
              !chart.closest('table') && !chart.closest('figure')?.querySelector('[aria-label^="Table: "]'),
          )
          .map((chart) => chart.outerHTML.slice(0, 200)),
      );
    expect(withoutTable).toEqual([]);
  });
}

/** Read from the page, so that a new screen is checked without being listed here. */
async function checkEach(page, navigation) {
  const links = page.getByRole('navigation', { name: navigation, exact: true }).getByRole('link');
  await links.first().waitFor();
  for (const item of await links.all()) {
    await item.click();
    await expect(item).toHaveAttribute('aria-current', 'page');
    await check(page, `${navigation}: ${await item.innerText()}`);
  }
}

async function tabTo(page, target, key = 'Tab') {
  await target.waitFor();
  for (let left = 80; left > 0; left--) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} does not reach ${target}`);
}

async function activate(page, target, key) {
  await tabTo(page, target, key);
  await page.keyboard.press('Enter');
}

test.describe('Access', { tag: '@files' }, () => {
  test(
    'no screen has a serious finding, light or dark, and charts have tables',
    { tag: '@long' },
    async ({ page }) => {
      test.slow();
      await page.goto('#/');
      await button(page, 'New game').click();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await importGame(page, HAUL);
      await check(page, 'Overview');

      await link(page, 'Design').click();
      await checkEach(page, 'Parts of the design');
      await link(page, 'Cards').click();
      await link(page, 'Edit Net').click();
      await check(page, 'Card editor');
      await link(page, 'Cards').click();
      await link(page, 'Grid').click();
      await check(page, 'Card grid');
      await link(page, 'Import sheet').click();
      await check(page, 'Import sheet');

      await link(page, 'Play').click();
      await check(page, 'New game');
      await startGame(page, ['Human', 'Random']);
      await check(page, 'Table');
      await clickOffers(page);
      await button(page, 'Table: Chance of winning, by turn').waitFor();
      await check(page, 'Result');
      await button(page, 'Table: Chance of winning, by turn').click();
      await expect(page.getByRole('row', { name: /^Start \d+% \d+%$/ })).toBeVisible();
      await page.keyboard.press('Escape');

      await link(page, 'Test').click();
      for (const tab of ['Verify', 'Probe']) {
        await link(page, tab).click();
        await (tab === 'Verify' ? skipReview(page) : button(page, 'Settings').click());
        await page.getByRole('spinbutton', { name: /^Games/ }).fill('24');
        await button(page, tab).click();
        await button(page, 'Download JSON').waitFor();
        await check(page, tab);
      }
      await link(page, 'Bots').click();
      await checkEach(page, 'Bots');
      await link(page, 'Improve').click();
      await checkEach(page, 'Improve screens');
      for (const tab of ['Share', 'Print', 'Manual', 'Verb Forge library']) {
        await link(page, tab).click();
        await check(page, tab);
      }
    },
  );

  test(
    'nor has any step from a sheet or a rulebook, a review or a hand-over',
    { tag: '@long' },
    async ({ page }) => {
      test.slow();
      await page.goto('#/rules');
      await check(page, 'From a rulebook');

      await page.goto('#/');
      await chooseFile(
        page,
        'Name,Copies,Cost,Text\nPenny,10,0,+1 Coin\nAxe,9,2,+3 Combat\nHut,2,2,Forage 2',
        'cards.csv',
      );
      for (const onward of [
        'Next: Rules',
        'Next: Where cards start',
        'Create the game',
        'Next: Still to build',
        'Play the game',
      ]) {
        const control = link(page, onward).or(button(page, onward));
        await control.waitFor();
        await check(page, `From a sheet, before ${onward}`);
        await control.click();
      }

      await page.goto('#/games/kuhn-poker/verify');
      await button(page, 'Settings').click();
      await page.getByRole('spinbutton', { name: 'Games per matchup' }).fill('10');
      await button(page, 'Verify').click();
      await page.waitForURL(/report_/, { timeout: 120_000 });
      await check(page, 'Review');

      await link(page, 'Play').click();
      await startGame(page, ['Human', 'Human']);
      await button(page, 'I am Player 1').waitFor();
      await check(page, 'Hand-over');
      await button(page, 'I am Player 1').click();
      await button(page, 'Designer').click();
      await button(page, 'Keep this as a test…').click();
      await page.getByRole('dialog', { name: 'Keep this as a test' }).waitFor();
      await expectAccessible(page);

      await page.goto('#/manual/from-a-spreadsheet');
      await check(page, 'The guide');
    },
  );

  test('the keyboard alone starts Verify from the library, and plays a turn @long', async ({ page }) => {
    await holdRuns(page);
    await page.goto('#/');
    await activate(page, link(page, 'Verify Starforge'));
    await expect(page.getByRole('main')).toBeFocused();
    await activate(page, button(page, 'Cancel'));
    await expect(button(page, 'Verify')).toBeFocused();

    await activate(page, link(page, 'Play'), 'Shift+Tab');
    await tabTo(page, page.getByRole('spinbutton', { name: 'Seed' }));
    await page.keyboard.type('5');
    await activate(page, button(page, 'Start the game'));
    await activate(page, page.getByRole('button', { name: /^Play: / }).first());
    await expect(log(page)).toContainText('You: Play');
    await activate(page, button(prompt(page), 'End turn'));
    await expect(log(page)).toContainText('Turn 2');
  });

  test('the keyboard alone edits a card @long', async ({ page }) => {
    await page.goto('#/');
    await activate(page, button(page, 'New game'));
    await activate(page, page.getByRole('button', { name: /^Simple/ }));
    await activate(page, link(page, 'Cards'));
    await activate(page, link(page, 'Edit Big card'));
    await tabTo(page, page.getByRole('textbox', { name: 'Name', exact: true }));
    await page.keyboard.type('Comet');

    // An arrow opens the list, and does not take its first choice.
    await tabTo(page, page.getByLabel('Add ability'));
    await page.keyboard.press('ArrowDown');
    await expect(page.locator('select:open')).toHaveCount(1);
    await expect(page.locator('[data-path="cards.big_card.abilities.1"]')).toHaveCount(0);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await activate(page, button(page, '+ Add effect').last());
    await page.keyboard.type('Draw cards');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('group', { name: 'Comet', exact: true })).toContainText('Draw a card.');
  });
});
