/* What the designer has taught: words that stand for others, and sentences and headings by example. */
import { capitalize } from '../../fx/english';
import { isObject, type JsonObject } from '../../fx/json';
import { asList, asObject, asText, mapParts } from '../../game/edits/keys';
import { paramsIn, presetIdOf } from '../../game/edits/presets';
import { wordTerminal, type Found, type Grammar, type Parts, type Piece } from './grammar';
import type { Lexicon } from './lexicon';
import type { Said } from './phrases/sentences';
import { linesOf, spanOf, stemsOf, tokenize, type Token } from './tokens';

const VARYING_NAMES = ['tag_name', 'tracker_name', 'design_name', 'zone_name'];
const LONGEST_NAME = 4;
const MOST_READINGS = 8;

/** A name of the game's at the start of some tokens. */
export function nameAt(
  lexicon: Lexicon,
  tokens: Token[],
): { symbol: string; id: unknown; length: number } | undefined {
  for (let length = Math.min(LONGEST_NAME, tokens.length); length > 0; length--)
    for (const symbol of VARYING_NAMES) {
      const [id] = lexicon.lookUp(symbol, stemsOf(tokens.slice(0, length)));
      if (id !== undefined) return { symbol, id, length };
    }
  return undefined;
}

const leavesOf = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, part]) =>
        ['preset', 'kind', 'id', 'label'].includes(key) ? [] : leavesOf(part),
      )
    : [value];

function replaced(value: unknown, changes: Map<unknown, unknown>): unknown {
  if (changes.has(value)) return changes.get(value);
  return mapParts(value, (part, key) =>
    ['preset', 'kind', 'id', 'label'].includes(String(key)) ? part : replaced(part, changes),
  );
}

/** A count of 1 is left out of a file, but may be the "1" of an example. */
function withCounts(lexicon: Lexicon, value: unknown): unknown {
  const filled = mapParts(value, (part) => withCounts(lexicon, part));
  const slots = Object.entries(lexicon.presetOf(presetIdOf(value))?.slots ?? {});
  const ones = slots
    .filter(([name, slot]) => ['count', 'amount'].includes(name) && slot.default === 1)
    .map(([name]) => [name, 1]);
  if (ones.length === 0 || !isObject(filled)) return filled;
  return {
    ...filled,
    authored: { preset: presetIdOf(value), params: { ...Object.fromEntries(ones), ...paramsIn(filled) } },
  };
}

/** The example's words, in which each number or name that its meaning also has may be any other. */
function patternOf(
  lexicon: Lexicon,
  tokens: Token[],
  meaning: unknown,
  means: Token[],
): { pieces: Piece[]; varied: unknown[] } {
  const leaves = leavesOf(meaning);
  const [pieces, varied]: [Piece[], unknown[]] = [[], []];
  for (let at = 0; at < tokens.length;) {
    const { number, word } = tokens[at];
    const name = nameAt(lexicon, tokens.slice(at));
    const value = number ?? name?.id;
    const uses = leaves.filter((leaf) => leaf === value).length;
    const isRepeated =
      varied.includes(value) ||
      (number !== undefined && tokens.filter((other) => other.number === number).length > 1);
    // A 1 that the meaning has twice is as likely to be "a card" as the number in the text, unless each was written out.
    const isSure = number !== 1 || uses === 1 || uses === means.filter((other) => other.number === 1).length;
    const varies = value !== undefined && !isRepeated && uses > 0 && isSure;
    pieces.push(
      varies
        ? { symbol: number === undefined ? name!.symbol : 'integer', as: String(varied.push(value) - 1) }
        : wordTerminal(word),
    );
    at += varies && number === undefined ? name!.length : 1;
  }
  return { pieces, varied };
}

const sentencesIn = (all: Token[]): Token[][] =>
  linesOf(all).flatMap(({ sentences }) => sentences.map(({ tokens }) => tokens));

const isOnly = (said: Said, key: keyof Said): boolean => Object.keys(said).join() === key;

/** What other words for a text say; nothing if they are no sentence or heading, but a word for a word. */
function paraphrased(grammar: Grammar, means: Token[]): Said[] {
  const each = sentencesIn(means).map((tokens) => {
    const { readings } = grammar.parse(tokens);
    const least = Math.min(...readings.map(({ cost }) => cost));
    return readings.filter(({ cost }) => cost === least).map(({ value }) => value as Said);
  });
  if (each.length < 2) return each[0] ?? [];
  const arePlain = each.every(
    (readings) => readings.length > 0 && readings.every((said) => isOnly(said, 'effects')),
  );
  const joined = (sofar: Said[], next: Said[]): Said[] =>
    sofar
      .flatMap((first) => next.map((second) => ({ effects: [...first.effects!, ...second.effects!] })))
      .slice(0, MOST_READINGS);
  return arePlain ? each.reduce(joined) : [];
}

