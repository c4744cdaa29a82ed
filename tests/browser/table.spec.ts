import { everyOffer } from '../table/offers';
import { expect, test } from './fixtures';
import { expectAccessible, importGame, shippedGame } from './helpers';
import { button, clickOffers, LAPTOP, log, PHONE, prompt, startGame } from './table-helpers';

const tag = '@table';
test.use({ viewport: LAPTOP });

const zone = (page, name) => page.getByRole('group', { name, exact: true });
const tracker = (page, seat, label) =>
  page.getByRole('region', { name: seat, exact: true }).locator('dl > div', { hasText: label }).locator('dd');

async function playImported(page, game, seats) {
  await importGame(page, game);
  await page.getByRole('link', { name: 'Play', exact: true }).first().click();
  await startGame(page, seats);
}

test(
  'every kind of offer and of choice is asked for, and what is unavailable says why @long',
  { tag },
  async ({ page }) => {
    await playImported(page, everyOffer(), ['Human', 'Random']);
    await button(page, 'Ship').click();
    await expect(page.getByRole('dialog', { name: 'Ship' })).toContainText('Needs 5 Coins, you have 3');
    await page.keyboard.press('Escape');
    await prompt(page).getByRole('button', { name: 'Splurge' }).click();
    await expect(page.getByText('Only if you have more than 7 Coins (now 3).')).toBeVisible();
    await page.keyboard.press('Escape');

    await button(page, 'Buy: Cart').click();
    await button(zone(page, 'Your Hand'), 'Lay: Cart').click();
    await button(page, 'Batter: Wall').click();
    await expect(zone(page, 'Random’s Yard')).toContainText('2 Wounds');
    await button(page, 'Tax: Random').click();
    await expect(tracker(page, 'Random', 'Coins')).toHaveText(/^2/);
    await button(page, 'Stir: Your Deck').click();

    await button(page, 'Search').click();
    await expect(prompt(page)).toContainText('Search: Pick up to 2 cards from your Deck');
    await zone(page, 'Cards to pick from').getByRole('button', { name: 'Pick: Map' }).click();
    await expect(prompt(page)).toContainText('(1 picked)');
    await expectAccessible(page);
    await button(page, 'Done').click();
    await expect(zone(page, 'Your Hand')).toContainText('Map');

    await button(page, 'Quiz').click();
    await expect(prompt(page)).toContainText('Quiz: Choose a player');
    await button(prompt(page), 'Random').click();
    await expect(prompt(page)).toContainText('Quiz: Choose a zone');
    await button(prompt(page), 'Your Hand').click();
    await expect(prompt(page)).toContainText('Quiz: Choose a number');
    await prompt(page).getByLabel('Number').selectOption('17');
    await button(page, 'Choose').click();
    await expect(prompt(page)).toContainText('Quiz: Heads or tails?');
    await button(page, 'Tails').click();
    await expect(log(page)).toContainText('You pick 17 for Quiz');

    await button(page, 'This game').click();
    await page.getByRole('menuitem', { name: 'Concede' }).click();
    await expect(page.getByRole('heading', { name: 'Random wins' })).toBeVisible();
  },
);

test('a hidden card’s identity is nowhere in the page', { tag }, async ({ page }) => {
  // Each card of this game is unique, so a name in the page can only be that card's.
  const { cards } = shippedGame('crazy-eights');
  const namedInPage = async () => {
    const html = await page.evaluate(() => document.body.outerHTML);
    return Object.keys(cards).filter((id) => html.includes(id) || html.includes(cards[id].label));
  };
  const handOf = async (name) => {
    await button(page, `I am ${name}`).click();
    await expect(zone(page, `${name}’s Hand`).getByRole('group').first()).toBeVisible();
    const faces = await zone(page, `${name}’s Hand`)
      .getByRole('group')
      .evaluateAll((all) => all.map((card) => card.ariaLabel));
    return Object.keys(cards).filter((id) => faces.includes(cards[id].label));
  };
  await page.goto('#/games/crazy-eights/play');
  await startGame(page, ['Human', 'Human']);
  expect(await namedInPage()).toEqual([]);

  const first = await handOf('Player 1');
  expect(first).toHaveLength(7);
  await page.getByRole('button', { name: 'Player 2’s Hand, 7 cards' }).click();
  await expect(page.getByRole('dialog')).toContainText('You may not look at them');
  const [upcard, ...leaked] = (await namedInPage()).filter((id) => !first.includes(id));
  expect(leaked).toEqual([]);
  await page.keyboard.press('Escape');

  await button(page, 'Draw').click();
  await button(page, 'Pass to Player 2').click();
  await expect(page.getByRole('heading', { name: 'Pass the device to Player 2' })).toBeVisible();
  expect(await namedInPage()).toEqual([]);
  const second = await handOf('Player 2');
  await expect(log(page)).toContainText("A card goes from Stock to Player 1's Hand");
  expect((await namedInPage()).sort()).toEqual([upcard, ...second].sort());

  await button(page, 'Designer').click();
  await page.getByLabel('See all cards').check();
  await expect(zone(page, 'Player 1’s Hand')).toContainText(cards[first[0]].label);
});

