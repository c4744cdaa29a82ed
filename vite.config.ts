import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { contentSecurityPolicy } from './scripts/vite/content-security-policy.ts';
import { gameSchema } from './scripts/vite/game-schema.ts';
import { gameSummaries } from './scripts/vite/game-summaries.ts';
import { icons } from './scripts/vite/icons.ts';
import { manual } from './scripts/vite/manual.ts';
import { offline } from './scripts/vite/offline.ts';
import { wat } from './scripts/vite/wat.js';

export default defineConfig({
  base: './',
  plugins: [
    gameSummaries(),
    manual(),
    svelte(),
    contentSecurityPolicy(),
    gameSchema(),
    icons(),
    offline(),
    wat(),
  ],
  worker: {
    format: 'es',
    plugins: () => [wat()],
    rolldownOptions: {
      output: {
        // As `var`, the kernel's constants and helpers would be looked up again at every use.
        topLevelVar: false,
        // Left in the worker's entry, it would have the lazy studies import that, and a browser might run it twice.
        codeSplitting: { groups: [{ name: 'kernel', test: /src[\\/]workers[\\/]worker-api/ }] },
      },
    },
  },
  // Found late, a worker's own imports would make the dev server reload the page in mid-run.
  optimizeDeps: { entries: ['index.html', 'src/**/*.worker.ts', '!src/**/node.worker.ts'] },
  build: {
    outDir: 'dist/app',
    emptyOutDir: true,
    // An inlined font would break the content security policy.
    assetsInlineLimit: 0,
    // The PDF maker, which loads only when a PDF is asked for.
    chunkSizeWarningLimit: 800,
    license: { fileName: 'licenses.txt' },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
