import { hiddenWorth } from '../bots/games';
import { edited, HAUL } from '../lab/haul';
import { expect, test } from './fixtures';
import { button, chooseFile, chooseSetting, downloadedText, importGame, link, region, tab } from './helpers';
import { goTo, isSaved } from './studio';

const number = (scope, name) => scope.getByRole('spinbutton', { name, exact: true });
const choice = (scope, name) => scope.getByRole('combobox', { name, exact: true });
const brief = (page) => page.getByLabel('Brief');
const toastUndo = (page) => button(region(page, 'Notifications'), 'Undo');
const undo = (page) => button(page.getByRole('main'), 'Undo').first();
/** More than any machine plays while a test runs. */
const ENDLESS = '10000000';

async function open(page, place) {
  await page.goto(page.url().replace(/(#\/games\/\w+).*/, `$1/${place}`));
}

async function exported(page) {
  await page
    .getByRole('banner')
    .getByRole('button', { name: /^Actions for/ })
    .click();
  return JSON.parse(await downloadedText(page, () => page.getByRole('menuitem', { name: 'Export' }).click()));
}

async function reloadPastWarning(page) {
  const warning = page.waitForEvent('dialog');
  const reloaded = page.reload();
  expect((await warning).type()).toBe('beforeunload');
  await (await warning).accept();
  await reloaded;
}

test.describe('Work is kept', { tag: '@studio' }, () => {
  test('in versions, and in an undo history that outlasts a reload', async ({ page }) => {
    await page.goto('#/');
    await button(page, 'New game').first().dblclick();
    await page.getByRole('dialog').getByLabel('Name').fill('Haul');
    await page.getByRole('button', { name: /^Simple/ }).dblclick();
    await brief(page).fill('First');
    await goTo(page, 'Versions');
    await button(page, 'Save version').dblclick({ delay: 60 });
    await button(page, 'Rename Version 1').click();
    await page.getByRole('dialog').getByLabel('Version name').fill('Playtest');
    await button(page, 'Rename').click();
    const saved = page.getByRole('list', { name: 'Saved versions' }).getByRole('heading');
    await expect(saved).toHaveText(['Playtest']);
    await button(page, 'Delete Playtest').click();
    await expect(saved).toHaveCount(0);
    await page.reload();
    await page.getByText('Recently deleted (1)').click();
    await button(page, 'Bring back').click();

    await open(page, 'design');
    await brief(page).fill('Second');
    await goTo(page, 'Versions');
    await button(page, 'Restore').click();
    await expect(toastUndo(page)).toBeVisible();
    await isSaved(page);

    await page.goto('#/');
    await expect(page.getByRole('link', { name: /^Haul/ })).toHaveCount(1);
    await chooseFile(page, { ...HAUL, brief: 'From a file' });
    await page.getByRole('button', { name: /^Replace/ }).click();
    await tab(page, 'Design').click();
    await expect(brief(page)).toHaveValue('From a file');
    await brief(page).fill('Last');
    await expect(toastUndo(page)).toHaveCount(0);
    await page.reload();
    for (const text of ['From a file', 'First', 'Second']) {
      await undo(page).click();
      await expect(brief(page)).toHaveValue(text);
    }
    await page.reload();
    await button(page, 'Redo').click();
    await expect(brief(page)).toHaveValue('First');
  });

  test('when an experiment is reverted @long', async ({ page }) => {
    async function experiment(part, value) {
      await link(page, 'New experiment').click();
      await choice(page, 'Part of the game').selectOption(part);
      await number(page, 'New value').fill(value);
      await page.getByRole('textbox', { name: 'Hypothesis' }).fill('It matters');
      await number(page, 'At least').fill('1');
      await page.getByText('How it is measured').click();
      await number(page, 'Games').fill('4');
      await button(page, 'Lock and run').dblclick();
      await button(page, 'Adopt').click();
    }
    const costs = ({ cards }) => [cards.net.attributes.cost, cards.boat.attributes.cost];
    await importGame(page, HAUL);
    await open(page, 'lab/experiments');
    await experiment('Card: Net', '5');
    await experiment('Card: Boat', '7');
    await experiment('Card: Boat', '8');
    await tab(page, 'Design').click();
    await brief(page).fill('Written later');
    await open(page, 'lab/experiments');

    await button(region(page, 'Experiment 1'), 'Revert').click();
    await expect(region(page, 'Experiment 2')).toContainText('Adopted');
    const game = await exported(page);
    expect([...costs(game), game.brief]).toEqual([3, 8, 'Written later']);
    await expect(toastUndo(page)).toBeVisible();
    await page.getByLabel('Notes on experiment 1').fill('Too dear');
    await button(region(page, 'Experiment 2'), 'Revert').click();
    await expect(page.getByRole('dialog')).toContainText(
      'Card: Boat › Cost Before the experiment: 9. In it: 7. Now: 8.',
    );
    await expect(page.getByText('Experiment 1 was reverted')).toBeHidden();
    await button(page, 'Put these back too').click();
    expect(costs(await exported(page))).toEqual([3, 9]);
    await page.reload();
    await undo(page).click();
    await expect(region(page, 'Experiment 2')).toContainText('Adopted');
    expect(costs(await exported(page))).toEqual([3, 8]);
  });

  test('when an included game becomes a copy in the middle of a run @long', async ({ page }) => {
    await page.goto('#/games/starforge/lab/goals');
    await chooseSetting(page, 'Bot', 'Baseline');
    await number(page, 'Games').fill('2');
    await button(page, 'Check goals').click();
    await expect(page).toHaveURL(/report_/);
    const earlier = page.url();
    await open(page, 'probe');
    await number(page, 'Games').fill(ENDLESS);
    await button(page, 'Probe').click();
    await expect(page.getByText(/^[1-9][\d,]* of [\d,]+ games/)).toBeVisible({ timeout: 30_000 });

    await page.goto(earlier);
    const outdated = page.getByText('This result is out of date');
    await expect(button(page, 'Download JSON')).toBeVisible();
    await expect(outdated).toBeHidden();
    await number(page.getByRole('group', { name: 'Goal 1' }), 'At most').fill('6');
    await expect(page).toHaveURL(/game_\w+\/lab\/goals\/report_/);
    await expect(outdated).toBeVisible();
    await tab(page, 'Probe').click();
    await expect(number(page, 'Games')).toHaveValue(ENDLESS);
    const warning = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    await (await warning).dismiss();
    await button(page, 'Cancel').click();
    await expect(page).toHaveURL(/game_\w+\/probe\/report_/);
  });

  test('in the lab’s forms', async ({ page }) => {
    await importGame(page, edited({ 'bots.strategies.mine': { label: 'Mine', rules: [] } }));
    await open(page, 'lab/sweep');
    await choice(page, 'Part of the game').selectOption('Card: Boat');
    await number(page, 'To').fill('14');
    await open(page, 'lab/experiments/new');
    await page.getByRole('textbox', { name: 'Hypothesis' }).fill('Half a thought');
    await button(page, 'Add a threshold').dblclick();
    await open(page, 'bots/round-robin');
    await page.getByRole('checkbox', { name: 'Mine' }).uncheck();
    await number(page, 'Games per pairing').fill('30');
    await button(page, 'Settings').click();
    await button(page, 'Add to the field').click();

    await page.reload();
    await expect(page.getByRole('checkbox', { name: 'Mine' })).not.toBeChecked();
    await expect(page.getByRole('checkbox', { name: / without / })).toBeChecked();
    await expect(number(page, 'Games per pairing')).toHaveValue('30');
    await open(page, 'lab/sweep');
    await expect(choice(page, 'Part of the game')).toHaveValue('Card: Boat');
    await expect(number(page, 'To')).toHaveValue('14');
    await open(page, 'lab/experiments/new');
    await expect(page.getByRole('textbox', { name: 'Hypothesis' })).toHaveValue('Half a thought');
    await expect(page.getByRole('group', { name: /^Threshold/ })).toHaveCount(2);
  });

  test('when training is cut off, or gives a worse bot @long', async ({ page }) => {
    const trainedBot = async () => (await exported(page)).bots.strategies?.trained;
    await importGame(page, hiddenWorth());
    await tab(page, 'Bots').click();
    await number(page, 'Games').fill('40000');
    // Once the bot is good, the workers get no more jobs, so the run cannot end before the reload.
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (...message) {
        if (!/Wins (9\d|100)%/.test(document.body.textContent)) postMessage.apply(this, message);
      };
    });
    await button(page, 'Train').click();
    await expect(page.getByRole('heading', { name: /Wins 9\d%|Wins 100%/ })).toBeVisible({ timeout: 30_000 });
    await reloadPastWarning(page);
    const notice = await page.getByText(/Training was cut off after [\d,]+ of 40,000 games/).textContent();
    const cutOffAt = Number(/[\d,]+/.exec(notice)[0].replaceAll(',', ''));
    // The page stops the run by itself at its first report, which no machine can outrun.
    const resumedAt = page.evaluate(
      () =>
        new Promise((resolve) => {
          new MutationObserver((_, observer) => {
            const played = document.querySelector('progress')?.value;
            if (!played) return;
            observer.disconnect();
            document.querySelector('button[type=submit]').click();
            resolve(played);
          }).observe(document.body, { subtree: true, childList: true, attributes: true });
        }),
    );
    await button(page, 'Resume training').click();
    expect(await resumedAt).toBeGreaterThanOrEqual(cutOffAt);
    await expect(button(page, 'Download JSON')).toBeVisible();
    const good = await trainedBot();

    await choice(page, 'Start from').selectOption('Nothing');
    await number(page, 'Games').fill('4');
    await button(page, 'Train').click();
    await expect(page.getByText('The new bot is worse than the present one')).toBeVisible({
      timeout: 30_000,
    });
    await page.reload();
    expect(await trainedBot()).toEqual(good);
    await button(page, 'Use the new bot').click();
    expect(await trainedBot()).not.toEqual(good);
    await page.reload();
    await undo(page).click();
    expect(await trainedBot()).toEqual(good);
  });
});