test('a game survives a reload; undo, a hint and the keyboard all work @long', { tag }, async ({ page }) => {
  await page.goto('#/games/starforge/play');
  await startGame(page, ['Human', 'Baseline']);
  await clickOffers(page, 12);
  await expect(prompt(page).locator('.offered').first()).toBeVisible();
  const before = await log(page).innerText();
  await page.reload();
  await expect(log(page)).toHaveText(before, { useInnerText: true });

  await button(page, 'Hint').click();
  await expect(prompt(page)).toContainText('Hint: ');
  await page.locator('.hinted').first().press('Enter');
  await expect(log(page)).not.toHaveText(before, { useInnerText: true });
  await expect(page.locator('.offered:focus')).toHaveCount(1);
  await page.keyboard.press('Control+z');
  await expect(log(page)).toHaveText(before, { useInnerText: true });
});

test(
  'cards move visibly, unless motion is reduced; bots move step by step, even after a double click',
  { tag },
  async ({ page }) => {
    const movedBy = (name) =>
      page.evaluate(async (name) => {
        await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
        document.querySelector(`[aria-label^="${name}"]`).click();
        await new Promise(requestAnimationFrame);
        return document.getAnimations().filter(({ effect }) => effect.getKeyframes()[0].transform).length;
      }, name);
    await page.goto('#/games/starforge/play');
    await startGame(page, ['Human', 'Baseline'], { pace: 'Normal' });
    await expect(button(page, 'Play all')).toBeVisible();
    expect(await movedBy('Play: ')).toBeGreaterThan(0);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.waitForFunction(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
    expect(await movedBy('Play: ')).toBe(0);

    await button(page, 'End turn').dblclick();
    await expect(prompt(page)).toContainText('Baseline: Play');
    await page.getByLabel('Pace').selectOption('Instant');
    await expect(page.getByRole('heading', { name: 'Turn 3' })).toBeVisible();
  },
);

test('a double click makes no second move that slid under the pointer', { tag }, async ({ page }) => {
  await page.goto('#/games/starforge/play');
  await startGame(page, ['Human', 'Baseline'], { seed: 3 });
  await button(page, 'Play all').dblclick();
  await expect(prompt(page)).toContainText('Courier: Choose one');
  await button(prompt(page), '+1 Credit').click();
  await button(page, 'Designer').click();
  await page.getByLabel('Player 1’s Credits').fill('30');
  await page.keyboard.press('Tab');
  await button(page, 'Designer').click();
  await page
    .getByRole('button', { name: /^Buy: / })
    .first()
    .dblclick();
  await expect(log(page).getByText(/^You: Buy/)).toHaveCount(1);
});

test(
  'a designer sets a tracker, tries a card, edits it and comes back to the same game @long',
  { tag },
  async ({ page }) => {
    await page.goto('#/games/dominion/play');
    await startGame(page, ['Human', 'Baseline'], { seed: 77 });
    await button(page, 'Designer').click();
    const panel = page.getByRole('region', { name: 'Designer’s mode' });
    await panel.getByLabel('Card', { exact: true }).selectOption({ label: 'Smithy' });
    await button(panel, 'Put there').click();
    await page.getByLabel('Player 1’s Coins').fill('9');
    await page.keyboard.press('Tab');
    await button(page, 'Play an Action: Smithy').click();
    await expect(button(page, 'Your Deck, 2 cards, 2 known')).toBeVisible();

    await button(zone(page, 'Your Play area'), 'Smithy').click();
    await page.getByRole('link', { name: 'Edit this card' }).click();
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Forge');
    await expect(page).toHaveURL(/games\/game_/);
    await page.getByRole('link', { name: 'Play', exact: true }).first().click();
    await expect(page.getByText('Seed 77')).toBeVisible();
    await expect(zone(page, 'Your Play area')).toContainText('Forge');
    await expect(page.getByLabel('Player 1’s Coins')).toHaveValue('9');

    await page.goto('#/games/kuhn-poker/play');
    await startGame(page, ['Human', 'Random'], { seed: 77 });
    await expect(button(page, 'Designer')).toHaveAttribute('aria-pressed', 'false');
  },
);

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a tap shows a card with its uses, and nothing scrolls sideways', { tag }, async ({ page }) => {
    await page.goto('#/games/star-realms/play');
    await startGame(page, ['Human', 'Baseline']);
    await button(page, 'Play: Scout, 3 of them').tap();
    await button(page.getByRole('dialog', { name: 'Scout' }), 'Play').tap();
    await expect(zone(page, 'Your Play area')).toContainText('Scout');
    await expect(button(page, 'End turn')).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  });
});
