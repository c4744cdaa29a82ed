import type { CompiledGame } from '../../game/compile';
import type { Draft } from '../../game/draft';
import { asText } from '../../game/edits/keys';
import { summarizeRules } from '../../game/rules-summary';
import { summarizeDraft } from '../../game/summary';
import type { Mark, Measure, TextMark } from '../cards/drawing';
import { fitText } from '../cards/text';
import { startingCards } from './copies';
import { groupedBy, type Page } from './page';
import { PAPERS, type PaperId } from './sheets';

/** In millimetres. A paragraph starts in a new column unless `needs` are left, which keeps headings with their text. */
const STYLES = {
  title: { font: 'title', size: 7, above: 0, needs: 0 },
  brief: { font: 'text', size: 3.6, above: 2, needs: 0 },
  heading: { font: 'title', size: 4.4, above: 4.5, needs: 22 },
  term: { font: 'bold', size: 3.1, above: 1.8, needs: 11 },
  meaning: { font: 'text', size: 3.1, above: 0, needs: 0 },
  text: { font: 'text', size: 3.1, above: 1.8, needs: 0 },
  small: { font: 'text', size: 2.6, above: 4, needs: 0 },
} as const;
const [MARGIN, GUTTER, LEADING] = [16, 8, 1.38];

export interface RuleParagraph {
  style: keyof typeof STYLES;
  text: string;
}

export function rulesText(
  draft: Draft,
  { definition, problems }: CompiledGame,
  players: number,
): RuleParagraph[] {
  const paragraphs = (style: RuleParagraph['style'], text = ''): RuleParagraph[] =>
    text.split('\n').flatMap((line) => (line.trim() ? { style, text: line } : []));
  const { label, brief, credit } = summarizeDraft(draft);
  const [opening, ...rest] = summarizeRules(draft, problems).sections;
  const notes = asText(draft.notes).trim();
  const sections: { title: string; lines: { term?: string; text: string }[] }[] = [
    opening,
    {
      title: `Starting cards for a table of ${players}`,
      lines: definition ? startingCards(definition, players) : [],
    },
    ...rest,
    { title: 'Notes', lines: notes ? [{ text: notes }] : [] },
  ];
  return [
    ...paragraphs('title', label),
    ...paragraphs('brief', brief),
    ...sections.flatMap(({ title, lines }) => [
      ...paragraphs('heading', lines.length > 0 ? title : ''),
      ...lines.flatMap(({ term, text }) => [
        ...paragraphs('term', term),
        ...paragraphs(term ? 'meaning' : 'text', text),
      ]),
    ]),
    ...paragraphs('small', credit),
  ];
}

/** The rules in two columns, on as many pages as they take. */
export function rulesPages(paragraphs: RuleParagraph[], paper: PaperId, measure: Measure): Page[] {
  const { width, height } = PAPERS[paper];
  const room = { width: (width - 2 * MARGIN - GUTTER) / 2, height: Infinity };
  const pages: Mark[][] = [];
  let [column, y] = [0, MARGIN];
  function makeRoom(needed: number): void {
    if (y + needed > height - MARGIN) [column, y] = [column + 1, MARGIN];
  }
  for (const { style, text } of paragraphs) {
    const { font, size, above, needs } = STYLES[style];
    const block = fitText(
      [[text]],
      room,
      { font, size, smallest: size, leading: LEADING, isProse: true },
      measure,
    );
    if (y > MARGIN) y += above;
    makeRoom(needs);
    const lines = groupedBy(block.at(0, 0, '#000000', 'start') as TextMark[], (mark) => mark.y);
    for (const line of lines) {
      makeRoom(size * LEADING);
      const left = MARGIN + (column % 2) * (room.width + GUTTER);
      (pages[column >> 1] ??= []).push(...line.map((mark) => ({ ...mark, x: left + mark.x, y: y + size })));
      y += size * LEADING;
    }
  }
  return pages.map((marks) => ({ width, height, cards: [], marks }));
}
