import type { Page } from '@playwright/test';
import { draftOf } from '../../tests/support/games';
import { withApp } from './browser';
import { median, printRow, whole } from './yardstick';

const DESIGNS = 2000;
const EDITS = 9;

/** Starforge, with its market's cards repeated under new names. */
function largeGame(): object {
  const game = draftOf('starforge') as { cards: Record<string, { zone?: string; label: string }> };
  const models = Object.values(game.cards).filter(({ zone }) => zone);
  for (let count = Object.keys(game.cards).length; count < DESIGNS; count++) {
    const model = models[count % models.length];
    game.cards[`design_${count}`] = { ...model, label: `${model.label} ${count}` };
  }
  return { ...game, label: 'Large' };
}

type Timed = typeof globalThis & { painted?: Promise<number> };

/** In ms. Other programs on the machine lengthen `elapsed`, but hardly `work`, the main thread's own CPU time. */
interface Timing {
  elapsed: number;
  work: number;
}

/** Times a key, from its going down until the frame that shows `selector` with `text` has been painted. */
async function createTimer(
  page: Page,
): Promise<(key: string, selector: string, text: string) => Promise<Timing>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const threadTime = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN);
  };
  return async (key, selector, text) => {
    await page.evaluate(
      ([selector, text]) => {
        (globalThis as Timed).painted = new Promise((resolve) => {
          const look = (start: number): void =>
            void requestAnimationFrame(() => {
              const shown = [...document.querySelectorAll(selector)].some((part) =>
                part.textContent?.includes(text),
              );
              if (shown) setTimeout(() => resolve(performance.now() - start));
              else look(start);
            });
          addEventListener('keydown', ({ timeStamp }) => look(timeStamp), { once: true, capture: true });
        });
      },
      [selector, text],
    );
    const before = await threadTime();
    await page.keyboard.press(key);
    const elapsed = await page.evaluate(() => (globalThis as Timed).painted ?? NaN);
    return { elapsed, work: (await threadTime()) - before };
  };
}

/** The pauses differ, so that edits meet the check, the save and the trial games of earlier ones. */
async function report(page: Page, name: string, edit: (round: number) => Promise<Timing>): Promise<void> {
  const timings: Timing[] = [];
  for (let round = 0; round < EDITS; round++) {
    await page.waitForTimeout([120, 450, 1500][round % 3]);
    timings.push(await edit(round));
  }
  const columns = (['elapsed', 'work'] as const).map((key) => timings.map((timing) => timing[key]));
  printRow(name, ...columns.flatMap((times) => [whole(median(times)), whole(Math.max(...times))]));
}

async function timeEdits(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file' }).click();
  const buffer = Buffer.from(JSON.stringify(largeGame()));
  await (await chooser).setFiles({ name: 'large.json', mimeType: 'application/json', buffer });
  await page.getByRole('link', { name: 'Design', exact: true }).click();
  const studio = page.url();
  const timeKey = await createTimer(page);
  const typed = (round: number): string => 'x'.repeat(round + 1);

  console.log(`\nAn edit in the studio with ${whole(DESIGNS)} designs, from key to paint (${EDITS} of each)`);
  printRow('', 'median, ms', 'slowest', 'median CPU', 'most CPU');
  await page.goto(`${studio}/cards/edit/design_1000`);
  await page.getByLabel('Name', { exact: true }).first().fill('');
  await report(page, 'Card name, on its face', (round) => timeKey('x', '.card', typed(round)));

  await page.goto(`${studio}/cards/grid`);
  await page.getByRole('gridcell').nth(5).click();
  await report(page, 'Grid cell', async (round) => {
    await page.keyboard.type(String(700 + round));
    return timeKey('Enter', '[role=gridcell] bdi', String(700 + round));
  });

  await page.goto(`${studio}/zones/~zones.market.label`);
  await page.getByLabel('Name', { exact: true }).fill('');
  await report(page, 'Zone name', (round) => timeKey('x', '.fold strong', typed(round)));

  await page.goto(`${studio}/verbs/~action_definitions.buy.uses_per_turn`);
  await report(page, 'Verb binding', async (round) => {
    await page.getByLabel('Uses per turn', { exact: true }).selectText();
    const uses = String(2 + (round % 8));
    return timeKey(uses, '.says', `${uses} times a turn`);
  });
}

export const measureStudio = (): Promise<void> => withApp(timeEdits);
