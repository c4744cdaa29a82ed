import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { wat } from './vite/wat.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Bundles a TypeScript file for Node, with the pool's worker beside it. The bundle is put inside
 * node_modules, where its dependencies resolve; `remove` deletes it.
 */
export async function bundle(file, { withWorker = false } = {}) {
  const cache = path.join(ROOT, 'node_modules', '.cache');
  mkdirSync(cache, { recursive: true });
  const outDir = mkdtempSync(path.join(cache, 'verb-forge-'));
  const input = { main: file, ...(withWorker && { 'node.worker': 'src/workers/node.worker.ts' }) };
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    publicDir: false,
    plugins: [wat()],
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      rolldownOptions: {
        input,
        output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js', topLevelVar: false },
      },
    },
  });
  writeFileSync(path.join(outDir, 'package.json'), '{ "type": "module" }');
  return {
    url: pathToFileURL(path.join(outDir, 'main.js')).href,
    remove: () => rmSync(outDir, { recursive: true, force: true }),
  };
}
