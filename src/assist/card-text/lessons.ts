/* What is worth teaching about some texts, and the edits that teach it. */
import { withoutUndefined, type JsonObject } from '../../fx/json';
import type { Draft } from '../../game/draft';
import { asList, asObject, asText } from '../../game/edits/keys';
import { readCard, type CardReading } from './cards';
import { keyOf } from './lexicon';
import { provide } from './needs';
import { readerOf, type Meaning, type Reader } from './reader';
import { nameAt } from './taught';
import { spanOf, tokenize, type Token } from './tokens';

/** One shape of sentence or heading that keeps some cards from being built. */
export interface Question {
  /** The same for sentences that differ only in their numbers and names. */
  shape: string;
  /** As the first card has it. */
  text: string;
  cards: CardReading[];
  /** The words of it that nothing gives a meaning. */
  unknown: string[];
  /** If it can be read in several ways, those. */
  meanings?: Meaning[];
  /** It is the whole text of one card, whose sentences can be put together in several ways. */
  isWholeCard?: boolean;
}

const LONGEST_HEADING = 5;

function shapeOf({ lexicon }: Reader, tokens: Token[]): string {
  const parts: string[] = [];
  for (let at = 0; at < tokens.length;) {
    const name = nameAt(lexicon, tokens.slice(at));
    parts.push(tokens[at].number === undefined ? (name?.symbol ?? tokens[at].stem) : '#');
    at += name?.length ?? 1;
  }
  return parts.join(' ');
}

function questionsOf(reader: Reader, { id, text, reading }: CardReading): Omit<Question, 'cards'>[] {
  const about = (words: string, more: Partial<Question>) => ({
    shape: shapeOf(reader, tokenize(words)),
    text: words,
    unknown: [],
    ...more,
  });
  if (reading.status === 'unread')
    return reading.unread.map(({ start, end, unknown }) => {
      const sentence = text.slice(start, end);
      const colon = tokenize(sentence).findIndex(({ word }) => word === ':');
      const heading =
        colon > 0 && colon <= LONGEST_HEADING ? sentence.slice(0, tokenize(sentence)[colon].end) : '';
      const words =
        heading && reader.parse(reader.linesIn(heading)[0].sentences[0]?.tokens ?? []).readings.length === 0
          ? heading
          : sentence;
      return about(words, { unknown: unknown.filter((word) => words.includes(word)) });
    });
  if (reading.status !== 'ambiguous') return [];
  const doubtful = reader.linesIn(text).flatMap(({ sentences }) =>
    sentences.flatMap(({ tokens }) => {
      const sentence = text.slice(spanOf(tokens).start, spanOf(tokens).end);
      const alone = reader.read(sentence, id);
      return alone.status === 'ambiguous' ? about(sentence, { meanings: alone.meanings }) : [];
    }),
  );
  return doubtful.length > 0
    ? doubtful
    : [{ ...about(text, { meanings: reading.meanings, isWholeCard: true }), shape: `card ${id}` }];
}

/** The commonest first. */
export function questionsAbout(draft: Draft, readings: readonly CardReading[]): Question[] {
  const questions = new Map<string, Question>();
  for (const card of readings) {
    for (const asked of questionsOf(readerOf(draft), card)) {
      const question = questions.get(asked.shape) ?? { ...asked, cards: [] };
      if (question.cards.at(-1) !== card) question.cards.push(card);
      questions.set(asked.shape, question);
    }
  }
  return [...questions.values()].sort((a, b) => b.cards.length - a.cards.length);
}

function withLesson(draft: Draft, lesson: JsonObject): Draft {
  const others = asList(draft.taught).filter(
    (old) => keyOf(asText(asObject(old).text)) !== keyOf(asText(lesson.text)),
  );
  return { ...draft, taught: [...others, lesson] };
}

/** A word, an icon, a heading or a sentence means the same as some other words. */
export const teachWords = (draft: Draft, text: string, means: string): Draft =>
  withLesson(draft, { text: text.trim(), means: means.trim() });

/** A sentence means these abilities. With none, it is flavour wherever it stands. */
export function teachExample(
  draft: Draft,
  text: string,
  { abilities = [], attributes = {}, needs = [] }: Partial<Meaning>,
): Draft {
  const given = {
    abilities: abilities.length > 0 ? abilities : undefined,
    attributes: Object.keys(attributes).length > 0 ? attributes : undefined,
  };
  return withLesson(provide(draft, needs), withoutUndefined({ text: text.trim(), ...given }));
}

/** The cards that still ask the question once `draft` has its lesson. */
export function cardsLeftOut(draft: Draft, { shape, cards }: Question): CardReading[] {
  const readings = cards.map(({ id }) => readCard(draft, id));
  return questionsAbout(draft, readings).find((question) => question.shape === shape)?.cards ?? [];
}

/** How a question's own text reads once `draft` has its lesson. A heading is tried over a plain effect. */
export function tryLesson(
  draft: Draft,
  { text, cards }: Pick<Question, 'text' | 'cards'>,
): Meaning | undefined {
  const reading = readerOf(draft).read(text.endsWith(':') ? `${text} end the turn` : text, cards[0]?.id);
  const [meaning] =
    reading.status === 'whole' ? [reading.meaning] : reading.status === 'ambiguous' ? reading.meanings : [];
  return (
    meaning && {
      ...meaning,
      wording: meaning.wording.map((line) =>
        text.endsWith(':') ? line.replace(/end the turn\.$/i, '…') : line,
      ),
    }
  );
}
