// npm run docs:pictures: follows each page of the designer's guide in the app, and takes its pictures.
import { defineConfig } from '@playwright/test';
import tests from '../../../playwright.config';

export default defineConfig({
  ...tests,
  testDir: '.',
  outputDir: `../../../${tests.outputDir}`,
  timeout: 600_000,
  use: { ...tests.use, viewport: { width: 1280, height: 760 }, contextOptions: { reducedMotion: 'reduce' } },
  webServer: [tests.webServer ?? []].flat().map((server) => ({ ...server, cwd: '../../..' })),
});
