import { expect, test } from './fixtures';
import { button, expectAccessible, importGame } from './helpers';
import { field, fromMenu, goTo, pasteRows, problems } from './studio';

const use = (preset, params = {}) => ({ authored: { preset, params } });
const gain = use('gain', { tracker: 'coins' });
const scrap = { id: 'scrap', kind: 'activated', effects: [gain] };
const card = (cost, more = {}) => ({ zone: 'market_deck', attributes: { cost }, ...more });

const GAME = {
  format_version: 1,
  zones: { play: { in_play: true }, market_deck: { label: 'Shipyard', scope: 'shared' }, scrap_heap: {} },
  trackers: {
    coins: { label: 'Credits', unit: 'Credit', notes: 'For show.' },
    hull: { start: 30, notes: 'For show.' },
  },
  card_types: { base: { attributes: { armour: 5 } } },
  cards: {
    ant: card(1, { abilities: [scrap] }),
    bee: card(2, { abilities: [scrap], text: 'Worth 2 Credits.' }),
    cat: card(3, { type: 'base' }),
    dog: card(4, { tags: ['pet'] }),
    elk: card(5),
  },
  action_definitions: { scrap: use('scrap_this'), buy: use('end_phase'), pass: use('end_phase') },
  endings: [{ id: 'late', result: 'nobody_wins', when: { expr: { '>': [{ var: 'turn' }, 2] } } }],
  bots: { strategies: { plan: { rules: [{ verb: 'buy' }, { verb: 'buy', card: 'ant' }] } } },
};

async function openAt(page, place) {
  await importGame(page, GAME);
  const studio = `${page.url()}/design`;
  await page.goto(`${studio}/${place}`);
  return studio;
}

const [NAME, COST, ARMOUR] = [1, 5, 6];
const cellAt = (page, row, column) =>
  page.getByRole('grid').getByRole('row').nth(row).getByRole('gridcell').nth(column);
const columnOf = (page, column) => page.locator(`[role=rowgroup] [role=gridcell]:nth-child(${column + 1})`);

test.describe('edits change only what the designer named', { tag: '@studio' }, () => {
  test('in the card grid', async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await openAt(page, 'cards/grid');
    await expect(cellAt(page, 3, ARMOUR)).toHaveText('5');
    await expect(page.getByRole('columnheader', { name: 'Text' })).toBeInViewport({ ratio: 1 });

    await page.getByLabel('Select all cards').check();
    for (const column of [NAME, COST]) {
      await cellAt(page, 2, column).dblclick();
      await page.getByRole('heading', { name: 'Cards' }).click();
    }
    await expect(columnOf(page, NAME)).toHaveText(['Ant', 'Bee', 'Cat', 'Dog', 'Elk']);
    await expect(columnOf(page, COST)).toHaveText(['1', '2', '3', '4', '5']);
    await button(page, 'Select none').click();

    await cellAt(page, 1, COST).dragTo(cellAt(page, 3, COST));
    await pasteRows(page, [['7.0'], ['+8'], ['9 ']]);
    await expect(columnOf(page, COST)).toHaveText(['7', '8', '9', '4', '5']);
    await button(page, 'Select none').click();

    await cellAt(page, 1, NAME).click();
    await pasteRows(page, [
      ['Card Name', 'Cost', 'HP'],
      ['Elk', 6, 1],
    ]);
    await expect(columnOf(page, COST)).toHaveText(['7', '8', '9', '4', '6']);
    await expect(button(page, 'HP')).toBeVisible();

    await pasteRows(page, [['Yak', 1]]);
    await expect(page.getByRole('dialog')).toContainText('It creates the card type “1”');
    await button(page, 'Cancel').click();
    await pasteRows(page, [['Cost'], [0], [1]]);
    await expect(page.getByRole('dialog').getByRole('row')).toContainText([
      'Card',
      /Ant\s*Cost\s*7\s*0/,
      'Bee',
    ]);
    await expectAccessible(page);
    await button(page, 'Paste').click();
    await expect(columnOf(page, COST)).toHaveText(['0', '1', '9', '4', '6']);
    await expect(columnOf(page, NAME)).toHaveText(['Ant', 'Bee', 'Cat', 'Dog', 'Elk']);
  });

  test('in renaming and deleting', async ({ page }) => {
    const studio = await openAt(page, 'trackers');
    await field(page, 'trackers.hull').open();
    const start = field(page, 'trackers.hull.start');
    await start.pick('Arithmetic');
    await expect(start.slot('a').box.getByRole('spinbutton')).toHaveValue('30');
    await start.pick('A number');
    await expect(start.box.getByRole('spinbutton')).toHaveValue('30');

    await field(page, 'trackers.coins').open();
    await field(page, 'trackers.coins.label').type('');
    await page.keyboard.type('Gold');
    await expect(page.getByText('“Credits” became “Gold” in 1 written text too.')).toBeVisible();

    await goTo(page, 'Types & keywords');
    await page.getByLabel('Name of the attribute Cost').fill('Price');
    await page.getByLabel('Name of the attribute Armour').fill('HP');
    await page.reload();
    await fromMenu(page, 'Price', 'Change id');
    await page.getByRole('dialog').getByLabel('Id').fill('price');
    await button(page, 'Change id').click();
    await goTo(page, 'Cards');
    const face = (name) => page.getByRole('group', { name, exact: true });
    await expect(face('Ant')).toContainText('+1 Gold.');
    await expect(face('Bee')).toContainText('Worth 2 Gold.');
    await expect(face('Cat')).toContainText('Cost 3');
    await expect(face('Cat')).toContainText('HP');

    await page.goto(`${studio}/cards/edit/ant`);
    await field(page, 'cards.ant.attributes.price').type('');
    await page.keyboard.type('2.05');
    await expect(face('Ant')).toContainText('Cost 2.05');
    await field(page, 'cards.ant.abilities.0.id').type('');
    await page.keyboard.type('burn');
    await expect(page.getByText('The id changed in Verb Scrap too, and on 1 other ability')).toBeVisible();
    await page.reload();
    await expect(problems(page)).toContainText('No problems');

    await goTo(page, 'Verbs');
    await fromMenu(page, 'Buy', 'Delete');
    await expect(page.getByRole('list', { name: 'Uses' })).toContainText('Strategy Plan in 2 places');
    await button(page, 'Delete anyway').click();
    await expect(problems(page)).toContainText(/1 warning\s*(\d+) of \1 trial games reached an ending/);

    await goTo(page, 'Zones');
    await fromMenu(page, 'Shipyard', 'Delete');
    await button(page, 'Delete anyway').click();
    await expect(problems(page)).toContainText('There is no zone "Shipyard". It was deleted.');
  });
});