function exemplified({ abilities, attributes }: JsonObject): Said {
  const all = asList(abilities).map(asObject);
  const isEffect = all.length === 1 && !attributes && (all[0].kind ?? 'played') === 'played';
  return isEffect
    ? { effects: asList(all[0].effects).map(asObject) }
    : { abilities: all, attributes: asObject(attributes) };
}

function addLesson(
  lexicon: Lexicon,
  grammar: Grammar,
  tokens: Token[],
  means: Token[],
  { needs, ...said }: Said,
): void {
  const meaning = withCounts(lexicon, said);
  const { pieces, varied } = patternOf(lexicon, tokens, meaning, means);
  const meant = (parts: Parts): Said =>
    replaced(meaning, new Map(varied.map((value, index) => [value, parts[index]]))) as Said;
  // What the designer has taught comes before any other reading.
  const options = { cost: -5 };
  if (isOnly(said, 'effects')) return grammar.add('effect', pieces, (parts) => meant(parts).effects, options);
  if (!isOnly(said, 'opening'))
    return grammar.add('sentence', pieces, (parts) => ({ ...meant(parts), needs }), options);
  const named = (_: Parts, found: Found): JsonObject => {
    const label = capitalize(found.tokens.flatMap(({ word }) => (word === ':' ? [] : word)).join(' '));
    return said.opening?.kind ? { label, shorthand: true } : {};
  };
  grammar.add(
    'opening',
    pieces,
    (parts, found) => ({ ...meant(parts).opening, ...named(parts, found) }),
    options,
  );
}

interface Synonym {
  from: Token[];
  to: Token[];
}

function substituted(tokens: Token[], synonyms: Synonym[]): Token[] {
  const result: Token[] = [];
  for (let at = 0; at < tokens.length;) {
    const { from, to } =
      synonyms.find((words) => stemsOf(words.from) === stemsOf(tokens.slice(at, at + words.from.length))) ??
      {};
    const said = tokens.slice(at, (at += from?.length ?? 1));
    // "Burns" is to "burn" as "discards" is to "discard".
    const ending = from && said[0].word !== from[0].word && said[0].word.endsWith('s') ? 's' : '';
    const meant = to?.map((token, index) => ({
      ...token,
      ...spanOf(said),
      isIcon: said[0].isIcon,
      word: token.word + (index === 0 ? ending : ''),
    }));
    result.push(...(meant ?? said));
  }
  return result;
}

/** Adds a rule for each sentence and heading, and gives the function that puts other words for those that were taught. */
export function addTaught(lexicon: Lexicon, grammar: Grammar): (tokens: Token[]) => Token[] {
  const synonyms: Synonym[] = [];
  const wordsOf = (text: unknown): Token[] => substituted(tokenize(asText(text)), synonyms);
  const lessons = asList(lexicon.draft.taught)
    .map(asObject)
    .filter(({ text }) => sentencesIn(wordsOf(text)).length === 1);
  const isWord = ({ text, means }: JsonObject): boolean =>
    asText(means) !== '' &&
    sentencesIn(wordsOf(means)).length === 1 &&
    !asText(text).endsWith(':') &&
    tokenize(asText(text)).length <= LONGEST_NAME &&
    paraphrased(grammar, wordsOf(means)).length === 0;
  // Words come first, since a sentence may use one that was taught after it.
  const words = new Set<JsonObject>();
  for (const lesson of lessons) {
    if (!isWord(lesson) || tokenize(asText(lesson.text)).some(({ number }) => number !== undefined)) continue;
    words.add(lesson);
    synonyms.push({ from: tokenize(asText(lesson.text)), to: wordsOf(lesson.means) });
    synonyms.sort((a, b) => b.from.length - a.from.length);
  }
  for (const lesson of lessons.filter((other) => !words.has(other))) {
    const means = wordsOf(lesson.means);
    const meanings = lesson.means === undefined ? [exemplified(lesson)] : paraphrased(grammar, means);
    for (const said of meanings)
      addLesson(lexicon, grammar, sentencesIn(wordsOf(lesson.text))[0], means, said);
  }
  return (tokens) => substituted(tokens, synonyms);
}
