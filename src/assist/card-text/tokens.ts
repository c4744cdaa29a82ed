/* Card text as words, and as the lines and sentences that they stand in. */

/** A stretch of a text, by its offsets. */
export interface Span {
  start: number;
  end: number;
}

export interface Token extends Span {
  /** In lower case. */
  word: string;
  /** What the grammar matches: without the "s" of a plural or a verb, and with numbers in digits. */
  stem: string;
  number?: number;
  /** Written as `{coin}`, `[coin]` or `:coin:`, or a pictograph. */
  isIcon?: boolean;
}

const NUMBER_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const STEMS = new Map(
  Object.entries({
    ...{ an: 'a', is: 'be', are: 'be', was: 'be', were: 'be', has: 'have', does: 'do', goes: 'go' },
    ...{ lives: 'life', its: 'its', this: 'this', yours: 'yours', theirs: 'theirs', whose: 'whose' },
    ...{ neighbor: 'neighbour', neighbors: 'neighbour', "'s": "'s" },
  }),
);
const SPELLED_OUT = new Map(
  Object.entries({
    ...{ '&': 'and', '−': '-', '–': '-', '×': 'x', '→': ':', '->': ':', '=>': ':', '!': '.' },
    ...{ "don't": 'do not', "doesn't": 'does not', "can't": 'cannot', "isn't": 'is not', "it's": 'it is' },
    ...{ "you've": 'you have', "haven't": 'have not', "didn't": 'did not', 'and/or': 'or' },
    ...{ 'his or her': 'their', 'his/her': 'their', his: 'their', her: 'their', 'he or she': 'they' },
  }),
);

const LETTER = String.raw`[\p{L}\p{M}]`;
const TOKEN = new RegExp(
  [
    String.raw`(?<skip></?(?:b|i|u|em|strong|p)>|\(s\)|(?<=\bone )\(1\)|(?<=\btwo )\(2\)|(?<=\bthree )\(3\)|\*\*|_|[^\S\n]+|(?<=${LETTER})-(?=${LETTER})|\uFE0F)`,
    String.raw`(?<line>\n|\\n|<br ?/?>)`,
    String.raw`(?<icon>\{[^{}\n]{1,40}\}|\[[^[\]\n]{1,40}\]|:${LETTER}[\p{L}_]{0,30}:|\p{Extended_Pictographic})`,
    String.raw`(?:his or her|his/her|he or she|and/or|it's|\p{L}+n't|you've)(?!${LETTER})`,
    String.raw`(?<owns>'s(?!${LETTER})|(?<=s)')|\d+(?:\.\d+)?|${LETTER}+|[-=]>|.`,
  ].join('|'),
  'gisu',
);

export function stemOf(word: string): string {
  if (NUMBER_WORDS.includes(word)) return String(NUMBER_WORDS.indexOf(word));
  if (STEMS.has(word) || word.length < 3) return STEMS.get(word) ?? word;
  return word
    .replace(/ies?$/, 'y')
    .replace(/lves$/, 'lf')
    .replace(/(ch|sh|ss|x|o)es$/, '$1')
    .replace(/([^su])s$/, '$1');
}

export function tokenOf(word: string, span: Span): Token {
  const stem = stemOf(word);
  return { ...span, word, stem, ...(/^\d{1,9}$/.test(stem) && { number: Number(stem) }) };
}

export function tokenize(text: string): Token[] {
  return [...text.replaceAll('’', "'").matchAll(TOKEN)].flatMap(({ 0: found, index: start, groups = {} }) => {
    const span = { start, end: start + found.length };
    if (groups.skip) return [];
    if (groups.line ?? groups.owns) return tokenOf(groups.line ? '\n' : "'s", span);
    if (groups.icon) {
      const words = found.toLowerCase().match(/\d+|[\p{L}\p{M}]+|\p{Extended_Pictographic}|[-+]/gu) ?? [
        found,
      ];
      return words.map((word) => ({ ...tokenOf(word, span), isIcon: true }));
    }
    const word = found.toLowerCase();
    return (SPELLED_OUT.get(word) ?? word).split(' ').map((part) => tokenOf(part, span));
  });
}

export const stemsOf = (tokens: readonly Token[]): string => tokens.map(({ stem }) => stem).join(' ');

export const spanOf = (tokens: readonly Span[]): Span => ({
  start: tokens[0].start,
  end: tokens.at(-1)!.end,
});

export interface Sentence {
  tokens: Token[];
  /** A semicolon parts it from the one before. */
  followsSemicolon: boolean;
}

/** With no sentences, a blank line. */
export interface Line {
  sentences: Sentence[];
  isBullet: boolean;
}

const BULLETS = ['•', '·', '▪', '●'];
/** A semicolon after one of these, or before one of those, is inside a sentence. */
const GOVERNING = ['if', 'may', 'choose', 'unless'];
const CONTINUING = ['or', 'otherwise', 'if', 'each then'];

function sentencesIn(tokens: Token[]): Sentence[] {
  const sentences: Sentence[] = [{ tokens: [], followsSemicolon: false }];
  let depth = 0;
  tokens.forEach((token, index) => {
    const sofar = sentences.at(-1)!.tokens;
    const next = `${stemsOf(tokens.slice(index + 1, index + 3))} `;
    const isBreak =
      token.word === ';' &&
      !sofar.some(({ stem }) => GOVERNING.includes(stem)) &&
      !CONTINUING.some((words) => next.startsWith(`${words} `));
    depth += Number(token.word === '(') - Number(token.word === ')');
    if (depth <= 0 && (token.word === '.' || isBreak))
      sentences.push({ tokens: [], followsSemicolon: isBreak });
    else sofar.push(token);
  });
  return sentences.filter((sentence) => sentence.tokens.length > 0);
}

/** How many tokens at the start of a line are its bullet: "•", "- ", "2." or "b)". "-1 life" has none. */
function bulletLength([first, second, third]: Token[]): number {
  if (!second) return 0;
  if (BULLETS.includes(first.word) || first.word === '*') return 1;
  if (first.word === '-') return second.number === undefined ? 1 : 0;
  const isLabel = /^[1-9a-e]$/.test(first.word) && (second.word === ')' || second.word === '.');
  return isLabel && third ? 2 : 0;
}

export function linesOf(tokens: Token[]): Line[] {
  const lines: Token[][] = [[]];
  for (const token of tokens) {
    if (token.word === '\n' || (BULLETS.includes(token.word) && lines.at(-1)!.length > 0)) lines.push([]);
    if (token.word !== '\n') lines.at(-1)!.push(token);
  }
  return lines.map((line) => ({
    sentences: sentencesIn(line.slice(bulletLength(line))),
    isBullet: bulletLength(line) > 0,
  }));
}
