import { chartTable } from '../../lab/document/chart';
import {
  plainText,
  present,
  type Action,
  type Block,
  type Blocks,
  type ReportDocument,
  type Section,
  type Tone,
} from '../../lab/document/document';
import { cellText, type ReportTable } from '../../lab/document/table';

export const TONE_MARKS: Record<Tone, string> = { good: '+', bad: '!', unclear: '?', note: '-' };

/** One line for each row. */
export function alignColumns(rows: string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
  return rows.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at]))
      .join('  ')
      .trimEnd(),
  );
}

const indented = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`);

/** A heading goes with its body, or not at all. */
const under = (heading: string, body: string[]): string[] =>
  body.length > 0 ? [heading, ...indented(body)] : [];

const tableLines = ({ columns, rows }: ReportTable): string[] =>
  alignColumns([
    columns.map(({ label }) => label),
    ...rows.map((row) => row.map((cell, at) => cellText(cell, columns[at]))),
  ]);

/** How to do without the page what its buttons do. */
export function describeActions(actions: Action[]): string[] {
  const seeds = new Set(actions.flatMap((action) => (action.do === 'replay' ? action.game.seed : [])));
  const steps = actions.flatMap((action) => {
    if (action.do === 'edit') return action.path ? `${action.label}: ${action.path}` : [];
    if (action.do === 'run') return `${action.label}: verb-forge ${action.study} GAME`;
    if (action.do === 'sweep') return `${action.label}: verb-forge sweep GAME ${action.path ?? 'PATH'}`;
    if (action.do !== 'try' || !Array.isArray(action.change)) return [];
    return `${action.label}: ${action.change.map(({ path, value }) => `${path}=${value}`).join(', ')}`;
  });
  return seeds.size > 0
    ? [...steps, `Games with their moves in the JSON report: seed ${[...seeds].join(', ')}`]
    : steps;
}

function blockLines(block: Block): string[] {
  switch (block.kind) {
    case 'paragraph':
      return [plainText(block.text)];
    case 'notice':
      return under(block.title, [block.text]);
    case 'sentences':
      return block.sentences.map(({ tone, text }) => `${TONE_MARKS[tone]} ${text}`);
    case 'list':
      return block.items.map(({ text, tag, badge }) => `- ${cellText({ value: text, tag, badge }, block)}`);
    case 'actions':
      return describeActions(block.actions);
    case 'columns':
      return linesOf(block.columns.flat());
    case 'fold':
      return block.isDense ? [] : under(block.title, linesOf(block.blocks));
    case 'topic':
      return under(block.label + (block.badge ? ` [${block.badge.text}]` : ''), linesOf(block.blocks));
    case 'picker':
      return linesOf(block.overview);
    case 'table':
      return tableLines(block);
    case 'bars':
      return under(block.title, present([block.caption, ...tableLines(block.table)]));
    case 'chart':
      return under(
        block.title,
        present([block.caption, ...(block.isDense ? [] : tableLines(chartTable(block)))]),
      );
  }
}

/** A blank line parts blocks, unless both are of one line. */
function linesOf(blocks: Blocks): string[] {
  const parts = present(blocks)
    .map(blockLines)
    .filter((lines) => lines.length > 0);
  return parts.flatMap((lines, at) =>
    at > 0 && lines.length + parts[at - 1].length > 2 ? ['', ...lines] : lines,
  );
}

/** A section of nothing but buttons is for the app alone. */
export const staticSections = (sections: ReportDocument['sections']): Section[] =>
  present(sections).filter(
    ({ blocks }) => blocks.length === 0 || present(blocks).some(({ kind }) => kind !== 'actions'),
  );

export function documentAsText({ title, basis, sections }: ReportDocument, game: string): string {
  const parts = staticSections(sections).map(({ title: heading, lead = '', blocks }) =>
    [heading, ...indented([...present([plainText(lead)]), ...linesOf(blocks)])].join('\n'),
  );
  return [`${game}: ${title}. ${basis}`.trim(), ...parts].join('\n\n');
}
