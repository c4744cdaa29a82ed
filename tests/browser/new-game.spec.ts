import { expect, test } from './fixtures';
import { button, link, region, tab } from './helpers';
import { field, goTo, problems } from './studio';
import { startGame } from './table-helpers';

const PLAYS_THROUGH = /No problems\s*(\d+) of \1 trial games reached an ending/;

/** Counts, in the page itself, each press of a button or link, each pick from a list and each field typed in. */
async function openNewGame(page) {
  await page.addInitScript(() => {
    window.formActions = 0;
    const count = (type, selector) =>
      addEventListener(
        type,
        ({ target }) => (window.formActions += Number(!!target.closest(selector))),
        true,
      );
    count('click', 'button, a, summary');
    count('input', 'input, select, textarea');
  });
  await page.goto('#/');
  await button(page, 'New game').first().click();
  const dialog = page.getByRole('dialog');
  return {
    type: (label, text) => dialog.getByLabel(label, { exact: true }).fill(String(text)),
    pick: (name, label) => dialog.getByRole('combobox', { name }).selectOption({ label }),
    async expectActions(most) {
      const actions = await page.evaluate(() => window.formActions);
      test.info().annotations.push({ type: 'form actions', description: String(actions) });
      expect(actions).toBeGreaterThan(5);
      expect(actions).toBeLessThanOrEqual(most);
    },
  };
}

test.describe('New game', { tag: '@studio' }, () => {
  test('builds a trick-taking game with bidding in at most 25 form actions', async ({ page }) => {
    const form = await openNewGame(page);
    await form.type('Name', 'Contract');
    await form.pick('What do players do', 'Play a card to a trick');
    await form.pick('Trumps', 'The player who leads first names them');
    await form.pick('Bidding', 'An auction of tricks, whose winner leads');
    await form.pick('Sides', 'Two teams');
    await expect(button(page, 'Make this game')).toBeDisabled();
    await form.type('Players', 4);
    await form.pick('With which cards', '32 cards: 7 to ace');
    await form.type('Cards in hand', 8);
    await button(page, 'Make this game').click();
    await expect(problems(page)).toContainText(PLAYS_THROUGH);
    await form.expectActions(25);

    await tab(page, 'Play').click();
    await startGame(page, ['Human', 'Baseline', 'Baseline', 'Baseline']);
    await button(page, 'Bid').click();
    await button(page, '8').click();
    await button(page, 'Hearts').click();
    await expect(page.getByRole('definition').filter({ hasText: 'Hearts' })).toBeVisible();
  });

  test('builds Lost Cities in at most 50 form actions', async ({ page }) => {
    const form = await openNewGame(page);
    await form.type('Name', 'Lost Cities');
    await form.pick('Played cards', 'Make a pile for each suit, in rising order');
    await form.pick('Discards', 'Make a pile for each suit, which can be drawn from');
    await form.type('Cards in hand', 8);
    await form.pick('With which cards', 'Colours and numbers');
    await form.pick('Colours', '5');
    await form.type('Numbers', '0 0 0 2-10');
    await button(page, 'Make this game').click();

    // Each expedition: (its total - 20) × (1 + its wagers), and 20 more for eight cards.
    await goTo(page, 'Endings & scoring');
    const score = field(page, 'scoring.score');
    await score.pick('Total over spaces');
    await score.slot('cards.zones').pick('Played');
    const expedition = score.slot('value');
    await expedition.pick('Arithmetic');
    const wagered = expedition.slot('a');
    await wagered.pick('Combine several numbers');
    await wagered.slot('op').pick('The product');
    const profit = wagered.slot('values.0');
    await profit.pick('Arithmetic');
    await profit.slot('op').pick('Minus');
    await profit.slot('b').type(20);
    await profit.slot('a').open();
    await profit.slot('a').slot('cards').pick('The group');
    await wagered.press('Add number');
    const factor = wagered.slot('values.1');
    await factor.pick('Arithmetic');
    await factor.slot('a').type(1);
    const wagers = factor.slot('b');
    await wagers.pick('Total over cards');
    await wagers.slot('cards').pick('The group');
    const isWager = wagers.slot('value');
    await isWager.pick('If, then, else');
    await isWager.slot('condition').pick('Attribute is');
    await isWager.slot('condition').slot('attribute').pick('Number');
    await isWager.slot('condition').slot('value').type(0);
    await isWager.slot('then').type(1);
    const bonus = expedition.slot('b');
    await bonus.pick('If, then, else');
    await bonus.slot('condition').pick('Has cards');
    await bonus.slot('condition').slot('cards').pick('The group');
    await bonus.slot('condition').slot('at_least').type(8);
    await bonus.slot('then').type(20);
    await expect(problems(page)).toContainText(PLAYS_THROUGH);
    await form.expectActions(50);

    await button(score.box, 'Preview').click();
    for (const label of ['Red 0', 'Red 10', 'Blue 4'])
      await page.getByLabel('Add a card').selectOption({ label });
    await page.getByLabel('Copies of Red 0').fill('3');
    await page.getByLabel('Copies of Red 10').fill('5');
    await expect(score.box).toContainText(`This hand gives ${(50 - 20) * 4 + 20 + (4 - 20)}`);
  });

  test('Blank is empty, and its checklist follows the work', async ({ page }) => {
    await openNewGame(page);
    await page.getByRole('button', { name: /^Blank/ }).click();
    const needs = region(page, 'What this game still needs');
    await expect(needs.getByLabel('To do')).toHaveCount(5);
    await link(needs, 'Cards').click();
    await button(page, 'Standard deck').click();
    await button(page, 'Add 52 cards').click();
    await expect(needs.getByLabel('To do')).toHaveCount(3);
  });
});
