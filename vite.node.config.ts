import { defineConfig } from 'vite';
import { gameSummaries } from './scripts/vite/game-summaries.ts';
import { wat } from './scripts/vite/wat.js';

/** The command line, the library and their worker, side by side so that any chunk can find the worker. */
export default defineConfig({
  plugins: [gameSummaries(), wat()],
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    emptyOutDir: true,
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', index: 'src/index.ts', 'node.worker': 'src/workers/node.worker.ts' },
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js', topLevelVar: false },
    },
  },
});
