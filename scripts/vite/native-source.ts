import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, normalizePath, type Plugin } from 'vite';
import { wat } from './wat.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SOURCE = normalizePath(path.join(ROOT, 'src'));
const BUILT = normalizePath(path.join(ROOT, 'node_modules', '.cache', 'verb-forge-source'));
/** The folders that need nothing of a browser, and so run in Node as they are built. */
const PURE = ['fx', 'game', 'engine', 'sim', 'bots', 'lab'].map((folder) => `${SOURCE}/${folder}/`);

const isModule = (file: string): boolean => file.endsWith('.ts') && !file.endsWith('.d.ts');

async function buildSource(): Promise<void> {
  const input = PURE.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter(isModule)
      .map((file) => folder + file),
  );
  const output = {
    preserveModules: true,
    preserveModulesRoot: SOURCE,
    entryFileNames: '[name].js',
    topLevelVar: false,
  };
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    publicDir: false,
    plugins: [wat()],
    build: { ssr: true, target: 'node20', outDir: BUILT, rolldownOptions: { input, output } },
  });
  writeFileSync(`${BUILT}/package.json`, '{ "type": "module" }');
}

let building: Promise<void> | undefined;

/**
 * Has tests import the pure folders as Node's own modules. Vitest wraps each import of a module that it
 * transforms in a getter, which makes the kernel many times slower. In watch mode it must transform them.
 */
export const nativeSource = (): Plugin => ({
  name: 'native-source',
  enforce: 'pre',
  apply: () => process.argv.includes('run'),
  async resolveId(source, importer) {
    if (!source.startsWith('.')) return null;
    const { id = '' } = (await this.resolve(source, importer)) ?? {};
    if (!isModule(id) || !PURE.some((folder) => id.startsWith(folder))) return null;
    await (building ??= buildSource());
    return BUILT + id.slice(SOURCE.length).replace(/ts$/, 'js');
  },
});
