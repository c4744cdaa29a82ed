import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { expect, test } from './fixtures';
import { chooseFile, importGame } from './helpers';

const RACE = JSON.parse(readFileSync('tests/files/stored/v1/game.json', 'utf8'));
const MM_PER_POINT = 25.4 / 72;
/** The colour of a card's frame, as a PDF writes it: nothing else is filled with it. */
const FRAME = { hex: '#ff0000', fill: '1 0 0' };

/** The size in millimetres of each shape that a page's content fills with the frame's colour. */
function framesIn(content) {
  const frames = [];
  const saved = [];
  let [state, points, operands] = [{ scale: 1, fill: '' }, [], []];
  for (const token of content.split(/\s+/)) {
    if (/^-?[\d.]+$/.test(token)) {
      operands.push(Number(token));
      continue;
    }
    if (token === 'q') saved.push(state);
    if (token === 'Q') state = saved.pop();
    if (token === 'cm') state = { ...state, scale: state.scale * Math.abs(operands[0]) };
    if (token === 'rg') state = { ...state, fill: operands.join(' ') };
    if (['m', 'l', 'c'].includes(token)) points.push(operands.slice(-2));
    if (token === 'f' && state.fill === FRAME.fill) {
      const extent = (axis) =>
        Math.max(...points.map((point) => point[axis])) - Math.min(...points.map((point) => point[axis]));
      frames.push([0, 1].map((axis) => Math.round(extent(axis) * state.scale * MM_PER_POINT)).join(' × '));
    }
    if (['f', 'f*', 'n', 'S'].includes(token)) points = [];
    operands = [];
  }
  return frames;
}

async function printed(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\][^]*?\/Contents (\d+) 0 R/g)].map(
    ([, width, height, id]) => {
      const [, stream] = new RegExp(`\\n${id} 0 obj[^]*?stream\\n([^]*?)\\nendstream`).exec(pdf);
      const paper = [width, height].map((points) => Math.round(points * MM_PER_POINT)).join(' × ');
      return { paper, cards: framesIn(inflateSync(Buffer.from(stream, 'latin1')).toString('latin1')) };
    },
  );
}

const pagesOf = (paper, counts) => counts.map((count) => ({ paper, cards: Array(count).fill('63 × 88') }));

test(
  'the PDF has every copy at poker size, the rules, or only what has changed',
  { tag: '@files' },
  async ({ page }) => {
    const game = structuredClone(RACE);
    for (const card of Object.values(game.cards)) card.color = FRAME.hex;
    await importGame(page, game);
    const openPrint = () => page.getByRole('link', { name: 'Print', exact: true }).click();
    await openPrint();
    await expect(page.getByText('16 cards on 2 pages')).toBeVisible();
    await expect(page.getByRole('article', { name: 'Rules summary' })).toContainText(
      '2 Leap and 6 Stride for each player',
    );
    expect(await printed(page)).toEqual(pagesOf('216 × 279', [9, 7, 0]));
    await page.getByLabel('Paper').selectOption('A4');
    expect(await printed(page)).toEqual(pagesOf('210 × 297', [9, 7, 0]));

    game.cards.leap.label = 'Bound';
    await page.getByRole('link', { name: 'Verb Forge library' }).click();
    await chooseFile(page, game);
    await page.getByRole('button', { name: 'Replace' }).click();
    await openPrint();
    await page.getByLabel('Cards', { exact: true }).selectOption('Only those changed since “Before import”');
    await page.getByLabel('Rules summary').first().uncheck();
    await expect(page.getByRole('group', { name: 'Bound' })).toHaveCount(4);
    expect(await printed(page)).toEqual(pagesOf('216 × 279', [4]));
  },
);
