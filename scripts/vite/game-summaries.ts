import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { runnerImport, type Plugin } from 'vite';

type Summary = typeof import('../../src/game/summary.ts');

const QUERY = '?summary';
const PREFIX = '\0game-summary:';
// Without a suffix of its own, the module would be taken for JSON.
const SUFFIX = '.js';
// Loaded through Vite, since a config file cannot follow the source's imports, which have no extensions.
const SUMMARY_MODULE = fileURLToPath(new URL('../../src/game/summary.ts', import.meta.url));

/** `import summary from 'game.json?summary'` gives what the library shows of a game, without the game. */
export function gameSummaries(): Plugin {
  let loading: Promise<{ module: Summary }> | undefined;
  const loadSummary = (): Promise<{ module: Summary }> => (loading ??= runnerImport<Summary>(SUMMARY_MODULE));
  return {
    name: 'game-summaries',
    enforce: 'pre',
    // Later, it would compete with the workers' builds, and on a slow machine reach Vite's time limit.
    async buildStart() {
      if (this.environment.mode === 'build') await loadSummary();
    },
    async resolveId(source, importer) {
      if (!source.endsWith(QUERY)) return null;
      const file = await this.resolve(source.slice(0, -QUERY.length), importer);
      return file && PREFIX + file.id + SUFFIX;
    },
    async load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const file = id.slice(PREFIX.length, -SUFFIX.length);
      this.addWatchFile(file);
      const { summarizeDraft } = (await loadSummary()).module;
      const draft = JSON.parse(await readFile(file, 'utf8'));
      return `export default ${JSON.stringify(summarizeDraft(draft))};`;
    },
  };
}
