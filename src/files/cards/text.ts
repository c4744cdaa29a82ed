import type { FontId, Mark, Measure } from './drawing';

/** Words, or an icon that stands among them. */
export type Piece = string | { icon: string };
export type Paragraph = Piece[];

export interface TextStyle {
  font: FontId;
  size: number;
  /** The height of a line, in sizes. */
  leading?: number;
  /** Fills each line, as in a book. On a card the lines are evened out. */
  isProse?: boolean;
}

interface Atom {
  piece: Piece;
  width: number;
}

interface Line {
  atoms: Atom[];
  width: number;
  rightToLeft: boolean;
  /** Whether it begins a paragraph other than the first. */
  spaced: boolean;
}

export interface TextBlock {
  width: number;
  height: number;
  size: number;
  /** Whether some of the text had to be left out. */
  isCut: boolean;
  /** Its marks, with its top at `y`, and each line centred on `x` or starting there. */
  at: (x: number, y: number, fill: string, align?: 'centre' | 'start') => Mark[];
}

const ICON_WIDTH = 1.25;
const PARAGRAPH_GAP = 0.45;
/** From the middle of a line down to its baseline. */
export const BASELINE = 0.35;
const SHRINK = 0.94;

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;
/** A space; a character of a script that has no spaces, with its punctuation; or a word, up to a hyphen. */
const BREAKS =
  / |[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}][\p{M}、。，！？）」ー]*|[^ \p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+?(?:(?<=\p{L}[-/])(?=\p{L})|(?=[ \p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|$))/gu;

const lettersOf = (word: string): string[] => word.match(/\P{M}\p{M}*/gu) ?? [word];
const widthOf = (atoms: Atom[]): number => atoms.reduce((sum, { width }) => sum + width, 0);
const isSpace = (atom: Atom | undefined): boolean => atom?.piece === ' ';

/** Runs of atoms that stay on one line: an icon keeps to whatever touches it. */
function wordsOf(paragraph: Paragraph, widthOfText: (text: string) => number): Atom[][] {
  const words: Atom[][] = [];
  let previous: Atom | undefined;
  for (const part of paragraph) {
    const pieces =
      typeof part === 'string'
        ? (part
            .normalize()
            .replace(/[^\S\u00a0]+/g, ' ')
            .match(BREAKS) ?? [])
        : [part];
    pieces.forEach((piece, index) => {
      const atom = { piece, width: typeof piece === 'string' ? widthOfText(piece) : ICON_WIDTH };
      if (index === 0 && previous && !isSpace(previous) && !isSpace(atom)) words.at(-1)!.push(atom);
      else words.push([atom]);
      previous = atom;
    });
  }
  return words;
}

function wrap(words: Atom[][], room: number): Atom[][] {
  const lines: Atom[][] = [[]];
  let used = 0;
  for (const word of words) {
    const width = widthOf(word);
    if (used > 0 && used + width > room && !isSpace(word[0])) {
      lines.push([]);
      used = 0;
    }
    if (used === 0 && isSpace(word[0])) continue;
    lines.at(-1)!.push(...word);
    used += width;
  }
  for (const line of lines) while (isSpace(line.at(-1))) line.pop();
  return lines;
}

/** As many lines as `wrap` gives, of more even lengths. */
function balance(words: Atom[][], room: number): Atom[][] {
  let best = wrap(words, room);
  for (let share = 0.92; best.length > 1 && share > 0.5; share -= 0.08) {
    const narrower = wrap(words, room * share);
    if (narrower.length > best.length) break;
    best = narrower;
  }
  return best;
}

/** Neighbouring words as one, so that they are shaped and ordered as the script requires. */
function runsOf(atoms: Atom[]): Atom[] {
  const runs: Atom[] = [];
  for (const { piece, width } of atoms) {
    const last = runs.at(-1);
    if (typeof piece === 'string' && typeof last?.piece === 'string')
      runs[runs.length - 1] = { piece: last.piece + piece, width: last.width + width };
    else runs.push({ piece, width });
  }
  return runs;
}

/** Sets the paragraphs at the largest size, down to `smallest`, at which they fit the room. */
export function fitText(
  paragraphs: Paragraph[],
  room: { width: number; height: number },
  { font, size: largest, leading = 1.24, isProse, smallest }: TextStyle & { smallest: number },
  measure: Measure,
): TextBlock {
  const atomOf = (text: string): Atom => ({ piece: text, width: measure(text, font) });
  const words = paragraphs.map((paragraph) => wordsOf(paragraph, (text) => measure(text, font)));
  const widest = words.flat().reduce((most, word) => Math.max(most, widthOf(word)), 0);
  const directions = paragraphs.map((paragraph) =>
    RIGHT_TO_LEFT.test(paragraph.filter((piece) => typeof piece === 'string').join('')),
  );
  const heightOf = (lines: Line[]): number =>
    lines.reduce((sum, { spaced }) => sum + leading + (spaced ? PARAGRAPH_GAP : 0), 0);

  function linesAt(size: number, breaker: typeof wrap): Line[] {
    const across = room.width / size;
    const broken = (word: Atom[]): Atom[][] =>
      widthOf(word) <= across
        ? [word]
        : word
            .flatMap((atom) => (typeof atom.piece === 'string' ? lettersOf(atom.piece).map(atomOf) : atom))
            .map((atom) => [atom]);
    return words.flatMap((paragraph, number) =>
      breaker(paragraph.flatMap(broken), across).map((atoms, index) => ({
        atoms,
        width: widthOf(atoms),
        rightToLeft: directions[number],
        spaced: number > 0 && index === 0,
      })),
    );
  }

  // A word is broken only where it would have to be very small to stay whole.
  const least = Math.min(smallest, largest);
  const whole = room.width / widest;
  let size = whole >= Math.max(least, largest / 2) ? Math.min(largest, whole * 0.999) : largest;
  while (size > least && heightOf(linesAt(size, wrap)) * size > room.height)
    size = Math.max(least, size * SHRINK);

  const isCut = heightOf(linesAt(size, wrap)) * size > room.height + 1e-6;
  const lines: Line[] = [];
  for (const line of linesAt(size, isCut || isProse ? wrap : balance)) {
    if (isCut && heightOf([...lines, line]) * size > room.height) break;
    lines.push(line);
  }
  const last = lines.at(-1);
  if (isCut && last) {
    const ellipsis = atomOf('…');
    while (last.atoms.length > 0 && (widthOf(last.atoms) + ellipsis.width) * size > room.width)
      last.atoms.pop();
    last.atoms.push(ellipsis);
    last.width = widthOf(last.atoms);
  }
  const width = Math.max(0, ...lines.map((line) => line.width)) * size;

  const at: TextBlock['at'] = (x, y, fill, align = 'centre') =>
    lines.flatMap((line, index) => {
      const { rightToLeft } = line;
      const middle = y + (heightOf(lines.slice(0, index + 1)) - leading / 2) * size;
      const spare = width - line.width * size;
      let left = align === 'centre' ? x - (line.width * size) / 2 : x + (rightToLeft ? spare : 0);
      const runs = runsOf(line.atoms);
      return (rightToLeft ? runs.reverse() : runs).map(({ piece, width: advance }): Mark => {
        const centre = left + (advance * size) / 2;
        left += advance * size;
        return typeof piece === 'string'
          ? {
              kind: 'text',
              text: piece,
              x: centre,
              y: middle + BASELINE * size,
              size,
              font,
              fill,
              rightToLeft,
            }
          : { kind: 'icon', name: piece.icon, x: centre, y: middle, size: size * 1.15, fill };
      });
    });
  return { width, height: heightOf(lines) * size, size, isCut, at };
}
