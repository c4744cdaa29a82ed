import { readFileSync, writeFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { button, link } from '../../../tests/browser/helpers';

const QUALITY = 72;

/** Saves the window as docs/pictures/NAME.webp, scrolled so that `top` comes just under the bar. */
export async function takePicture(page: Page, name: string, top?: Locator): Promise<void> {
  for (const toast of await button(page, 'Dismiss').all()) await toast.click().catch(() => undefined);
  await (top
    ? top.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 64))
    : page.evaluate(() => scrollTo(0, 0)));
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  // Playwright's own screenshots cannot be WebP, which is a third of the size.
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: QUALITY });
  writeFileSync(`docs/pictures/${name}.webp`, Buffer.from(data, 'base64'));
}

/** Checks that the app shows these words, and that the page of the guide quotes them. */
export function quoting(guide: string): (shown: Locator, words: string) => Promise<void> {
  return async (shown, words) => {
    await expect.soft(shown).toContainText(words);
    expect.soft(readFileSync(`docs/${guide}.md`, 'utf8').includes(words), `quotes "${words}"`).toBe(true);
  };
}

/** From the library to the overview of a copy of an included game. */
export async function duplicate(page: Page, name: string): Promise<void> {
  await page.goto('#/');
  await link(page, name).click();
  await button(page, 'Duplicate').click();
  await expect(page.getByRole('main')).toContainText('Your game');
}

export const reportIsDone = (page: Page): Promise<void> => page.waitForURL(/\/report_/, { timeout: 0 });
