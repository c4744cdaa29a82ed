/* A preset's summary, read backwards: the template that words a use becomes the rule that reads one. */
import { labelOf } from '../../fx/context';
import { SUMMARY_CHOICE, SUMMARY_SLOT } from '../../fx/english';
import { entriesOf, own, sameJson, wordOf, type JsonObject } from '../../fx/json';
import { POSITION_ENGLISH, type Preset, type Slot, type SlotType, type Slots } from '../../fx/slots';
import { asText } from '../../game/edits/keys';
import { literal, type Found, type Grammar, type Piece } from './grammar';
import type { Lexicon } from './lexicon';

/** The symbol that reads a slot, where that is not the name of its type. */
const SYMBOLS: Partial<Record<SlotType, string>> = {
  count: 'number',
  counts: 'numbers',
  card_filter: 'kind',
  card_name: 'named_cards',
  name: 'any_word',
  result: 'any_word',
  ...Object.fromEntries(
    ['tag', 'attribute', 'design', 'option', 'phase', 'verb', 'ending', 'ability'].map((kind) => [
      kind,
      `${kind}_name`,
    ]),
  ),
};
const FORM_SYMBOLS: Record<string, string> = {
  'card_filter.a': 'a_kind',
  'cards.one': 'counted_cards',
  'cards.many': 'counted_cards',
  'player.whose': 'whose',
  'count.repeats': 'repeats',
  'effects.does': 'deeds',
  'effects.closed': 'closed_effects',
};
const NESTED = /\0(\d+)\0/;

/** What a branch of a summary says about a slot, such as that it is set, or is not "top". */
interface Fact {
  slot: string;
  test: string | undefined;
  holds: boolean;
}

class SummaryReader {
  private readonly choices: Piece[] = [];

  constructor(
    private readonly lexicon: Lexicon,
    private readonly grammar: Grammar,
    private readonly id: string,
    private readonly slots: Slots,
  ) {}

  /** An effect can be done to cards that are still to be chosen. */
  private get isEffect(): boolean {
    return this.lexicon.survey.labels.catalogs.effect.has(this.id);
  }

  read(summary: string): Piece[] {
    // A zone is read with its "your", which is "the" where the zone is shared.
    let rest = summary.replace(/\byour @\{(\w+)\}/g, (all, name: string) =>
      this.slots[name]?.type.startsWith('zone') ? `@{${name}}` : all,
    );
    rest = rest.replaceAll('|your] @', '|] @');
    for (let found; (found = SUMMARY_CHOICE.exec(rest));) {
      const [whole, slot, test, yes, no = ''] = found;
      const branch = (text: string, holds: boolean): Piece[] => [
        { fact: ['?', { slot, test, holds }] },
        ...this.flat(text),
      ];
      const index = this.choices.push({ either: [branch(yes, true), branch(no, false)] }) - 1;
      rest = `${rest.slice(0, found.index)}\0${index}\0${rest.slice(found.index + whole.length)}`;
    }
    return this.flat(rest);
  }

  private flat(text: string): Piece[] {
    const found = NESTED.exec(text) ?? SUMMARY_SLOT.exec(text);
    if (!found) return literal(text);
    const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
    const middle = found[0].startsWith('@')
      ? this.slot(found[1], found[2])
      : [this.choices[Number(found[1])]];
    return [...this.flat(before), ...middle, ...this.flat(after)];
  }

