import { expect } from '@playwright/test';

export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 375, height: 700 };
const SEATS = ['First', 'Second', 'Third', 'Fourth', 'Fifth'].map((place) => `${place} player`);

export const prompt = (page) => page.getByRole('region', { name: 'Prompt' });
export const log = (page) => page.getByRole('region', { name: 'Log' });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** From a game's Play tab. `seats` are labels, such as "Human" and "Random". */
export async function startGame(page, seats, { seed = 5, pace = 'Instant' } = {}) {
  const form = page.getByRole('form', { name: 'New game' });
  await form.getByLabel('Pace').selectOption(pace);
  const players = form.getByRole('combobox', { name: 'Players', exact: true });
  if (await players.count()) await players.selectOption(String(seats.length));
  for (const [seat, label] of seats.entries())
    await form.getByRole('combobox', { name: SEATS[seat], exact: true }).selectOption({ label });
  await form.getByRole('spinbutton', { name: 'Seed' }).fill(String(seed));
  await button(form, 'Start the game').click();
  await expect(form).toBeHidden();
}

/**
 * Clicks what the page has lit, until the result shows or `most` clicks are made. It runs in the page, for
 * speed, so it checks for itself that a pointer could reach each target without scrolling. On a
 * phone the page may scroll down, and the hand sideways.
 */
export function clickOffers(page, most = 3000) {
  return page.evaluate(async (most) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const frame = () => new Promise(requestAnimationFrame);
    const canReach = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const isPhone = matchMedia('(width < 64rem)').matches;
    const faults = new Set();
    let clicks = 0;
    let waited = 0;
    while (clicks < most && !document.querySelector('[aria-label="Result"]')) {
      // A menu's uses come first, and then cards; the last button is the one that ends the turn.
      const buttons = all('[aria-label="Prompt"] .offered');
      const choices = [
        all('[role="dialog"]:last-of-type .offered'),
        all('.tray .offered'),
        buttons.filter(({ textContent }) => / all$/.test(textContent.trim())),
        [...all(':is(.felt, .hand) .offered'), ...buttons.slice(0, -1)],
        buttons,
      ].find(({ length }) => length > 0);
      const target = choices?.[(clicks * 7) % choices.length];
      if (isPhone && target?.closest('.scrolls')) target.parentElement.scrollLeft = target.offsetLeft - 20;
      if (!target || (!canReach(target) && waited++ < 20)) {
        await frame();
        continue;
      }
      if (!canReach(target)) faults.add(`Out of reach: ${target.ariaLabel ?? target.textContent}`);
      const { scrollWidth, scrollHeight } = document.documentElement;
      if (scrollWidth > innerWidth || (!isPhone && scrollHeight > innerHeight))
        faults.add('The page scrolls');
      target.click();
      clicks++;
      waited = 0;
      await new Promise((resolve) => setTimeout(resolve));
    }
    return { clicks, faults: [...faults] };
  }, most);
}
