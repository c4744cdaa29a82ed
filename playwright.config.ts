import { defineConfig } from '@playwright/test';
import { ensureBrowser } from './scripts/browser.js';

const { env } = process;
const port = Number(env.VERB_FORGE_TEST_PORT ?? 4874);
const folder = env.VERB_FORGE_TEST_DIR ?? 'test-results';
const app = env.VERB_FORGE_TEST_APP ?? `${folder}/app`;
// Served below the root, as on many static hosts, so that an absolute URL fails a test.
const base = '/some/sub-path/';
const baseURL = `http://127.0.0.1:${port}${base}`;

const build = `npx vite build --logLevel warn --outDir "${app}"`;
const serve = `npx vite preview --outDir "${app}" --base ${base} --host 127.0.0.1 --port ${port} --strictPort`;

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: `${folder}/results`,
  forbidOnly: Boolean(env.CI),
  // The app's own workers use every core.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL,
    locale: 'en-US',
    // It would store the whole app for each test, and hide requests from page.route.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: ensureBrowser() },
  },
  webServer: {
    command: env.VERB_FORGE_TEST_APP ? serve : `${build} && ${serve}`,
    url: baseURL,
    timeout: 300_000,
  },
});
