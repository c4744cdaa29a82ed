import { effect, fx } from '../support/authored';
import { expect, test } from './fixtures';
import { button, expectAccessible, importGame, link } from './helpers';
import { addNamed, field, fromMenu, goTo, isSaved, pickFrom, problems, startSimple } from './studio';

const coins = { tracker: 'coins', amount: 2 };
const GAME = {
  format_version: 1,
  label: 'Thieves',
  zones: { hand: {} },
  trackers: { coins: {} },
  cards: { purse: { zone: 'hand' } },
  setup: [
    effect('lose', { ...coins, owner: 'left' }),
    effect('gain', coins),
    effect('shuffle', { zone: 'hand' }),
  ],
  action_definitions: { beg: effect('pass', { effects: [effect('gain', coins)] }) },
  endings: [
    {
      id: 'rich',
      result: 'player_wins',
      when: fx('compare', { a: fx('tracker_value', { tracker: 'coins' }), op: '>=', b: 9 }),
    },
  ],
};

test(
  'a designer saves presets, changes them, and copies one to another game @long',
  { tag: '@studio' },
  async ({ page }) => {
    const dialog = page.getByRole('dialog');
    async function save(name, ...ticks) {
      await dialog.getByLabel('Name').pressSequentially(name);
      for (const tick of ticks) await dialog.getByLabel(tick).check();
      await button(dialog, 'Save').click();
    }
    await importGame(page, GAME);
    await page.goto(`${page.url()}/design/setup`);
    await field(page, 'setup.0')
      .box.getByRole('button', { name: /^Actions for/ })
      .click();
    await page.getByRole('menuitem', { name: 'Save as my own' }).click();
    await save('Steal', '+2 Coins', 'Amount: 2');
    await expect(field(page, 'setup.1').box).toContainText('Shuffle');

    const second = await field(page, 'round_setup').grow(0, 'Steal');
    await second.slot('amount').box.getByRole('spinbutton').pressSequentially('15');
    await expect(second.box).toContainText('+15 Coins');

    await link(second.box, 'Edit this preset').click();
    const steal = field(page, 'own_presets.steal');
    await addNamed(page, 'parameter', 'Victim');
    await steal.at('parameters.victim.type').pick('A player');
    await expect(problems(page)).toContainText('must be filled in');
    await steal.at('parameters.victim').press('Usually');
    await steal.at('parameters.victim.default').pick('The player on your right');
    await steal.at('effects.0').open();
    await page.getByLabel('Use a parameter for Whose').selectOption({ label: '‹Victim›' });
    await steal.press('Own wording');
    await steal.at('text').type('steal {Amount} from {Victim}');
    await expectAccessible(page);

    await goTo(page, 'Endings & scoring');
    await field(page, 'endings.0').open();
    await button(page, 'Save as my own…').click();
    await save('Wealthy');
    await expect(field(page, 'endings.0.when').box.locator('option:checked')).toHaveText('Wealthy');

    await goTo(page, 'Verbs');
    await fromMenu(page, 'Beg', 'Save as my own');
    await save('Plead', 'Amount: 2');
    await button(page, 'Add verb').click();
    await pickFrom(page, 'Plead');
    await field(page, 'action_definitions.plead').slot('amount').type(3);
    await expect(field(page, 'action_definitions.plead').box).toContainText('+3 Coins');
    await expect(problems(page)).toContainText('reached an ending');

    await goTo(page, 'Setup');
    await expect(field(page, 'round_setup.0').box).toContainText('Steal 15 from the player on your right.');
    await isSaved(page);

    await startSimple(page);
    await goTo(page, 'Own presets');
    await button(page, 'Copy from another game').click();
    await dialog.getByLabel('Game').selectOption({ label: 'Thieves' });
    await dialog.getByLabel('Plead').check();
    await button(dialog, 'Copy').click();
    await expect(page.getByText('Copied the preset “Plead” and the tracker “Coins”.')).toBeVisible();
    await field(page, 'own_presets.plead').open();
    await expect(field(page, 'own_presets.plead.authored').box).toContainText('‹Amount›');
  },
);
