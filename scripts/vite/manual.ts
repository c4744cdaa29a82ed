import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Plugin } from 'vite';
import { renderPage } from './markdown.ts';

const REQUEST = /^(.*\.md)\?(outline|manual)$/;
const PICTURE = /@picture(\d+)@/g;

/** `page.md?outline` gives a page's title and sections, and `page.md?manual` its HTML. */
export function manual(): Plugin {
  return {
    name: 'manual',
    enforce: 'pre',
    async load(id) {
      const [, file, part] = REQUEST.exec(id) ?? [];
      if (!file) return null;
      this.addWatchFile(file);
      const pictures: string[] = [];
      const sourceOf = (name: string): string => `@picture${pictures.push(`./${name}`) - 1}@`;
      const { html, ...outline } = renderPage(
        path.basename(file, '.md'),
        await readFile(file, 'utf8'),
        sourceOf,
      );
      if (part === 'outline') return `export default ${JSON.stringify(outline)};`;
      const imports = pictures.map((name, at) => `import picture${at} from ${JSON.stringify(name)};`);
      return `${imports.join('')}export default ${JSON.stringify(html).replace(PICTURE, '" + picture$1 + "')};`;
    },
  };
}
