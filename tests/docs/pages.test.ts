import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { filesWithTables, GENERATORS, regenerate } from '../../scripts/docs/generate';
import { createAnchors, renderPage } from '../../scripts/vite/markdown';
import { FX_PRESETS } from '../../src/fx/catalog';
import { EFFECT_PRESETS, VERB_PRESETS } from '../../src/game/catalog';
import { STEP_BLOCKS } from '../../src/game/steps';
import { pages, readPage } from './pages';

const textOf = (file) => readFileSync(file, 'utf8');

describe('generated tables', () => {
  it.each(filesWithTables())('are fresh in %s (if not, run "npm run docs")', async (file) => {
    expect(textOf(file)).toBe(await regenerate(file));
  });

  it('are each on a page', () => {
    const text = filesWithTables().map(textOf).join();
    expect(Object.keys(GENERATORS).filter((name) => !text.includes(`generated: ${name} `))).toEqual([]);
  });
});

it.each([
  ['fx', [...FX_PRESETS.keys()]],
  ['effects', [...EFFECT_PRESETS.keys()]],
  ['verbs', [...VERB_PRESETS.keys()]],
  ['architecture', STEP_BLOCKS.map(({ is }) => is.do)],
])('%s.md names all of its kind', (page, ids) => {
  const text = textOf(`docs/${page}.md`);
  expect(ids.filter((id) => !text.includes(`\`${id}\``))).toEqual([]);
});

describe.each(pages)('$file', ({ file, all }) => {
  it('has no broken link', () => {
    const works = (href) => {
      const [name, anchor] = decodeURIComponent(href).split('#');
      const target = name ? path.join(path.dirname(file), name) : file;
      if (!existsSync(target)) return false;
      return !anchor || readPage(target).all('heading').map(createAnchors()).includes(anchor);
    };
    const hrefs = [...all('link'), ...all('image')].map(({ href }) => href);
    expect(hrefs.filter((href) => !/^https?:/.test(href) && !works(href))).toEqual([]);
  });

  it('names only files and scripts that exist', () => {
    const { scripts } = JSON.parse(textOf('package.json'));
    const isMissing = (text) => {
      const [, script] = /^npm run ([\w:-]+)/.exec(text) ?? [];
      return script
        ? !scripts[script]
        : /^(src|scripts|tests|presets)\/[a-z\d/.-]+$/.test(text) && !existsSync(text);
    };
    expect(
      all('codespan')
        .map(({ text }) => text)
        .filter(isMissing),
    ).toEqual([]);
  });
});

describe('a page in the app', () => {
  const render = (markdown) => renderPage('here', markdown, (file) => `assets/${file}`);

  it.each([
    ['[a](fx.md#slots)', '<a href="#/manual/fx/slots">a</a>'],
    ['[a](#ƒx)', '<a href="#/manual/here/%C6%92x">a</a>'],
    ['[a](../src/index.ts)', '<p>a</p>'],
    ['![a "b"](c.png)', '<img src="assets/c.png" alt="a &#34;b&#34;"'],
    ['options.<id> <!-- hidden -->', '<p>options.&#60;id&#62; </p>'],
  ])('renders %s', (markdown, html) => expect(render(markdown).html).toContain(html));

  it('anchors headings as GitHub does', () => {
    const { title, sections } = render('# The `a` page\n## Move & draw\n## `x_y`: ƒx\n## Move & draw');
    expect(title).toBe('The a page');
    expect(sections.map(({ anchor }) => anchor)).toEqual(['move--draw', 'x_y-ƒx', 'move--draw-1']);
  });
});
