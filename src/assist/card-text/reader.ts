/* Reads a card's text with the grammar of one game: whole, or not at all. */
import { memoize } from '../../fx/memoize';
import { own, sortedJson, type JsonObject } from '../../fx/json';
import type { Build } from '../../game/build';
import type { Draft } from '../../game/draft';
import { freeId } from '../../game/edits/entries';
import { asIds, asObject } from '../../game/edits/keys';
import { use } from '../../game/edits/presets';
import { buildFor } from '../../game/edits/wording';
import { readSource } from '../../game/format/salvage';
import { labelsOf } from '../../game/labels';
import { compileCards } from '../../game/parts/cards';
import { usesIn } from '../built-in/survey';
import { assemble, type Assembled, type SaidLine } from './assembly';
import { Grammar, type Match, type Parse } from './grammar';
import { Lexicon } from './lexicon';
import { provide, type Need } from './needs';
import { addAcquiringPhrases } from './phrases/acquiring';
import { addClauses, asEffects } from './phrases/clauses';
import { addConditions } from './phrases/conditions';
import { addLastingPhrases } from './phrases/lasting';
import { addMovePhrases } from './phrases/moves';
import { addCards, addKinds, addPlayers, addZones } from './phrases/nouns';
import { addNumbers } from './phrases/numbers';
import { addPayments } from './phrases/payments';
import { addSentences, type Said } from './phrases/sentences';
import { addTrackerPhrases } from './phrases/trackers';
import { EARLIER } from './pronouns';
import { Resolver, Unresolved } from './references';
import { ruleOf } from './rule';
import { addSummaryRules } from './summary-rules';
import { addTaught } from './taught';
import {
  linesOf,
  spanOf,
  stemsOf,
  tokenOf,
  tokenize,
  type Line,
  type Sentence,
  type Span,
  type Token,
} from './tokens';

/** What a text makes of a card. */
export interface Meaning extends Assembled {
  /** The card's generated text, a paragraph for each ability. */
  wording: string[];
}

/** A sentence that was not read. */
export interface Unread extends Span {
  /** The words to underline: those that the grammar lacks, or else all from where it could not go on. */
  marks: Span[];
  /** Those that it lacks. */
  unknown: string[];
}

export type TextReading =
  | { status: 'blank' }
  | { status: 'whole'; meaning: Meaning }
  | { status: 'ambiguous'; meanings: Meaning[] }
  | { status: 'unread'; unread: Unread[] };

export const LONGEST_TEXT = 2000;
const LONGEST_SENTENCE = 160;
/** How many ways to take a card's sentences are kept, cheapest first. */
const MOST_COMBINATIONS = 48;
const MOST_MEANINGS = 4;
const PLACEHOLDER = 'this_card';

const isOr = ({ sentences }: Line): boolean =>
  sentences.length === 1 && /^(- )*or( -)*$/.test(stemsOf(sentences[0].tokens));
const plainWords = (text: string): string =>
  stemsOf(tokenize(text).filter(({ word }) => !'.\n'.includes(word)));

export class Reader {
  readonly grammar = new Grammar(
    (symbol, meaning) =>
      /^effects?$|_list$|branches$/.test(symbol) && !meaning.includes(EARLIER) && !meaning.includes('"no_'),
  );
  readonly lexicon: Lexicon;
  private readonly substitute: (tokens: Token[]) => Token[];
  private readonly parses = new Map<string, Parse>();
  /** The game with all that reading may add to it, in which readings are compiled. */
  private readonly fullest: { draft: Draft; labels: Build['labels'] };

  constructor(draft: Draft) {
    const { grammar } = this;
    const lexicon = (this.lexicon = new Lexicon(draft, grammar));
    for (const add of [
      addPlayers,
      addZones,
      addKinds,
      addCards,
      addNumbers,
      addConditions,
      addClauses,
      addPayments,
      addTrackerPhrases,
      addMovePhrases,
      addAcquiringPhrases,
      addLastingPhrases,
      addSentences,
    ])
      add(lexicon, grammar);
    addSummaryRules(lexicon, grammar, (effect) => asEffects(lexicon, effect));
    this.substitute = addTaught(lexicon, grammar);
    const full = provide(draft, [...lexicon.missing.values()]);
    const labels = labelsOf(full);
    for (const kind of ['verb', 'phase'] as const) labels[kind] = lexicon.survey.labels[kind];
    this.fullest = { draft: full, labels };
  }

