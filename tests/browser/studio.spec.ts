import { readdirSync } from 'node:fs';
import { expect, test } from './fixtures';
import { button, downloadedText, expectAccessible, importGame, shippedGame } from './helpers';
import { addNamed, field, fromMenu, goTo, isSaved, pickFrom, problems, startSimple } from './studio';

const cell = (page, card, column) => page.getByRole('row', { name: card }).getByRole('gridcell').nth(column);

async function exportOf(page) {
  const name = await page.getByRole('heading', { level: 1 }).textContent();
  return JSON.parse(await downloadedText(page, () => fromMenu(page, name, 'Export')));
}

/** Runs in the page: opens every line of a screen in turn, and all that is folded inside it. */
async function unfoldScreen() {
  const settle = () => new Promise((done) => setTimeout(done));
  const folded = (scope) =>
    [...scope.querySelectorAll('button[aria-expanded=false]:not([aria-haspopup])')].filter(
      ({ textContent }) => textContent.trim() !== 'Preview',
    );
  await settle();
  let fields = 0;
  for (const line of folded(document.querySelector('.screen'))) {
    const entry = line.closest('[data-path]');
    for (let next = [line]; next.length > 0; next = folded(entry)) {
      next.forEach((fold) => fold.click());
      await Promise.resolve();
    }
    fields += entry.querySelectorAll('input, select').length;
  }
  const text = document.querySelector('main').textContent;
  return { fields, fault: /\(missing\)|not possible here|has no such|went wrong/.exec(text)?.[0] };
}

