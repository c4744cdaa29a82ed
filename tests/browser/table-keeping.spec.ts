import { expect, test } from './fixtures';
import { importGame, region, tab } from './helpers';
import { field } from './studio';
import { button, LAPTOP, log, prompt, startGame } from './table-helpers';

const tag = '@table';
test.use({ viewport: LAPTOP, contextOptions: { reducedMotion: 'reduce' } });

const gain = { authored: { preset: 'gain', params: { tracker: 'points', amount: 1 } } };
const SOLO = {
  format_version: 1,
  label: 'Solo',
  players: { min: 1, max: 1 },
  zones: { hand: { visibility: 'owner' }, play: { in_play: true } },
  trackers: { points: { label: 'Points' } },
  cards: { step: { label: 'Step', zone: 'hand', copies: 6, abilities: [{ effects: [gain] }] } },
};

const points = (page) => page.locator('dl > div', { hasText: 'Points' }).locator('dd');

async function playSteps(page, from, to) {
  for (let made = from; made < to; made++) {
    await expect(points(page)).toHaveText(new RegExp(`^${made}`));
    await button(page, 'Play: Step').last().click();
  }
  await expect(points(page)).toHaveText(new RegExp(`^${to}`));
}

async function chooseInMenu(page, name) {
  await button(page, 'This game').click();
  await page.getByRole('menuitem', { name }).click();
}

test.beforeEach(async ({ page }) => {
  await importGame(page, SOLO);
  await tab(page, 'Play').click();
  await startGame(page, ['Human']);
  await playSteps(page, 0, 3);
});

test(
  'taking over a replay asks first, and the game in progress can be resumed',
  { tag },
  async ({ page }) => {
    const before = await log(page).innerText();
    await chooseInMenu(page, 'Watch the replay');
    await button(page, 'Take over from here').click();
    await button(page, 'Cancel').click();
    await button(page, 'Take over from here').click();
    await button(page, 'Set it aside and take over').click();
    await playSteps(page, 0, 1);
    await page.reload();
    await chooseInMenu(page, 'New game…');
    await expect(region(page, 'Games set aside')).toContainText('Seed 5, after 3 moves');
    await button(page, 'Resume').click();
    await expect(log(page)).toHaveText(before, { useInnerText: true });
  },
);

test('an older tab stops, and goes on from the newer one’s moves', { tag }, async ({ page, context }) => {
  const newer = await context.newPage();
  await newer.goto(page.url());
  await playSteps(newer, 3, 5);
  await expect(page.getByText('This game has gone on in another tab')).toBeVisible();
  await expect(prompt(page)).toBeHidden();
  await button(page, 'Go on here').click();
  await playSteps(page, 5, 6);
  await expect(newer.getByText('This game has gone on in another tab')).toBeVisible();
});

test(
  'a game keeps its rules through an edit, until the player takes the new ones',
  { tag },
  async ({ page }) => {
    const table = page.url();
    await page.goto(table.replace('/play', '/design/cards/edit/step'));
    await field(page, 'cards.step.copies').type(2);
    await tab(page, 'Play').click();
    await playSteps(page, 3, 4);
    await page.reload();
    await button(page, 'Use the new rules').click();
    await expect(page.getByRole('dialog')).toContainText(/Move 3 of 4 does not fit.*go back 2 moves/);
    await button(page, 'Go back and use the new rules').click();
    await expect(points(page)).toHaveText(/^2/);
    await expect(page.getByText('The rules have changed')).toBeHidden();
    await chooseInMenu(page, 'New game…');
    await button(page, 'Resume').click();
    await playSteps(page, 4, 5);
  },
);
