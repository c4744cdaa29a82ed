import { Marked, Renderer, type Token, type Tokens } from 'marked';
import { manualHref } from '../../src/ui/routes.ts';

export interface RenderedPage {
  title: string;
  /** The second-level headings. */
  sections: { anchor: string; title: string }[];
  html: string;
}

/** A table with a longer cell than this holds sentences, and is stacked on a phone. */
const LONGEST_TERSE_CELL = 36;
const PAGE_LINK = /^(?:(?:\.\/)?([\w-]+)\.md)?(?:#(.*))?$/;

const escape = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const plainText = (tokens: Token[]): string =>
  tokens
    .map((token) => ('tokens' in token ? plainText(token.tokens ?? []) : 'text' in token ? token.text : ''))
    .join('');

/** As GitHub makes them, so that one link works there and in the app. */
export function createAnchors(): (heading: Tokens.Heading) => string {
  const seen = new Map<string, number>();
  return ({ tokens }) => {
    const words = plainText(tokens).toLowerCase();
    const anchor = words.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-');
    const earlier = seen.get(anchor) ?? 0;
    seen.set(anchor, earlier + 1);
    return earlier === 0 ? anchor : `${anchor}-${earlier}`;
  };
}

function renderTable(this: Renderer, { header, rows }: Tokens.Table): string {
  const inline = ({ tokens }: Tokens.TableCell): string => this.parser.parseInline(tokens);
  const align = ({ align }: Tokens.TableCell): string => (align === 'right' ? ' class="numeric"' : '');
  const labels = header.map(({ tokens }) => escape(plainText(tokens)));
  const head = header.map((cell) => `<th${align(cell)}>${inline(cell)}</th>`).join('');
  const body = rows.map((row) => {
    const cells = row.map((cell, at) => `<td${align(cell)} data-label="${labels[at]}">${inline(cell)}</td>`);
    return `<tr>${cells.join('')}</tr>`;
  });
  const isWordy = rows.flat().some(({ tokens }) => plainText(tokens).length > LONGEST_TERSE_CELL);
  const table = `<table><thead><tr>${head}</tr></thead><tbody>${body.join('')}</tbody></table>`;
  return isWordy
    ? `<div class="table wordy">${table}</div>`
    : `<div class="table" tabindex="0">${table}</div>`;
}

/** A page of docs/ as the app shows it. `sourceOf` gives the address of a picture. */
export function renderPage(id: string, markdown: string, sourceOf: (file: string) => string): RenderedPage {
  const page = { title: id, sections: [] as RenderedPage['sections'] };
  const anchorOf = createAnchors();
  const marked = new Marked({
    renderer: {
      table: renderTable,
      // Markup stays text, and comments stay hidden.
      html: ({ text }) => escape(text.replace(/<!--.*?-->/gs, '')),
      image: ({ href, text }) => `<img src="${sourceOf(href)}" alt="${escape(text)}" loading="lazy">`,
      code: ({ text }) => `<pre tabindex="0"><code>${escape(text)}</code></pre>`,
      heading(token) {
        const { depth, tokens } = token;
        const anchor = anchorOf(token);
        if (depth === 1) page.title = plainText(tokens);
        if (depth === 2) page.sections.push({ anchor, title: plainText(tokens) });
        const link = `<a href="${manualHref(id, anchor)}">${this.parser.parseInline(tokens)}</a>`;
        return `<h${depth} data-anchor="${anchor}" tabindex="-1">${link}</h${depth}>`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        if (/^https?:/.test(href))
          return `<a href="${escape(href)}" target="_blank" rel="noreferrer">${text}</a>`;
        const target = PAGE_LINK.exec(href);
        // The app does not hold the repository's other files.
        if (!target) return text;
        return `<a href="${manualHref(target[1] ?? id, decodeURIComponent(target[2] ?? ''))}">${text}</a>`;
      },
    },
  });
  const html = marked.parse(markdown, { async: false });
  return { ...page, html };
}
