/* Rules made at run time for nearley, an Earley parser, which finds every reading of a sentence. */
import nearley from 'nearley';
import { sortedJson } from '../../fx/json';
import { stemOf, tokenize, type Token } from './tokens';

export interface Terminal {
  test(token: Token): boolean;
  /** What completion offers for it. */
  offers?: readonly string[];
  /** Those of them that are the game's own names. */
  names?: readonly string[];
  /** The pronoun of whoever acts, which may be "they" where another player does. */
  isActor?: boolean;
}

/** A word, a symbol whose value is kept under a name, some alternatives, or a value that takes no words. */
export type Piece =
  Terminal | { symbol: string; as: string } | { either: Piece[][] } | { fact: [string, unknown] };

/** What some words were read as. */
export interface Match {
  value?: unknown;
  /** The named values within a rule, in their order. */
  parts: [string, unknown][];
  /** Of several readings, only the cheapest count. */
  cost: number;
  /** How many words the rule matched itself. */
  words: number;
  /** It says "they" or "their" for whoever acts, and no subject has yet said who that is. */
  lacksSubject: boolean;
  /** It ends in a list of effects, which would take in whatever came next. */
  isOpen: boolean;
  isEmpty: boolean;
}

export type Parts = Record<string, unknown>;

export interface Found extends Match {
  tokens: Token[];
}

export interface RuleOptions {
  cost?: number;
  /** Its words are said of another player: "they" is whoever acts, and "you" is refused. */
  isTheirs?: boolean;
  opens?: boolean;
}

/** Gives a rule's value, or undefined to refuse the words. */
export type Builder = (parts: Parts, found: Found) => unknown;

export interface Parse {
  readings: Match[];
  /** How many tokens could begin a sentence. */
  reached: number;
  /** What could come after those. */
  expected: Terminal[];
}

/** A sentence that takes more rules than this to read is given up. */
const MOST_MATCHES = 60_000;
const THEIRS: Record<string, string> = { you: 'they', your: 'their' };
const PATTERN_TOKEN = /<[\w:.]+>|\\.|[()[\]|]|[^\s()[\]|<\\]+/g;

export function wordTerminal(word: string, isExact = false): Terminal {
  const stem = stemOf(word);
  if (isExact) return { test: (token) => token.word === word, offers: [word] };
  if (!Object.hasOwn(THEIRS, word)) return { test: (token) => token.stem === stem, offers: [word] };
  return {
    test: (token) => token.word === word || token.word === THEIRS[word],
    offers: [word],
    isActor: true,
  };
}

export const literal = (text: string): Terminal[] => tokenize(text).map(({ word }) => wordTerminal(word));

/**
 * Reads a pattern: words, which match in any number and person unless they end in `!`; `(either|or)`;
 * `[optional]`; `<symbol>` or `<name:symbol>`; and `\(` for a bracket itself.
 */
export function piecesOf(pattern: string): Piece[] {
  const open: Piece[][][] = [[[]]];
  for (const part of pattern.match(PATTERN_TOKEN) ?? []) {
    const add = (...pieces: Piece[]): unknown =>
      open
        .at(-1)!
        .at(-1)!
        .push(...pieces);
    const [as, symbol = as] = part.slice(1, -1).split(':');
    if (part === '(' || part === '[') open.push([[]]);
    else if (part === '|') open.at(-1)!.push([]);
    else if (part === ')' || part === ']') add({ either: [...open.pop()!, ...(part === ']' ? [[]] : [])] });
    else if (part.startsWith('<')) add({ symbol, as });
    else if (part.endsWith('!')) add(wordTerminal(part.slice(0, -1), true));
    else add(...literal(part.replace('\\', '')));
  }
  return open[0].length > 1 ? [{ either: open[0] }] : open[0][0];
}

type Symbolic = Exclude<Piece, { either: unknown } | { fact: unknown }> | { symbol: string; as?: undefined };

function joined(pieces: Symbolic[], children: (Match | Token)[], facts: Match['parts']): Match {
  const match: Match = {
    parts: [...facts],
    cost: 0,
    words: 0,
    lacksSubject: false,
    isOpen: false,
    isEmpty: true,
  };
  pieces.forEach((piece, index) => {
    if ('test' in piece) {
      match.words++;
      match.lacksSubject ||= piece.isActor === true && (children[index] as Token).word.startsWith('the');
      match.isOpen = match.isEmpty = false;
      return;
    }
    const child = children[index] as Match;
    if (piece.as === undefined) match.words += child.words;
    match.parts.push(
      ...(piece.as === undefined ? child.parts : [[piece.as, child.value] as [string, unknown]]),
    );
    match.cost += child.cost;
    match.lacksSubject ||= child.lacksSubject;
    if (!child.isEmpty) Object.assign(match, { isOpen: child.isOpen, isEmpty: false });
  });
  return match;
}

