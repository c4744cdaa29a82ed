import { fileURLToPath } from 'node:url';
import { runnerImport, type Plugin } from 'vite';

type Schema = typeof import('../../src/game/format/schema.ts');

const SCHEMA_MODULE = fileURLToPath(new URL('../../src/game/format/schema.ts', import.meta.url));

/** Publishes the game file's JSON Schema beside the app, made from the same source as its checks. */
export function gameSchema(): Plugin {
  return {
    name: 'game-schema',
    async generateBundle() {
      const { gameJsonSchema } = (await runnerImport<Schema>(SCHEMA_MODULE)).module;
      const schema = { title: 'Verb Forge game', ...gameJsonSchema() };
      this.emitFile({
        type: 'asset',
        fileName: 'game.schema.json',
        source: `${JSON.stringify(schema, null, 2)}\n`,
      });
    },
  };
}
