import type { Draft } from '../../game/draft';
import { readerOf } from './reader';

export interface Completion {
  /** Where the word being typed begins. A choice replaces the text from there to the caret. */
  start: number;
  choices: string[];
}

const MOST_CHOICES = 8;
const NAME_WEIGHT = 100;

/** What can come next in the sentence that ends at the caret: the game's names first, then the likeliest words. */
export function complete(draft: Draft, text: string, caret = text.length): Completion {
  const reader = readerOf(draft);
  const partial = /\p{L}*$/u.exec(text.slice(Math.max(0, caret - 80), caret))![0];
  const start = caret - partial.length;
  // A stand-in for the word being typed keeps its sentence from being empty.
  const tokens =
    reader
      .linesIn(`${text.slice(0, start)} §`)
      .at(-1)!
      .sentences.at(-1)
      ?.tokens.slice(0, -1) ?? [];
  const { reached, expected } = reader.parse(tokens);
  if (reached < tokens.length) return { start, choices: [] };
  const weights = new Map<string, number>();
  for (const { offers = [], names = [] } of expected) {
    for (const word of offers) weights.set(word, (weights.get(word) ?? 0) + 1);
    if (tokens.length > 0) for (const name of names) weights.set(name, weights.get(name)! + NAME_WEIGHT);
  }
  const typed = partial.toLowerCase();
  const fitting = [...weights].filter(
    ([word]) => /^\p{L}/u.test(word) && word.toLowerCase().startsWith(typed) && word.toLowerCase() !== typed,
  );
  return {
    start,
    choices: fitting
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_CHOICES)
      .map(([word]) => word),
  };
}
