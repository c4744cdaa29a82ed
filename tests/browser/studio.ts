import { expect } from '@playwright/test';
import { button } from './helpers';

export const problems = (page) => page.getByRole('region', { name: 'Problems' });
export const saveState = (page) => page.getByRole('status', { name: 'Saving' });
export const isSaved = (page) => expect(saveState(page)).toHaveText('Saved');

export const goTo = (page, name) =>
  page
    .getByRole('navigation', { name: 'Parts of the design' })
    .getByRole('link', { name, exact: true })
    .click();

export async function startSimple(page, name = 'My game') {
  await page.goto('#/');
  await button(page, 'New game').first().click();
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await page.getByRole('button', { name: /^Simple/ }).click();
  await page.getByRole('link', { name: 'Design', exact: true }).click();
  await isSaved(page);
}

export async function addNamed(page, noun, name) {
  const input = page.getByLabel(`Name of a new ${noun}`, { exact: true });
  await input.fill(name);
  await input.press('Enter');
}

export async function pickFrom(page, name) {
  const search = page.getByRole('dialog').getByRole('searchbox');
  await search.fill(name);
  await search.press('Enter');
}

export async function fromMenu(page, owner, item) {
  await button(page, `Actions for ${owner}`).click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** As the browser delivers a spreadsheet's rows. */
export async function pasteRows(page, rows) {
  await page.getByRole('grid').focus();
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    rows.map((row) => `${row.join('\t')}\r\n`).join(''),
  );
}

/** One field on screen, found by the path that problems give it, and worked by its own controls. */
export function field(page, path) {
  const box = page.locator(`[data-path="${path}"]`);
  const self = {
    box,
    at: (key) => field(page, `${path}.${key}`),
    slot: (key) => field(page, `${path}.authored.params.${key}`),
    open: () => box.getByRole('button', { expanded: false }).first().click(),
    /** The button of this field itself comes after those of the fields inside it. */
    press: (label) => button(box, `+ ${label}`).last().click(),
    type: (text) => box.locator('input, textarea').first().fill(String(text)),
    tick: () => box.getByRole('checkbox').first().check(),
    pick: (label) => box.locator('select').first().selectOption({ label }),
    add: (noun, label) => box.getByLabel(`Add ${noun}`, { exact: true }).last().selectOption({ label }),
    /** Adds an effect or a step to this list, as item `index`. */
    async grow(index, name, noun = 'effect') {
      await self.press(`Add ${noun}`);
      await pickFrom(page, name);
      return self.at(index);
    },
  };
  return self;
}
