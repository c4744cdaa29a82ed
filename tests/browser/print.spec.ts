import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from './fixtures';
import { button, importGame, tab } from './helpers';
import { renderPdf } from './rendered-pdf';

const [RED, BLUE, GREEN] = [
  [255, 0, 0],
  [0, 0, 255],
  [0, 128, 0],
];
const LONG = {
  label: 'Grand Cathedral of the Northern Provinces',
  text: 'Привет (κόσμε) \\ <b>Łódź</b>: discard any number of cards, then draw that many and one more for each base.',
};
const GAME = {
  format_version: 1,
  label: 'Proof',
  players: { min: 2, max: 3 },
  zones: { deck: { back: { color: '#0000ff' } }, market: { scope: 'shared', back: { color: '#008000' } } },
  cards: {
    stride: { label: 'Stride', zone: 'deck', copies: 4, color: '#ff0000', text: 'Gain 2 {coin}.' },
    long: { ...LONG, zone: 'market', copies: 2, color: '#ff0000', attributes: { cost: '2 wood 1 stone' } },
    dragon: { label: '龍', zone: 'market', color: '#ff0000', text: 'Much too long. '.repeat(200) },
  },
};

const choose = (page, label, option) =>
  page.getByLabel(label, { exact: true }).selectOption({ label: option });

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  return readFileSync(await download.path());
}

/** A card's edge is one patch of its colour, which a bleed joins to its neighbours'. Smaller patches are art. */
const cardsOn = (sheet, color) =>
  sheet.patches(color).filter(({ width, height }) => Math.min(width, height) > 60);
const near = (a, b) => Math.abs(a - b) <= 1;

test(
  'the PDF has every copy at its size, whole text, and backs behind their faces',
  { tag: '@files' },
  async ({ page }) => {
    await importGame(page, GAME);
    await tab(page, 'Print').click();
    await expect(page.getByText('11 cards on 2 pages')).toBeVisible();
    await expect(page.getByRole('listitem').filter({ hasText: 'no room' })).toHaveText(/^龍:.*its text/);

    const plain = await renderPdf(await downloaded(page));
    await expect(page.getByText('The PDF’s fonts lack some characters (龍)')).toBeVisible();
    expect(plain.map(({ width, height }) => [width, height].map(Math.round))).toEqual(
      Array(3).fill([216, 279]),
    );
    const pokerSized = (sheet) =>
      cardsOn(sheet, RED).filter(({ width, height }) => near(width, 63) && near(height, 88));
    expect(plain.map((sheet) => pokerSized(sheet).length)).toEqual([9, 2, 0]);
    // A reader guesses where lines and words part.
    const unspaced = (text) => text.replace(/\s/g, '');
    const text = unspaced(plain[0].text + plain[1].text);
    const times = (words) => text.split(unspaced(words)).length - 1;
    expect(['Gain 2', LONG.label, LONG.text, '2 wood 1 stone'].map(times), text).toEqual([8, 2, 2, 2]);
    expect(plain[0].text).toContain('game-icons.net');
    expect(plain[2].text).toContain('4 Stride for each player');

    await choose(page, 'Paper', 'A4');
    await choose(page, 'Cards', 'One of each design');
    for (const [edge, bleed, size] of [
      ['long', 'None', [63, 88]],
      ['short', 'None', [63, 88]],
      ['long', '3 mm', [94, 69]],
      ['short', '3 mm', [94, 69]],
    ]) {
      await choose(page, 'Backs', `Two-sided, flip on ${edge} edge`);
      await choose(page, 'Bleed', bleed);
      const [front, back] = await renderPdf(await downloaded(page));
      const [faces] = cardsOn(front, RED);
      const [first] = cardsOn(back, BLUE);
      const [x, y] = edge === 'long' ? [210 - first.x, first.y] : [first.x, 297 - first.y];
      const seen = [first.width, first.height, x - size[0] / 2, y - size[1] / 2];
      const wanted = [...size, faces.x - faces.width / 2, faces.y - faces.height / 2];
      expect(
        seen.every((length, index) => near(length, wanted[index])),
        `${seen} against ${wanted}`,
      ).toBe(true);
      expect(cardsOn(back, GREEN)).not.toEqual([]);
    }

    await choose(page, 'Make', 'Pictures for a print shop');
    const files = unzipSync(await downloaded(page));
    const png = Buffer.from(files['faces/001-stride.png']);
    expect([png.readUInt32BE(16), png.readUInt32BE(20), 'credit.txt' in files]).toEqual([825, 1125, true]);

    await button(page, 'Mark as printed').click();
    await choose(page, 'Make', 'PDF to print and cut');
    await choose(page, 'Players', '3');
    await expect(page.getByRole('option', { name: /Only those changed/ })).toBeAttached();
    await page.getByLabel('Cards', { exact: true }).selectOption({ index: 2 });
    await expect(page.getByText('4 cards on 2 pages')).toBeVisible();
  },
);

test(
  'pictures go to the cards that they are named after, and an icon can be chosen @long',
  { tag: '@studio' },
  async ({ page }) => {
    await importGame(page, GAME);
    await page.goto(`${page.url()}/design/cards`);
    const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 30 } });
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Add pictures').click(),
    ]);
    await chooser.setFiles(
      ['01 stride.png', 'other.png'].map((name) => ({ name, mimeType: 'image/png', buffer })),
    );
    await expect(page.getByRole('dialog')).toContainText(
      /1 card got a picture.*other.png: No card has this name/s,
    );
    await page.keyboard.press('Escape');
    await expect(page.getByRole('group', { name: 'Stride' }).locator('image')).toHaveAttribute(
      'href',
      /^blob:/,
    );

    await page.getByRole('link', { name: 'Look & backs' }).click();
    await page.getByRole('group', { name: 'cost' }).getByRole('button', { name: /Icon/ }).click();
    await page.getByRole('group', { name: 'cost' }).getByText('Choose…').click();
    await page.getByLabel('Search the icons').fill('wood pile');
    await button(page, 'wood pile').click();
    await expect(page.getByRole('group', { name: LONG.label }).locator('path[transform][d]')).toHaveCount(1);
  },
);