class TooHard extends Error {}

interface Column {
  scannable: { rule: { symbols: Terminal[] }; dot: number }[];
}

export class Grammar {
  private readonly rules: nearley.ParserRule[] = [];
  private readonly symbols = new Set<string>();
  private readonly offered = new Set<string>();
  private groups = 0;
  private compiled?: nearley.Grammar;
  /** The sentence being read, how far the parser is, and the least cost of each reading of each stretch. */
  private reading = { tokens: [] as Token[], end: 0, matches: 0, seen: new Map<string, number>() };

  /** `isSure` tells a reading, as JSON, that nothing later can refuse. No dearer one of its words is kept. */
  constructor(private readonly isSure: (symbol: string, meaning: string) => boolean) {}

  has(symbol: string): boolean {
    return this.symbols.has(symbol);
  }

  /** Whether any rule has a place for the word. */
  knows({ stem, number }: Token): boolean {
    return number !== undefined || this.offered.has(stem) || ['they', 'their'].includes(stem);
  }

  /** Without `build`, a rule's value is that of its first symbol. */
  add(symbol: string, pattern: string | Piece[], build?: Builder, options: RuleOptions = {}): void {
    this.symbols.add(symbol);
    this.compiled = undefined;
    this.push(symbol, typeof pattern === 'string' ? piecesOf(pattern) : pattern, (match, start) => {
      const { tokens, end, seen } = this.reading;
      const found = { ...match, tokens: tokens.slice(start, end) };
      if (options.isTheirs && found.tokens.some(({ word }) => Object.hasOwn(THEIRS, word))) return undefined;
      const value = build ? build(Object.fromEntries(match.parts), found) : match.parts[0][1];
      if (value === undefined) return undefined;
      const cost = match.cost + (options.cost ?? 0);
      const lacksSubject = match.lacksSubject && !options.isTheirs;
      const isOpen = options.opens ?? match.isOpen;
      // Two ways to one reading go on as one, or their number would double with each clause.
      const [stretch, meaning] = [`${symbol} ${start} ${end} ${lacksSubject} ${isOpen}`, sortedJson(value)];
      if ((seen.get(stretch + meaning) ?? Infinity) <= cost || (seen.get(stretch) ?? Infinity) < cost)
        return undefined;
      seen.set(stretch + meaning, cost);
      if (this.isSure(symbol, meaning)) seen.set(stretch, cost);
      return { ...match, value, parts: [], cost, lacksSubject, isOpen };
    });
  }

  private push(
    name: string,
    pieces: Piece[],
    finish: (match: Match, start: number) => Match | undefined,
  ): void {
    const facts = pieces.flatMap((piece) => ('fact' in piece ? [piece.fact] : []));
    const symbolic = pieces.flatMap((piece): Symbolic[] => {
      if ('test' in piece)
        for (const { stem } of tokenize(piece.offers?.join(' ') ?? '')) this.offered.add(stem);
      if (!('either' in piece)) return 'fact' in piece ? [] : [piece];
      const symbol = `group ${this.groups++}`;
      for (const alternative of piece.either) this.push(symbol, alternative, (match) => match);
      return [{ symbol }];
    });
    this.rules.push({
      name,
      symbols: symbolic.map((piece) => ('test' in piece ? piece : piece.symbol)),
      postprocess: (children: (Match | Token)[], start = 0, refuse) => {
        if (++this.reading.matches > MOST_MATCHES) throw new TooHard();
        return finish(joined(symbolic, children, facts), start) ?? refuse;
      },
    });
  }

  /** Reads the tokens as one `sentence`. */
  parse(tokens: Token[]): Parse {
    this.compiled ??= nearley.Grammar.fromCompiled({ ParserRules: this.rules, ParserStart: 'sentence' });
    const reading = (this.reading = { tokens, end: 0, matches: 0, seen: new Map() });
    const parser = new nearley.Parser(this.compiled) as nearley.Parser & { table: Column[] };
    const expected = (): Terminal[] =>
      parser.table[parser.current].scannable.map(({ rule, dot }) => rule.symbols[dot]);
    try {
      for (const token of tokens) {
        if (!expected().some((terminal) => terminal.test(token))) break;
        reading.end++;
        // The parser reads a list of tokens as it would a string of characters.
        parser.feed([token] as unknown as string);
      }
    } catch (error) {
      if (error instanceof TooHard) return { readings: [], reached: 0, expected: [] };
      throw error;
    }
    const results: Match[] = reading.end === tokens.length ? (parser.results ?? []) : [];
    return {
      readings: results.filter(({ lacksSubject }) => !lacksSubject),
      reached: reading.end,
      expected: expected(),
    };
  }
}
