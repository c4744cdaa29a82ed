import { openStudio, starter } from './assist-helpers';
import { expect, test } from './fixtures';
import { button, expectAccessible, link, region, tab } from './helpers';

const tag = '@assist';

function withTexts(texts) {
  const game = starter('deck-builder');
  const cards = Object.entries(texts).map(([label, text]) => [
    label.toLowerCase(),
    { label, text, zone: 'market_deck', attributes: { cost: 2 } },
  ]);
  return { ...game, cards: { ...game.cards, ...Object.fromEntries(cards) } };
}

test('typing a card builds it, in the editor and in the grid', { tag }, async ({ page }) => {
  await openStudio(page, starter('deck-builder'), 'cards/edit/trader');
  const text = page.getByLabel('Text', { exact: true });
  const face = page.getByRole('group', { name: 'Trader' });
  await expect(text).toHaveValue('+2 Coins.');
  await text.fill('Draw two cards and gain 1 mana');
  await expect(page.locator('mark')).toHaveText('mana');
  await text.fill('Draw two cards and gain 1 ');
  await text.pressSequentially('li');
  await expect(page.getByRole('option', { name: 'Life', exact: true })).toBeVisible();
  await text.press('Tab');
  await expect(page.getByRole('status', { name: 'Reading' })).toContainText('Draw 2 cards. +1 Life.');
  await expectAccessible(page);
  await text.blur();
  await expect(face).toContainText('Draw 2 cards. +1 Life.');

  await link(page, 'All cards').click();
  await link(page, 'Grid').click();
  await page.getByRole('gridcell', { name: '+5 Combat.' }).click();
  await page.getByLabel('Text of Knight').fill('If you have 3 coins, deal 9 damage.');
  await page
    .getByRole('status', { name: 'Reading' })
    .locator('div', { hasText: 'at least' })
    .getByRole('button')
    .click();
  await expect(
    page.getByRole('gridcell', { name: 'If you have at least 3 Coins, +9 Combat.' }),
  ).toBeVisible();

  await page.getByRole('checkbox', { name: 'Select Trader' }).check();
  await page.getByRole('checkbox', { name: 'Select Knight' }).check();
  await page.getByLabel(/^Text of .* and 1 other selected card$/).fill('Draw three cards');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('gridcell', { name: 'Draw 3 cards.' })).toHaveCount(2);
});

test('a text that is still being typed outlasts a reload', { tag }, async ({ page }) => {
  await openStudio(page, starter('deck-builder'), 'cards/edit/trader');
  await page.getByLabel('Text', { exact: true }).fill('Draw two cards');
  await expect(page.getByRole('status', { name: 'Reading' })).toContainText('Draw 2 cards.');
  await page.reload();
  await expect(page.getByRole('group', { name: 'Trader' })).toContainText('Draw 2 cards.');
});

test(
  'unbuilt cards are marked above a verdict, and one lesson builds all of a shape @long',
  { tag },
  async ({ page }) => {
    const texts = {
      Ferry: 'Draw a card.',
      Hut: 'Forage 2.',
      Barn: 'Gain 1 coin. Forage 3.',
      Moon: 'It is <b>pale</b>.',
    };
    await openStudio(page, withTexts(texts), 'cards');
    await expect(page.getByRole('img', { name: /Its text is not built/ })).toHaveCount(4);
    await tab(page, 'Probe').click();
    await page
      .getByRole('form', { name: /settings/ })
      .getByRole('button', { name: /^(Probe|Run|Play)/ })
      .click();
    await expect(page.getByText('4 cards do not do what they say')).toBeVisible();
    await link(page, 'Build them').click();

    await button(page, 'Build 1 card').click();
    const lesson = region(page, 'Teach it once').getByRole('listitem').filter({ hasText: 'Forage 2' });
    await expect(lesson).toContainText('2 cards');
    await button(lesson, 'Teach').click();
    await lesson.getByRole('textbox').fill('Draw 2 cards, then discard a card.');
    await expect(lesson.getByRole('status')).toHaveText('Draw 2 cards. Discard a card.');
    await expectAccessible(page);
    await button(lesson, 'Teach it').click();
    await button(
      region(page, 'Still to build').getByRole('listitem').filter({ hasText: 'Moon' }),
      'It is flavour',
    ).click();
    await expect(page.getByText('Every card’s text is built or declared flavour.')).toBeVisible();
  },
);