test.describe('The studio', { tag: '@studio' }, () => {
  test('every shipped game opens in the forms unchanged', { tag: '@long' }, async ({ page }) => {
    const screens = [
      'game',
      'zones',
      'trackers',
      'types',
      'decks',
      'setup',
      'phases',
      'verbs',
      'triggers',
      'endings',
      'bots',
    ];
    for (const id of readdirSync('presets/games').map((file) => file.replace('.json', ''))) {
      const { label, cards } = shippedGame(id);
      await page.goto(`#/games/${id}/design`);
      await expect(page.getByLabel('Name', { exact: true })).toHaveValue(label);
      const [longest] = Object.keys(cards).sort(
        (a, b) => JSON.stringify(cards[b]).length - JSON.stringify(cards[a]).length,
      );
      let fields = 0;
      for (const screen of [...screens, `cards/edit/${longest}`]) {
        await page.evaluate((hash) => (location.hash = hash), `#/games/${id}/design/${screen}`);
        const seen = await page.evaluate(unfoldScreen);
        expect(seen.fault, `${id} ${screen}`).toBeUndefined();
        fields += seen.fields;
      }
      expect(fields).toBeGreaterThan(40);
      // Any write would have made a copy.
      await expect(button(page, 'Undo')).toBeDisabled();
    }
  });

  test('a verb is switched off, renamed, composed from steps and undone @long', async ({ page }) => {
    await page.goto('#/games/starforge/design/verbs');
    const before = await exportOf(page);
    await page.getByLabel('Scrap is enabled').uncheck();
    await expect(problems(page)).toContainText('Nothing triggers this ability');
    await field(page, 'action_definitions.buy.label').type('Recruit');
    await fromMenu(page, 'Recruit', 'View compiled steps');
    await expect(page.getByRole('dialog')).toContainText('Move the chosen card to your Discard pile');
    await page.keyboard.press('Escape');

    await button(page, 'Add verb').click();
    await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveText([
      'Move & draw',
      'Economy',
      'Combat',
      'Card state',
      'Rows',
      'Responses',
      'Clues',
      'Combinations',
      'Turns & bidding',
      'Flow',
      'Advanced',
    ]);
    await pickFrom(page, 'Raw steps');
    const verb = field(page, 'action_definitions.raw_steps');
    const branch = await verb.slot('steps').grow(0, 'If', 'step');
    await branch.at('condition').pick('Zone is empty');
    await branch.at('condition').slot('zones').pick('Market');
    await (await branch.at('then').grow(0, 'Adjust', 'step')).at('tracker').pick('Credits');
    await expectAccessible(page);
    const { raw_steps, scrap } = (await exportOf(page)).action_definitions;
    expect(raw_steps.steps).toMatchObject([
      {
        do: 'if',
        condition: { '==': expect.anything() },
        then: [{ do: 'adjust', tracker: 'coins', add: 1 }],
      },
    ]);
    expect(scrap).toEqual({ ...before.action_definitions.scrap, enabled: false });

    await goTo(page, 'Zones');
    while (await button(page, 'Undo').isEnabled()) await page.keyboard.press('ControlOrMeta+z');
    await isSaved(page);
    await button(page, 'Redo').click();
    await expect(problems(page)).toContainText('Nothing triggers this ability');
    await button(page, 'Undo').click();
    await page.reload();
    expect(await exportOf(page)).toEqual({ ...before, label: 'Starforge copy' });
  });

  test('deleting lists the uses, and problems and loops lead to their fields', async ({ page }) => {
    await startSimple(page);
    await goTo(page, 'Trackers');
    await fromMenu(page, 'Points', 'Delete');
    await expect(page.getByRole('list', { name: 'Uses' }).getByRole('link')).toHaveCount(3);
    await button(page, 'Delete anyway').click();
    await problems(page)
      .getByRole('link', { name: /Big card/ })
      .click();
    await expect(page.getByLabel('Tracker', { exact: true })).toBeFocused();
    await button(page, 'Create Points').click();
    await expect(problems(page)).toContainText('No problems');

    const amount = field(page, 'cards.big_card.abilities.0.effects.0').slot('amount');
    await amount.pick('Free JSON Logic');
    await expect(amount.box).toContainText('checked less than a preset');
    await amount.type('{"*": [2, {"var": "playrs"}]');
    await page.reload();
    await problems(page).getByRole('link').click();
    await expect(amount.box).toContainText('This is not JSON yet');
    await amount.type('{"*": [2, {"var": "playrs"}]}');
    await button(page, 'Preview').click();
    for (const place of [page.getByRole('group', { name: 'Preview' }), problems(page)])
      await expect(place).toContainText('Unknown variable "playrs". Did you mean "players"?');
    await amount.type('{"*": [2, {"var": "players"}]}');
    await expect(amount.box).toContainText('2p: 4 · 3p: 6 · 4p: 8');

    await goTo(page, 'Triggers');
    await addNamed(page, 'trigger', 'Echo');
    await field(page, 'triggers.echo.on.event').pick('A tracker changes');
    await (await field(page, 'triggers.echo.effects').grow(0, 'Gain')).slot('tracker').pick('Points');
    await expect(problems(page)).toContainText(/Trigger Echo.*A loop/);
  });

  test('the grid edits by keyboard, sorts, filters and changes many cards at once @long', async ({
    page,
  }) => {
    const card = (tag, cost) => ({ tags: [tag], attributes: { cost } });
    const cards = { ant: card('red', 2), bee: card('blue', 5), cat: card('red', 10), dog: card('red', 9) };
    await importGame(page, { format_version: 1, zones: {}, cards });
    await page.goto(`${page.url()}/design/cards/grid`);
    await page.getByLabel('Filter cards').fill('red');
    await expect(page.getByRole('row')).toHaveCount(4);
    await button(page, 'Cost').dblclick();
    await expect(page.getByRole('row')).toContainText(['Name', 'Cat', 'Dog', 'Ant']);
    await cell(page, 'Cat', 4).click();
    for (const key of ['ArrowRight', 'Shift+ArrowDown', '1', '2', 'Enter', 'Escape', 'ArrowLeft', 'x', 'Tab'])
      await page.keyboard.press(key);
    await expect(page.getByText('Ant, Copies: “x” is not a whole number')).toBeVisible();
    for (const [name, cost] of Object.entries({ Cat: '12', Dog: '12', Ant: '2' }))
      await expect(cell(page, name, 5)).toHaveText(cost);
    await expectAccessible(page);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(cell(page, 'Dog', 5)).toHaveText('9');
  });

  test('labels stay text, and a picture stays with its card @long', async ({ page }) => {
    const labels = ['<b>x</b>', '__proto__', 'constructor', '🐉🎲', 'מלך הקלפים'];
    await importGame(page, { format_version: 1, label: '<img src=x>', zones: {}, cards: {} });
    await page.getByRole('link', { name: 'Design', exact: true }).click();
    for (const [screen, noun] of [
      ['Zones', 'zone'],
      ['Types & keywords', 'tag'],
      ['Cards', 'card'],
    ]) {
      await goTo(page, screen);
      if (noun === 'card') await page.getByRole('link', { name: 'Grid' }).click();
      for (const label of labels) await addNamed(page, noun, label);
    }
    await page.getByRole('link', { name: 'Edit <b>x</b>' }).click();
    await field(page, 'cards.b_x_b.zone').pick('__proto__');
    await field(page, 'cards.b_x_b').press('Picture');
    await page.getByLabel('Picture', { exact: true }).setInputFiles({
      name: 'art.png',
      mimeType: 'image/png',
      buffer: await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 30 } }),
    });
    const picture = page.getByRole('group', { name: '<b>x</b>' }).locator('image');
    await picture.waitFor();
    await page.reload();
    await expect(picture).toHaveAttribute('href', /^blob:/);

    for (const screen of ['Cards', 'Zones', 'Types & keywords', 'Rules summary']) {
      await goTo(page, screen);
      for (const label of labels)
        await expect(page.locator('.screen').getByText(label, { exact: true })).toBeVisible();
      await expect(page.locator('main b, h1 img')).toHaveCount(0);
    }
    await expect(problems(page)).not.toContainText('error');
    expect(Object.values((await exportOf(page)).cards).map(({ label }) => label)).toEqual(labels);
  });
});
