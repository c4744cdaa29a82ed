import { expect, test } from './fixtures';
import { downloadedText, expectAccessible, skipReview } from './helpers';
import { button, clickOffers, LAPTOP, log, prompt, startGame } from './table-helpers';

const tag = '@table';
test.use({ viewport: LAPTOP, contextOptions: { reducedMotion: 'reduce' } });

const slider = (page) => page.getByRole('slider', { name: 'Move' });

/** Opens an example from a report, and checks its end against what the report says of it. */
async function expectEndsAsCounted(page, example) {
  const [, first, second] = /(\w+) v (\w+), game/.exec(await example.innerText());
  const [, seat, reason, turns] = /(First|Second) player won · (.+) · (\d+) turns/.exec(
    await example.innerText(),
  );
  await example.click();
  await slider(page).press('End');
  await expect(prompt(page)).toContainText(
    new RegExp(`^${seat === 'First' ? first : second}( \\d)? wins: ${reason}`),
  );
  await expect(page.getByRole('heading', { name: `Turn ${turns}`, exact: true })).toBeVisible();
  await expect(page.locator('.seat.own').getByText('Winner')).toHaveCount(seat === 'First' ? 1 : 0);
  await expect(page.getByRole('alert')).toHaveCount(0);
}

test(
  'Verify’s examples and curves open those very games, and a seat can be taken over @long',
  { tag },
  async ({ page }) => {
    await page.goto('#/games/duel/verify');
    await skipReview(page);
    await page.getByRole('spinbutton', { name: 'Games per matchup' }).fill('10');
    await button(page, 'Verify').click();
    await expect(page).toHaveURL(/report_/, { timeout: 90_000 });
    const examples = page.getByRole('region', { name: 'Example games' });
    await expectEndsAsCounted(page, examples.getByRole('button', { name: /Random v Strong, game 2/ }));
    await page.goBack();

    const chart = page.getByRole('img', { name: 'Fitted curve' }).locator('.u-over');
    await chart.scrollIntoViewIfNeeded();
    const { height } = await chart.boundingBox();
    await chart.hover({ position: { x: 4, y: height / 2 } });
    await chart.hover({ position: { x: 2, y: height / 2 } });
    const [, game] = /Game (\d+)/.exec(await page.getByText(/^Game \d+ · Turn/).innerText());
    await chart.click({ position: { x: 2, y: height / 2 } });
    await expect(page.getByText(new RegExp(`Replay: Strong .*, game ${game}\\.`))).toBeVisible();

    await page.getByRole('img', { name: 'Chance of winning, by turn' }).click();
    await expect(slider(page)).not.toHaveValue('0');
    await button(page, 'Next move').click();
    await expectAccessible(page);
    const turn = await page.getByRole('heading', { level: 2 }).innerText();
    const mover = await page.locator('.seat.active h3').innerText();
    await page.getByLabel('Seat').selectOption({ label: mover });
    await button(page, 'Take over from here').click();
    await expect(
      prompt(page)
        .getByText(/Your move|Pick|Choose/)
        .first(),
    ).toBeVisible();
    await expect(page.getByRole('heading', { name: turn, exact: true })).toBeVisible();
  },
);

test(
  'a replay is exported and imported; one that no longer fits says at which move',
  { tag },
  async ({ page }) => {
    async function importReplay(text) {
      await page.goto('#/games/duel/play/new');
      const chooser = page.waitForEvent('filechooser');
      await button(page, 'Import a replay').click();
      await (
        await chooser
      ).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    }
    await page.goto('#/games/duel/play');
    await startGame(page, ['Human', 'Baseline']);
    await clickOffers(page, 8);
    await expect(
      prompt(page)
        .getByText(/Your move|Pick|Choose/)
        .first(),
    ).toBeVisible();
    const played = await log(page).innerText();
    await button(page, 'This game').click();
    const text = await downloadedText(page, () =>
      page.getByRole('menuitem', { name: 'Export the replay' }).click(),
    );

    await importReplay(text);
    await expect(slider(page)).toBeVisible();
    await page.reload();
    await slider(page).press('End');
    await expect(log(page)).toHaveText(played, { useInnerText: true });

    const file = JSON.parse(text);
    file.actions[3] = { type: 'summon', card: 'no_such_card', zone: 'hand', owner: 0 };
    await importReplay(JSON.stringify(file));
    await expect(page.getByRole('alert')).toContainText(`Move 4 of ${file.actions.length} no longer fits`);
    await expect(slider(page)).toHaveAttribute('max', '3');

    await importReplay('{ "cards": {} }');
    await expect(page.getByText('mine.json: This is not a Verb Forge replay')).toBeVisible();
  },
);
