import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { runnerImport, type Plugin } from 'vite';

type IconFiles = typeof import('../../src/files/cards/icon-files.ts');

// Loaded through Vite, since a config file cannot follow the source's imports, which have no extensions.
const ICON_FILES_MODULE = fileURLToPath(new URL('../../src/files/cards/icon-files.ts', import.meta.url));

/** The text of each file, by its name. Every icon of the set is a single path. */
async function splitSet(): Promise<Map<string, string>> {
  const { iconFile, ICON_CREDIT, ICON_FOLDER, ICON_NAMES_FILE } = (
    await runnerImport<IconFiles>(ICON_FILES_MODULE)
  ).module;
  const set = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const icons: Record<string, { body: string }> = JSON.parse(readFileSync(set, 'utf8')).icons;
  const files: Record<string, Record<string, string>> = {};
  for (const [name, { body }] of Object.entries(icons))
    (files[iconFile(name)] ??= {})[name] = / d="([^"]+)"/.exec(body)![1];
  return new Map([
    ...Object.entries(files).map(([name, paths]) => [name, JSON.stringify(paths)] as const),
    [ICON_NAMES_FILE, JSON.stringify(Object.keys(icons))],
    [`${ICON_FOLDER}/credit.txt`, ICON_CREDIT],
  ]);
}

/** Serves the cards' icons as files of their own, which the app fetches when a card needs them. */
export function icons(): Plugin {
  let files: Promise<Map<string, string>> | undefined;
  return {
    name: 'icons',
    configureServer(server) {
      server.middlewares.use(async ({ url = '' }, response, next) => {
        const text = url.startsWith('/icons/') && (await (files ??= splitSet())).get(url.slice(1));
        if (text) response.setHeader('Content-Type', 'application/json').end(text);
        else next();
      });
    },
    async generateBundle() {
      for (const [fileName, source] of await (files ??= splitSet()))
        this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