  private slot(name: string, form = ''): Piece[] {
    const slot = own(this.slots, name) ?? { type: 'parameter', label: name };
    const other = form.slice(1);
    if (form.startsWith('*')) return [{ symbol: other ? 'some_kind' : 'some_cards', as: `${name} ${other}` }];
    if (/^[+#]/.test(form))
      return [
        {
          symbol: `${form[0] === '+' ? 'signed_' : ''}${this.slots[other].type}_amount`,
          as: `${name} ${other}`,
        },
      ];
    if (slot.choices?.turn === 'this turn') return [{ symbol: 'duration', as: name }];
    const words = this.wordsOf(name, slot);
    if (words) {
      const either = Object.entries(words).map(([value, text]): Piece[] => [
        { fact: [name, value] },
        ...literal(text),
      ]);
      return [...(form === '.a' ? literal('a') : []), { either }];
    }
    const symbol =
      own(FORM_SYMBOLS, slot.type + form) ??
      (slot.type === 'cards' && this.isEffect ? 'objects' : SYMBOLS[slot.type]) ??
      slot.type;
    if (form !== '.they')
      return [...(form === '.a' && symbol !== 'a_kind' ? literal('a') : []), { symbol, as: name }];
    const theirs = `their_${symbol}`;
    if (!this.grammar.has(theirs)) this.grammar.add(theirs, `<${symbol}>`, undefined, { isTheirs: true });
    return [{ symbol: theirs, as: name }];
  }

  /** Free text could be any word at all, so only that which the game already uses is read. */
  private wordsOf(name: string, slot: Slot): Record<string, string> | undefined {
    if (slot.type === 'choice') return slot.choices;
    if (slot.type === 'position') return POSITION_ENGLISH;
    if (slot.type !== 'text' && slot.type !== 'word') return undefined;
    const isAimed = ['aimed', 'against'].includes(name);
    const used = this.lexicon.uses.flatMap(({ preset, params }) =>
      isAimed ? [params.aimed, params.against] : preset === this.id ? params[name] : [],
    );
    const words = [slot.default, isAimed && 'attack', ...used].filter((word) => typeof word === 'string');
    return Object.fromEntries(words.map((word) => [word, word]));
  }
}

const valueOf = (type: SlotType, word: string): unknown =>
  type === 'count' ? Number(word) : type === 'condition' || type === 'flag' ? word === 'true' : word;

const isGiven = (value: unknown): boolean =>
  value !== undefined && value !== false && !sameJson(value, []) && !sameJson(value, {});

function holds({ slot, test }: Fact, params: JsonObject, slots: Slots): boolean {
  const given = (name: string): unknown => params[name] ?? slots[name]?.default;
  if (test === undefined) return isGiven(given(slot));
  if (test === '!') return !sameJson([given(slot)].flat(), [slots[slot].default].flat());
  return test.startsWith('=@')
    ? sameJson(given(slot), given(test.slice(2)))
    : wordOf(given(slot)) === test.slice(1);
}

/** The settings that the words give, and that the branches taken imply; undefined if those disagree. */
export function paramsOf({ parts }: Found, slots: Slots): JsonObject | undefined {
  const params: JsonObject = {};
  const facts = parts.flatMap(([name, fact]) => (name === '?' ? (fact as Fact) : []));
  const given = parts.flatMap(([names, value]): [string, unknown][] => {
    if (!names.includes(' ')) return names === '?' ? [] : [[names, value]];
    return names.split(' ').flatMap((name, index) => (name ? [[name, (value as unknown[])[index]]] : []));
  });
  for (const { slot, test, holds: isSo } of facts) {
    const { type } = slots[slot] ?? {};
    if (type === 'flag' && test === undefined) given.push([slot, isSo]);
    else if (isSo && /^=[^@]/.test(test ?? '')) given.push([slot, valueOf(type, test!.slice(1))]);
  }
  for (const [name, value] of given) {
    if (name in params && !sameJson(params[name], value)) return undefined;
    params[name] = value;
  }
  for (const { slot, test, holds: isSo } of facts) {
    if (isSo && test?.startsWith('=@')) params[slot] ??= params[test.slice(2)];
    const others = Object.keys(slots[slot]?.choices ?? {}).filter((choice) => `=${choice}` !== test);
    if (!isSo && test?.startsWith('=') && others.length === 1) params[slot] ??= others[0];
  }
  // Words may spell out a default that the summary leaves unsaid: "draw a card from your deck".
  const agrees = (fact: Fact): boolean =>
    holds(fact, params, slots) === fact.holds ||
    (fact.slot in params && !slots[fact.slot]?.required && isSpelledOut(fact, parts));
  return facts.every(agrees) ? params : undefined;
}

const isSpelledOut = ({ slot, test, holds: isSo }: Fact, parts: Found['parts']): boolean =>
  test === '!' && isSo && parts.some(([name]) => name === slot);

export const summaryPieces = (
  lexicon: Lexicon,
  grammar: Grammar,
  id: string,
  slots: Slots,
  summary: string,
): Piece[] => new SummaryReader(lexicon, grammar, id, slots).read(summary);

/** One of the game's own presets is read by its wording, and by its name followed by what it needs. */
function summariesOf({ summary, body, label, slots }: Preset): string[] {
  if (!body) return summary ? [summary] : [];
  const plain = (text: string): string => text.replace(/[[\]|@]/g, ' ');
  const wording = plain(asText(body.text).trim().replace(/\.$/, '')).replace(
    /\{([^{}]+)\}/g,
    (_, name: string) => {
      const [id = name] =
        entriesOf(body.parameters).find((entry) => labelOf(...entry).toLowerCase() === name.toLowerCase()) ??
        [];
      return `@{${id}}`;
    },
  );
  const needed = Object.entries(slots).filter(([, { required, type }]) => required || type === 'count');
  return [wording, [plain(label), ...needed.map(([name]) => `@{${name}}`)].join(' '), plain(label)].filter(
    Boolean,
  );
}

/** Adds a rule for each effect and formula that has a summary, the game's own among them. */
export function addSummaryRules(
  lexicon: Lexicon,
  grammar: Grammar,
  finish: (made: JsonObject) => unknown,
): void {
  const { effect, formula } = lexicon.survey.labels.catalogs;
  for (const preset of [...effect.values(), ...formula.values()]) {
    const symbol =
      effect.get(preset.id) === preset
        ? 'effect'
        : formula.get(preset.id)!.gives === 'number'
          ? 'number'
          : 'test';
    for (const summary of new Set(summariesOf(preset))) {
      const pieces = summaryPieces(lexicon, grammar, preset.id, preset.slots, summary);
      const build = (_: unknown, found: Found): unknown => {
        const params = paramsOf(found, preset.slots);
        // With no word of its own, a rule would read any number as itself, without end.
        const isBare = found.words === 0 && symbol !== 'effect';
        const made = params && !isBare && lexicon.make(preset.id, params);
        return made ? (symbol === 'effect' ? finish(made) : made) : undefined;
      };
      // The designer's own words come before any others.
      grammar.add(symbol, pieces, build, { cost: preset.body ? -1 : 0 });
    }
  }
}
