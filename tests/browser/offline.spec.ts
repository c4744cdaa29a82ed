import { createServer } from 'node:http';
import { expect, test } from './fixtures';
import { holdRuns, runUntil } from './helpers';

test.use({ serviceWorkers: 'allow' });

/** The app behind a server of the test's own, which can stop, or publish a newer version. */
async function host(baseURL) {
  let release = 1;
  const server = createServer(async (request, response) => {
    const answer = await fetch(new URL(request.url, baseURL));
    const body = Buffer.from(await answer.arrayBuffer());
    response.writeHead(answer.status, {
      'Content-Type': answer.headers.get('Content-Type') ?? '',
      'Cache-Control': 'no-store',
    });
    response.end(request.url.endsWith('/sw.js') ? `${body}\n// ${release}` : body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${new URL(baseURL).pathname}`,
    publish: () => release++,
    stop: () => server.close().closeAllConnections(),
  };
}

test(
  'the app installs, updates only when nothing is disturbed, and verifies with the server stopped @long',
  { tag: '@files' },
  async ({ page, context, baseURL }) => {
    test.slow();
    const site = await host(baseURL);
    const button = (name) => page.getByRole('button', { name, exact: true });
    try {
      await page.goto(site.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, { timeout: 0 });
      const devtools = await context.newCDPSession(page);
      const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
      expect(
        installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito'),
      ).toEqual([]);
      await expect(button('Update')).toHaveCount(0);

      site.publish();
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect(button('Update')).toBeVisible();
    } finally {
      site.stop();
    }

    await holdRuns(page);
    await page.reload();
    await page.getByRole('link', { name: 'Verify Starforge' }).click();
    await button('Cancel').waitFor();
    await button('Update').click();
    await expect(page.getByText('A run is under way')).toBeVisible();
    await runUntil(page, (soon) =>
      soon(page.getByRole('row', { name: /Baseline beats Random/ })).toContainText(/\d% to /),
    );
    await button('Cancel').click();
    await expect(page).toHaveURL(/report_/);

    const other = await context.newPage();
    await other.goto(`${site.url}?from=chat`);
    await other.getByRole('button', { name: 'Update' }).waitFor();
    await button('Update').click();
    await expect(page.getByText('open in another tab')).toBeVisible();
    await other.close();
    await expect
      .poll(() =>
        page.evaluate(
          async () => (await navigator.locks.query()).held.filter(({ name }) => name.endsWith('-tab')).length,
        ),
      )
      .toBe(1);
    await Promise.all([page.waitForEvent('load'), button('Update').click()]);
    await expect(page.getByText('Cancelled before the end')).toBeVisible();
    await expect(button('Update')).toHaveCount(0);
  },
);
