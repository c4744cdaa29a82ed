import { defineConfig } from '@playwright/test';
import { ensureBrowser } from './scripts/browser.js';

const port = Number(process.env.VERB_FORGE_TEST_PORT ?? 4874);
const folder = process.env.VERB_FORGE_TEST_DIR ?? 'node_modules/.cache/browser-tests';
// Served below the root, as on many static hosts, so that an absolute URL fails a test.
const base = '/some/sub-path/';
const baseURL = `http://127.0.0.1:${port}${base}`;

export default defineConfig({
  testDir: 'tests/browser',
  forbidOnly: Boolean(process.env.CI),
  // The app's own workers use every core.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL,
    locale: 'en-US',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: ensureBrowser() },
  },
  webServer: {
    command: [
      `npx vite build --logLevel warn --outDir "${folder}"`,
      `npx vite preview --outDir "${folder}" --base ${base} --host 127.0.0.1 --port ${port} --strictPort`,
    ].join(' && '),
    url: baseURL,
    timeout: 300_000,
  },
});
