const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const OTHER_NUMBERS = new Map([
  ['a', 1],
  ['an', 1],
  ['another', 1],
  ['once', 1],
  ['twice', 2],
]);
const LONGEST_QUOTE = 110;

/** A pattern for a count in digits or words. */
export const NUMBER = `(?:\\d{1,6}|${[...NUMBER_WORDS, ...OTHER_NUMBERS.keys()].join('|')})`;

export function numberOf(word = '1'): number {
  const lower = word.toLowerCase();
  return (
    OTHER_NUMBERS.get(lower) ?? (NUMBER_WORDS.includes(lower) ? NUMBER_WORDS.indexOf(lower) : Number(word))
  );
}

const singular = (word: string): string =>
  word.length < 4
    ? word
    : word
        .replace(/ies$/, 'y')
        .replace(/(ch|sh|ss|x)es$/, '$1')
        .replace(/([^su])s$/, '$1');

/** Lower case, singular and without punctuation, so that "Trade Ships" is found in "a trade_ship". */
export const plain = (text: string): string =>
  (
    text
      .toLowerCase()
      .replace(/['’]s\b/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  )
    .map(singular)
    .join(' ');

/** Where `name` first stands as whole words in `text`, counted in its plain form; -1 if nowhere. */
export const placeOf = (name: string, text: string): number =>
  plain(name) === '' ? -1 : ` ${plain(text)} `.indexOf(` ${plain(name)} `);

export const sentencesOf = (text: string): string[] =>
  text
    .split(/(?<=[.!?;])\s+|\n+/)
    .map((sentence) => sentence.trim())
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));

export const quoted = (text: string): string =>
  `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text.replace(/[.;]$/, '')}”`;
