import { GOOD_ANSWER } from '../assist/mock-endpoint';
import { button, openAssist, openStudio, starter, test, verbRows } from './assist-helpers';
import { expect } from './fixtures';
import { expectAccessible } from './helpers';

const tag = '@assist';

test(
  'built-in suggestions set up a game’s verbs, item by item, in one undo step @long',
  { tag },
  async ({ page, mock }) => {
    await openStudio(page, starter('deck-builder', { action_definitions: {} }), 'verbs');
    const dialog = await openAssist(page, 'AI setup');
    await expect(
      dialog.getByRole('heading', { name: '4 changes proposed by the built-in rules' }),
    ).toBeVisible();
    await expect(dialog.getByRole('article', { name: 'Buy (verb)' })).toContainText(
      'Market is shared, face up and refilled.',
    );
    const probe = dialog.getByRole('region', { name: 'Quick probe' });
    await expect(probe).toContainText('Every game reached an ending: Out of life');
    await expectAccessible(page);

    await dialog.getByRole('checkbox', { name: 'Attack' }).uncheck();
    await expect(probe).toContainText('did not finish');
    await dialog.getByRole('checkbox', { name: 'Attack' }).check();
    await dialog.getByRole('checkbox', { name: 'Buy' }).uncheck();
    await expect(verbRows(page)).toHaveCount(0);
    await button(dialog, 'Accept 3 of 4').click();
    await expect(verbRows(page)).toHaveCount(3);
    await button(page, /^Undo/).click();
    await expect(verbRows(page)).toHaveCount(0);
    expect(mock.calls).toEqual([]);
  },
);

test('Suggest setup fills one verb, and proposes the zone that it lacks', { tag }, async ({ page }) => {
  const action_definitions = { burn: { label: 'Burn', authored: { preset: 'trash' } } };
  await openStudio(page, starter('simple', { action_definitions }), 'verbs');
  await button(verbRows(page), /^Configure/).click();
  const dialog = await openAssist(page, 'Suggest setup');
  await expect(dialog.getByRole('article', { name: 'Scrap heap (zone)' })).toContainText(
    'You have no out-of-game zone.',
  );
  await dialog.getByRole('checkbox', { name: 'Scrap heap' }).uncheck();
  await expect(dialog.getByRole('article', { name: 'Burn (verb)' })).toContainText(
    'There is no zone "scrap_heap"',
  );
  await dialog.getByRole('checkbox', { name: 'Scrap heap' }).check();
  await button(dialog, 'Accept 2 of 2').click();
  await expect(page.getByLabel('Trashed cards go to')).toHaveValue('scrap_heap');
});

test(
  'card text becomes abilities, and a card that is not read whole is listed',
  { tag },
  async ({ page }) => {
    const game = starter('deck-builder');
    game.cards.seer = { label: 'Seer', zone: 'deck', text: 'Draw 2 cards. Foretell <b>doom</b>.' };
    game.cards.sage = { label: 'Sage', zone: 'deck', text: 'Draw 2 cards.' };
    await openStudio(page, game, 'cards');
    const dialog = await openAssist(page, 'Text to abilities');
    await expect(dialog).toContainText('Seer: “Foretell <b>doom” was not understood');
    await button(dialog, 'Accept 1 of 1').click();
    await expect(page.getByRole('img', { name: /Its text is not built/ })).toHaveCount(1);
  },
);

test(
  'a strategy is drafted from a description, and tried against Baseline @long',
  { tag },
  async ({ page }) => {
    await page.goto('#/games/dominion/bots/strategies');
    const dialog = await openAssist(page, 'Draft a strategy');
    await dialog
      .getByLabel('How should it play?')
      .fill('Miser: Buy Province, then Gold, then Silver, and nothing else.');
    await button(dialog, 'Suggest').click();
    await expect(dialog.getByRole('article', { name: 'Miser (strategy)' })).toContainText('Buy · Province');
    await expect(dialog.getByRole('region', { name: 'Quick probe' })).toContainText('games against Baseline');
    await button(dialog, 'Accept 1 of 1').click();
    await expect(page.getByRole('main')).toContainText('Miser');
  },
);

test('a prompt is copied, and the answer pasted back @long', { tag }, async ({ page, context, mock }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openStudio(page, starter('deck-builder', { action_definitions: {} }), 'verbs');
  const dialog = await openAssist(page, 'AI setup');
  await dialog.getByLabel('Copy and paste').check();
  await button(dialog, 'Copy the prompt').click();
  await expect(dialog.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/Schema:[^]*market_deck/);

  const answer = dialog.getByLabel('Paste the model’s whole answer');
  await answer.fill('What a lovely game!');
  await button(dialog, 'Read the answer').click();
  await expect(dialog.getByRole('alert')).toContainText('The answer holds no JSON');
  await answer.fill(`Here you are:\n\`\`\`json\n${JSON.stringify(GOOD_ANSWER)}\n\`\`\``);
  await button(dialog, 'Read the answer').click();
  await button(dialog, 'Accept 4 of 4').click();
  await expect(verbRows(page)).toHaveCount(4);
  expect(mock.calls).toEqual([]);
});