  linesIn(text: string): Line[] {
    const tokens = this.substitute(tokenize(text));
    // "A. Or B" and a line that ends in "or" offer a choice, as "or" on a line of its own does.
    const isBreak = (token?: Token): boolean => token !== undefined && '.\n'.includes(token.word);
    const parted = tokens.flatMap((token, at) => {
      if (token.word !== 'or' || !(isBreak(tokens[at - 1]) || tokens[at + 1]?.word === '\n')) return token;
      const gap = (other?: Token): Token[] =>
        other?.word === '\n' ? [] : [{ ...token, word: '\n', stem: '\n' }];
      return [...gap(tokens[at - 1]), token, ...gap(tokens[at + 1])];
    });
    return linesOf(parted).map((line) => ({ ...line, sentences: this.rejoined(line.sentences) }));
  }

  /** A preset's wording may run to several sentences, which are then read as one. */
  private rejoined(sentences: Sentence[]): Sentence[] {
    const result: Sentence[] = [];
    for (const sentence of sentences) {
      const last = result.at(-1);
      const stop =
        last &&
        tokenOf(sentence.followsSemicolon ? ';' : '.', {
          start: spanOf(last.tokens).end,
          end: sentence.tokens[0].start,
        });
      const { reached, expected } = this.parse(last?.tokens ?? []);
      const goesOn =
        stop && reached === last.tokens.length && expected.some((next) => next.offers && next.test(stop));
      const tokens = goesOn ? [...last.tokens, stop, ...sentence.tokens] : [];
      if (goesOn && this.parse(tokens).reached === tokens.length) last.tokens = tokens;
      else result.push({ ...sentence });
    }
    return result;
  }

  parse(tokens: Token[]): Parse {
    if (tokens.length > LONGEST_SENTENCE) return { readings: [], reached: 0, expected: [] };
    const key = tokens.map(({ word, isIcon }) => (isIcon ? `{${word}}` : word)).join(' ');
    return this.parses.get(key) ?? this.parses.set(key, this.grammar.parse(tokens)).get(key)!;
  }

  /** `cardId` is the card that has the text, whose tags decide what "another Red card" comes to. */
  read(text: string, cardId = ''): TextReading {
    if (text.length > LONGEST_TEXT)
      return {
        status: 'unread',
        unread: [
          { start: 0, end: text.length, marks: [{ start: LONGEST_TEXT, end: text.length }], unknown: [] },
        ],
      };
    const lines = this.linesIn(text);
    const sentences = lines.flatMap((line) => (isOr(line) ? [] : line.sentences.map(({ tokens }) => tokens)));
    if (lines.every((line) => line.sentences.length === 0)) return { status: 'blank' };
    const failed = sentences.filter((tokens) => this.parse(tokens).readings.length === 0);
    if (failed.length > 0)
      return { status: 'unread', unread: failed.map((tokens) => this.unread(text, tokens)) };

    const meanings = this.meaningsOf(lines, cardId);
    // A reading whose own wording is the very text is the one that wrote it.
    const exact = meanings.filter(({ wording }) => plainWords(wording.join('\n')) === plainWords(text));
    const best = exact.length === 1 ? exact : meanings;
    if (best.length === 1) return { status: 'whole', meaning: best[0] };
    if (best.length > 1) return { status: 'ambiguous', meanings: best.slice(0, MOST_MEANINGS) };
    const alone = (tokens: Token[]): Line[] => [
      { sentences: [{ tokens, followsSemicolon: false }], isBullet: false },
    ];
    const senseless = sentences.filter((tokens) => this.meaningsOf(alone(tokens), cardId).length === 0);
    const blamed = (
      senseless.length > 0 ? senseless : lines.flatMap((line) => line.sentences.map(({ tokens }) => tokens))
    ).map(spanOf);
    return { status: 'unread', unread: blamed.map((span) => ({ ...span, marks: [span], unknown: [] })) };
  }

  private unread(text: string, tokens: Token[]): Unread {
    const { reached } = this.parse(tokens);
    const unknown = tokens
      .filter((token) => !this.grammar.knows(token))
      .map(({ start, end }) => ({ start, end }));
    const rest = spanOf(reached < tokens.length ? tokens.slice(reached) : tokens);
    const words = unknown.map(({ start, end }) => text.slice(start, end));
    return { ...spanOf(tokens), marks: unknown.length > 0 ? unknown : [rest], unknown: [...new Set(words)] };
  }

  /** The different rules that the cheapest readings which make sense come to. */
  private meaningsOf(lines: Line[], cardId: string): Meaning[] {
    let combinations = [{ cost: 0, chosen: [] as Match[] }];
    for (const { tokens } of lines.flatMap((line) => (isOr(line) ? [] : line.sentences)))
      combinations = combinations
        .flatMap(({ cost, chosen }) =>
          this.parse(tokens).readings.map((match) => ({
            cost: cost + match.cost,
            chosen: [...chosen, match],
          })),
        )
        .sort((a, b) => a.cost - b.cost)
        .slice(0, MOST_COMBINATIONS);
    const found = new Map<string, Meaning>();
    let least = Infinity;
    for (const { cost, chosen } of combinations) {
      if (cost > least) break;
      const queue = [...chosen];
      const said = lines.map((line): SaidLine => ({
        isBullet: line.isBullet,
        isOr: isOr(line),
        sentences: isOr(line)
          ? []
          : line.sentences.map(({ followsSemicolon }) => ({
              ...(queue.shift()!.value as Said),
              followsSemicolon,
            })),
      }));
      for (const [rule, meaning] of this.compiled(said, cardId)) {
        least = cost;
        if (!found.has(rule) || sortedJson(meaning).length < sortedJson(found.get(rule)).length)
          found.set(rule, meaning);
      }
    }
    return [...found.values()];
  }

