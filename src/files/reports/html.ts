import { hasPoints, legendOf, type Figure } from '../../lab/document/chart';
import {
  plainText,
  present,
  type Action,
  type Badge,
  type Block,
  type Blocks,
  type ReportDocument,
  type Section,
} from '../../lab/document/document';
import {
  cellText,
  formatCell,
  richCell,
  type Cell,
  type Column,
  type ReportTable,
} from '../../lab/document/table';
import { Markup, markup } from './markup';
import { chartSvg } from './svg';
import { describeActions, staticSections, TONE_MARKS } from './text';

const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#bb5f93', '#a88400', '#77736b', '#6a4bc4', '#8c3b1e'];
/** Of a chart, in pixels: alone, and beside another. */
const WIDTHS = { whole: 960, column: 480 };

const STYLE = new Markup(`
:root { color-scheme: light dark; --line: #8884 }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font: 14px/1.5 system-ui, sans-serif }
h1, h2 { font-family: Georgia, serif; margin: 2rem 0 .5rem } h3 { margin: 1rem 0 .25rem; font-size: 1em }
p, ul, figure, details { margin: .5rem 0 } figure, table { break-inside: avoid } .scroll { overflow-x: auto }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 0 2rem }
.columns > * { min-width: 0 } .sentences { padding: 0; list-style: none }
table { width: 100%; margin: .5rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .2rem .5rem; border-bottom: 1px solid var(--line); text-align: right }
th:first-child { padding-left: 0; text-align: left } tbody th { font-weight: 400 }
.badge { padding: 0 .5em; border-radius: 1em; background: #8882; font-size: 12px; font-weight: 600; white-space: nowrap }
.good { background: #009e7333 } .bad { background: #e0303033 } .unclear { background: #e0a80033 }
td { white-space: nowrap } .text { white-space: normal; text-align: left } small { display: block }
.note, small, dl { opacity: .75; font-size: 12px } dt { float: left; margin-right: .4em; font-weight: 600 } dd { margin: 0 }
svg { width: 100%; font-size: 11px; fill: currentColor } polyline, path { fill: none; stroke: currentColor; stroke-width: 1.5 }
.grid { stroke: var(--line); stroke-width: 1 } .interval { stroke-width: 5; opacity: .3 }
${COLOURS.map((colour, style) => `.series-${style} { color: ${colour} }`).join(' ')}`);

const note = (text?: string): Markup => markup`${text && markup`<p class="note">${text}</p>`}`;
const badgeHtml = (badge?: Badge): Markup =>
  markup`${badge && markup` <span class="badge ${badge.tone}">${badge.text}</span>`}`;

function classOf({ isText }: Column, tone?: string): Markup {
  const names = [isText && 'text', tone].filter(Boolean).join(' ');
  return markup`${names && markup` class="${names}"`}`;
}

function cellHtml(cell: Cell, column: Column, isName: boolean): Markup {
  const rich = richCell(cell);
  const { badge, tone } = rich;
  const { interval } = formatCell(rich, column);
  const text = cellText({ ...rich, badge: undefined, interval: null }, column);
  const content = [text, badgeHtml(badge), interval && markup`<small>${interval}</small>`];
  return isName
    ? markup`<th scope="row">${content}</th>`
    : markup`<td${classOf(column, tone)}>${content}</td>`;
}

function tableHtml({ title, columns, rows }: ReportTable): Markup {
  const head = columns.map((column) => markup`<th scope="col"${classOf(column)}>${column.label}</th>`);
  const body = rows.map(
    (row) => markup`<tr>${row.map((cell, at) => cellHtml(cell, columns[at], at === 0))}</tr>\n`,
  );
  const terms = columns.map(
    ({ label, explanation }) => explanation && markup`<dt>${label}</dt><dd>${explanation}</dd>`,
  );
  return markup`<div class="scroll"><table aria-label="${title}"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div><dl>${terms}</dl>\n`;
}

const figureHtml = ({ title, caption, explanation }: Figure, body: Markup): Markup =>
  markup`<figure><h3>${title}</h3>${note(caption)}${body}${note(explanation)}</figure>\n`;

/** A page goes to people who have no command line. */
const isNoCommand = (action: Action): boolean => action.do !== 'run' && action.do !== 'sweep';

function blockHtml(block: Block, width: number): Markup {
  switch (block.kind) {
    case 'paragraph':
      return block.isMuted ? note(plainText(block.text)) : markup`<p>${plainText(block.text)}</p>`;
    case 'notice':
      return markup`<h3>${block.title}</h3><p>${block.text}</p>`;
    case 'sentences': {
      const items = block.sentences.map(
        ({ tone, text }) => markup`<li>${badgeHtml({ tone, text: TONE_MARKS[tone] })} ${text}</li>`,
      );
      return markup`<ul class="sentences">${items}</ul>`;
    }
    case 'list':
      return markup`<ul>${block.items.map(({ text, tag, badge }) => markup`<li>${text}${tag && ` (${tag})`}${badgeHtml(badge)}</li>`)}</ul>`;
    case 'actions':
      return markup`${describeActions(block.actions.filter(isNoCommand)).map(note)}`;
    case 'columns':
      return markup`<div class="columns">${block.columns.map((part) => markup`<div>${blocksHtml(part, WIDTHS.column)}</div>`)}</div>`;
    case 'fold':
      return markup`<details${block.isOpen && ' open'}><summary>${block.title}</summary>${blocksHtml(block.blocks, width)}</details>`;
    case 'topic':
      return markup`<h3>${block.label}${badgeHtml(block.badge)}</h3>${blocksHtml(block.blocks, width)}`;
    case 'picker':
      return blocksHtml([...block.blocksOf(block.initial), ...block.overview], width);
    case 'table':
      return tableHtml(block);
    case 'bars':
      return figureHtml(block, tableHtml(block.table));
    case 'chart': {
      const legend = legendOf(block).map(
        ({ label, style }) => markup`<span class="series-${style}">━</span> ${label} `,
      );
      return figureHtml(
        block,
        markup`${hasPoints(block) && chartSvg(block, width)}<p class="note">${legend}</p>`,
      );
    }
  }
}

const blocksHtml = (blocks: Blocks, width: number): Markup =>
  markup`${present(blocks).map((block) => blockHtml(block, width))}`;

const sectionHtml = ({ title, lead = '', blocks }: Section): Markup =>
  markup`<section><h2>${title}</h2>${note(plainText(lead))}${blocksHtml(blocks, WIDTHS.whole)}</section>\n`;

/** One page with no script, that loads nothing. */
export function documentAsHtml({ title, basis, sections }: ReportDocument, game: string): string {
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${game}: ${title}</title><style>${STYLE}</style></head><body>
<h1>${game}: ${title}</h1>${note(`Measured by Verb Forge. ${basis}`)}
${staticSections(sections).map(sectionHtml)}</body></html>
`.source;
}
