import { defineConfig } from 'vitest/config';
import { gameSummaries } from './scripts/vite/game-summaries.ts';

export default defineConfig({
  plugins: [gameSummaries()],
  test: {
    include: ['tests/**/*.test.ts'],
    // Only a guard against hangs: no test measures time, and machines can be busy.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
