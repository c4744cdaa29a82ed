import { edited, HAUL, relabelled } from '../lab/haul';
import { expect, test } from './fixtures';
import {
  button,
  chooseSetting,
  downloadedText,
  expectAccessible,
  importGame,
  link,
  region,
  tab,
} from './helpers';

const number = (page, name) => page.getByRole('spinbutton', { name });

async function chooseGame(page, side, game) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, `${side}: a file`).click();
  await (
    await chooser
  ).setFiles({ name: 'other.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(game)) });
  await expect(page.getByRole('combobox', { name: side })).toHaveValue('file');
}

test.describe('The lab', { tag: '@lab' }, () => {
  test.beforeEach(({ page }) => importGame(page, HAUL));

  test('two clicks compare the game without a verb, and its games can be watched @long', async ({ page }) => {
    const home = page.url();
    await page.goto(`${home}/lab/diff`);
    await chooseSetting(page, 'Bots', 'The whole ladder');
    await page.goto(`${home}/design/verbs`);
    await page.getByRole('button', { name: 'Actions for Buy' }).click();
    await page.getByRole('menuitem', { name: 'Compare without it' }).click();
    await expect(page.getByText('The verb Buy is switched off.')).toBeVisible();
    await expect(page).toHaveURL(/lab\/diff\/report_\w+$/);
    await page.reload();
    await expect(page.getByRole('row', { name: /Buy, per game/ })).toContainText('down');
    await expectAccessible(page);
    await page
      .getByRole('button', { name: /^After: .* turns$/ })
      .first()
      .click();
    await expect(page.getByText(/Without Buy, seed/)).toBeVisible();
  });

  test('a file plays identically, and a change to rules and bots is no experiment', async ({ page }) => {
    await link(page, 'Improve').click();
    await link(page, 'Compare').click();
    await chooseSetting(page, 'Bots', 'The whole ladder');
    await number(page, 'Games').fill('40');
    await chooseGame(
      page,
      'After',
      relabelled(edited({ 'cards.boat.attributes.cost': 10, 'bots.gain_first': false })),
    );
    await button(page, 'Compare').click();
    await expect(region(page, 'Identical play')).toContainText('Never exercised');
    await button(page, 'Make this an experiment').click();
    await expect(page.getByRole('alert')).toContainText(
      'both the rules (cards.boat.attributes.cost) and the bots',
    );
    await expect(button(page, 'Lock and run')).toBeDisabled();
  });

  test('a sweep leads to a locked experiment, which Revert undoes @long', async ({ page }) => {
    await link(page, 'Improve').click();
    await link(page, 'Sweep').click();
    await page.getByRole('combobox', { name: 'Part of the game' }).selectOption('Card: Net');
    await chooseSetting(page, 'Bots', 'Baseline');
    await button(page, 'Sweep').click();
    await button(page, 'Download JSON').waitFor();
    await expect(page.getByRole('img', { name: 'Net taken, per game' })).toBeVisible();
    await expectAccessible(page);

    await button(page, 'Try 5').click();
    await page.getByRole('textbox', { name: 'Hypothesis' }).fill('Nobody can afford a dearer Net');
    await button(page, 'Lock and run').click();
    await expect(page.getByRole('alert')).toContainText('needs a least or a greatest value');
    await number(page, 'At most').fill('0.5');
    await button(page, 'Lock and run').click();
    const entry = region(page, 'Experiment 1');
    await expect(entry).toContainText('Net taken, per game must be at most 0.5. It was 0.00.');
    await expect(entry.getByRole('spinbutton')).toHaveCount(0);
    await expectAccessible(page);

    const expectCost = async (cost) => {
      await link(page, 'Sweep').click();
      await page.getByRole('combobox', { name: 'Part of the game' }).selectOption('Card: Net');
      await expect(page.getByRole('combobox', { name: 'Number' })).toContainText(`Cost (now ${cost})`);
      await link(page, 'Experiments').click();
    };
    await expectCost(5);
    await button(page, 'Revert').click();
    await expect(entry).toContainText('Reverted');
    await page.reload();
    await expectCost(3);
    await button(page, 'Run again').click();
    await expect(entry).toContainText('The figures match the log');
  });

  test('an experiment that is cancelled stays locked, with no figures @long', async ({ page }) => {
    await link(page, 'Improve').click();
    await link(page, 'Experiments').click();
    await link(page, 'New experiment').click();
    await number(page, 'New value').fill('9');
    await page.getByRole('textbox', { name: 'Hypothesis' }).fill('Boats get bought');
    await number(page, 'At least').fill('2');
    await page.getByText('How it is measured').click();
    await number(page, 'Games').fill('10000000');
    await button(page, 'Lock and run').click();
    await expect(region(page, 'Experiment 1').getByText(/ of [\d,]+ games/)).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(region(page, 'Experiment 1')).toContainText('Not run');
    await expect(region(page, 'Experiment 1')).toContainText('Turns for each player must be at least 2.');
  });

  test('goals are kept, and checked at every player count @long', async ({ page }) => {
    await link(page, 'Improve').click();
    await link(page, 'Goals').click();
    const first = page.getByRole('group', { name: 'Goal 1' });
    await first.getByRole('combobox', { name: 'Goal' }).selectOption('Turns in all');
    await number(first, 'At most').fill('10');
    await chooseSetting(page, 'Bot', 'Baseline');
    await button(page, 'Check goals').click();
    await button(page, 'Download JSON').waitFor();
    await page.reload();
    await expect(number(first, 'At most')).toHaveValue('10');
    await expect(page.getByText('Turns in all: 12.00 with 4 players. The goal is at most 10.')).toBeVisible();
    await expectAccessible(page);
  });

  test('Probe sorts its cards, exports them, and runs a profile again', async ({ page }) => {
    await tab(page, 'Probe').click();
    await number(page, 'Games').fill('300');
    await page.getByRole('textbox', { name: 'Profile name' }).fill('Quick');
    await button(page, 'Save as a profile').click();
    await page.reload();
    await button(page, 'Run Quick').click();
    await expect(page.getByText(/300 games in/)).toBeVisible();

    const cards = page.getByRole('table', { name: 'Cards' });
    await button(cards, 'Strength').click();
    await expect(cards.getByRole('rowheader').first()).toHaveText('Tuna');
    await button(cards, 'Strength').click();
    await expect(cards.getByRole('rowheader').first()).toHaveText('Sprat');
    expect(await downloadedText(page, () => button(page, 'This table as CSV').click())).toContain(
      '\r\nBoat,9,0,',
    );
    expect(await downloadedText(page, () => button(page, 'Download HTML').click())).toContain(
      '<th scope="row">Tuna</th>',
    );
  });
});
