/* A card's rules may run over several columns: "Ability", "Ally ability", "Scrap ability". */
import { isNothing, numberIn } from './cells';
import { shareOf, type Column } from './key-columns';
import type { Cell } from './reading';
import { fold } from './vocabulary';

const RULES = /\b(effects?|abilit(y|ies)|rules?|text)\b/g;
const ORDINALS = /\d+|#|\b(card|main|primary|first|second|secondary|third|additional|extra|other)\b/g;
const TIMINGS = /\b(ally|scrap|trash|sacrifice|combo|passive|ongoing|bonus|reaction|on \w+|when \w+)\b/;

const wordsOf = (heading: string): string => fold(heading).replace(/_|(?=\d)/g, ' ');

/** The words of a heading that say when its effects happen; none for "Effect 2". */
const timingIn = (heading: string): string =>
  wordsOf(heading)
    .replace(RULES, '')
    .replace(ORDINALS, '')
    .replace(/[\s:()]+/g, ' ')
    .trim();

/** Whether most of a column's cells are phrases, which a faction or a stat is not. */
const holdsPhrases = (column: Column): boolean =>
  shareOf(column, (cell) => isNothing(cell) || (numberIn(cell) === null && /\S\s+\S/.test(cell))) > 0.5;

/** "Effect" or "Ability 1", as against "Description", which beside one of those is flavour. */
export const headsRules = ({ heading }: Column): boolean =>
  wordsOf(heading).search(RULES) >= 0 && timingIn(heading) === '';

/** Rules under a timing, such as "Scrap ability" or "When bought". */
export const holdsTimedRules = (column: Column): boolean =>
  TIMINGS.test(timingIn(column.heading)) && holdsPhrases(column);

export const holdsMoreRules = (column: Column): boolean =>
  headsRules(column) && wordsOf(column.heading).search(ORDINALS) >= 0 && holdsPhrases(column);

export const holdsSentences = (column: Column): boolean =>
  shareOf(column, (cell) => /\S \S+ \S.*\.$/.test(cell)) > 0.5;

/** A row's cells, with all its text in one. A column's timing heads its words, so that they do not always happen. */
export function withOneText(cells: Cell[]): Cell[] {
  const more = cells.filter(({ role }) => role === 'more_text');
  if (more.length === 0) return cells;
  const first = cells.find(({ role }) => role === 'text');
  const lines = [...(first ? [first] : []), ...more].flatMap(({ role, heading, text }) => {
    const timing = role === 'text' ? '' : timingIn(heading);
    if (isNothing(text)) return [];
    return timing ? `${timing[0].toUpperCase()}${timing.slice(1)}: ${text.replace(/\.?\s*\n/g, '. ')}` : text;
  });
  const others = cells.filter((cell) => cell !== first && !more.includes(cell));
  return [...others, { heading: (first ?? more[0]).heading, role: 'text', text: lines.join('\n') }];
}
