import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import type { Draft } from '../../src/game/draft.ts';
import { summarizeDraft } from '../../src/game/summary.ts';

const QUERY = '?summary';
const PREFIX = '\0game-summary:';
// Without a suffix of its own, the module would be taken for JSON.
const SUFFIX = '.js';

/** `import summary from 'game.json?summary'` gives what the library shows of a game, without the game. */
export function gameSummaries(): Plugin {
  return {
    name: 'game-summaries',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!source.endsWith(QUERY)) return null;
      const file = await this.resolve(source.slice(0, -QUERY.length), importer);
      return file && PREFIX + file.id + SUFFIX;
    },
    async load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const file = id.slice(PREFIX.length, -SUFFIX.length);
      this.addWatchFile(file);
      const draft: Draft = JSON.parse(await readFile(file, 'utf8'));
      return `export default ${JSON.stringify(summarizeDraft(draft))};`;
    },
  };
}