  private compiled(lines: SaidLine[], cardId: string): [rule: string, Meaning][] {
    const { lexicon } = this;
    const card = lexicon.survey.cards.find(({ id }) => id === cardId) ?? { id: '', tags: [] };
    const resolved = (ability: JsonObject): JsonObject => new Resolver(lexicon, { card, ability }).ability();
    try {
      return assemble(lexicon, lines).flatMap((assembled) => {
        const abilities = assembled.abilities.map(resolved);
        const formulas = Object.entries(assembled.attributes).map(([name, requires]) => [
          name,
          resolved({ kind: 'passive', requires }).requires,
        ]);
        const compiled = this.compile({ ...assembled, abilities, attributes: Object.fromEntries(formulas) });
        return compiled ? [compiled] : [];
      });
    } catch (error) {
      if (error instanceof Unresolved) return [];
      throw error;
    }
  }

  /** The card's rule and wording, and all that it needs; undefined if it does not compile. */
  compile({ needs, ...fields }: Assembled): [rule: string, Meaning] | undefined {
    const { draft, labels } = this.fullest;
    const lacking = new Set<Need | undefined>(needs);
    const build = buildFor(draft, labels);
    const { refer } = build;
    build.refer = function (kind, id, path) {
      if (path.startsWith('cards.')) lacking.add(missing.get(`${kind} ${id}`));
      if (id.startsWith('no_') && !labels[kind].has(id)) this.error(path, 'Nothing plays this role.');
      refer.call(this, kind, id, path);
    };
    const { missing } = this.lexicon;
    const keywords = Object.fromEntries(
      Object.keys(fields.keywords).map((id) => [id, own(asObject(draft.keywords), id)]),
    );
    const source = readSource({ keywords, cards: { [PLACEHOLDER]: fields } }, build);
    const { designs, faces } = compileCards(build, source);
    if (build.errorCount() > 0) return undefined;
    const stats = Object.entries(fields.attributes).flatMap(([id, value]) =>
      typeof value === 'object' ? [] : `${labels.attribute.get(id) ?? 'Points'}: ${String(value)}.`,
    );
    const all = [...lacking, ...this.furtherNeeds(fields.abilities, lacking)].filter(
      (need) => need !== undefined,
    );
    return [
      ruleOf(designs[0]),
      {
        ...fields,
        needs: all,
        wording: [...stats.map((line) => line[0].toUpperCase() + line.slice(1)), ...faces[0].text],
      },
    ];
  }

  /** A verb to use an activated ability with, and a score that counts new points. */
  private furtherNeeds(abilities: JsonObject[], lacking: Set<Need | undefined>): Need[] {
    const { survey, missing } = this.lexicon;
    const verbs = Object.values(survey.game.action_definitions ?? {}).filter(({ enabled }) => enabled);
    const offers = usesIn({ action_definitions: Object.fromEntries(verbs.entries()) }).filter(({ preset }) =>
      ['activate', 'scrap_this'].includes(preset),
    );
    const isOffered = ({ id }: JsonObject): boolean =>
      offers.some(({ params }) => !params.abilities || asIds(params.abilities).includes(String(id)));
    const needs: Need[] = [];
    if (abilities.some((ability) => ability.kind === 'activated' && !isOffered(ability))) {
      const id = freeId('activate', 'verb', (taken) => survey.labels.verb.has(taken));
      needs.push({
        says: 'the verb Activate',
        keys: ['action_definitions', id],
        value: { label: 'Activate', ...use('activate') },
      });
    }
    const tracker = this.lexicon.role('score');
    if (missing.has(`tracker ${tracker}`) && lacking.has(missing.get(`tracker ${tracker}`)))
      needs.push({
        says: 'Points to the score',
        keys: ['scoring', 'score'],
        value: use('tracker_value', { tracker }),
        isTerm: true,
      });
    return needs;
  }
}

/** The reader of a game as it stands. Making one takes some tens of milliseconds, so it is kept with the draft. */
export const readerOf = memoize((draft: Draft) => new Reader(draft));

/** What a text would make of a card of this game. */
export const readText = (draft: Draft, text: string, cardId?: string): TextReading =>
  readerOf(draft).read(text, cardId);
