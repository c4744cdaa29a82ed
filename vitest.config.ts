import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { gameSummaries } from './scripts/vite/game-summaries.ts';
import { nativeSource } from './scripts/vite/native-source.ts';
import { wat } from './scripts/vite/wat.js';

/** These keep a database or timers in module state, so each file needs modules of its own. */
const STATEFUL = ['tests/{edits,files,store,workers}/**/*.test.ts'];

export default defineConfig({
  plugins: [gameSummaries(), nativeSource(), wat()],
  test: {
    // Only a guard against hangs: no test measures time, and machines can be busy.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    tags: [
      { name: 'long', description: 'Left out of npm test, and run by npm run test:long.', timeout: 600_000 },
    ],
    projects: [
      { extends: true, plugins: [svelte()], test: { name: 'isolated', include: STATEFUL } },
      // Sharing modules saves loading and warming up the kernel for every file.
      {
        extends: true,
        test: { name: 'shared', include: ['tests/**/*.test.ts'], exclude: STATEFUL, isolate: false },
      },
    ],
  },
});
