import { own, sameJson, wordOf } from './json';
import { isSet, type Filled, type FilledSlots } from './slots';

export function listOf(words: readonly string[], last: 'and' | 'or'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${last} ${words[words.length - 1]}`;
}

/** "A, B, C and 2 more". */
export function firstFew(words: readonly string[], most = 3): string {
  return listOf(
    [...words.slice(0, most), ...(words.length > most ? [`${words.length - most} more`] : [])],
    'and',
  );
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withArticle(noun: string): string {
  if (noun.startsWith('other ')) return `an${noun}`;
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** The same words, said of other players. Labels are left alone, since they begin with capitals. */
export const asThey = (text: string): string =>
  text.replace(/\byou(rs?)?\b/g, (_, ending?: string) => (ending ? `thei${ending}` : 'they'));

export function sentences(clauses: readonly string[]): string {
  return clauses.map((clause) => `${capitalize(clause)}.`).join(' ');
}

/** "a card", "3 cards", "a card for each" of something, or "cards equal to" a formula. */
export function countedCards({ value, text, around }: Filled, kind: Filled | undefined): string {
  const many = kind?.many ?? 'cards';
  if (typeof value === 'object' && !around) return `${many} equal to ${text}`;
  const [count, after] = around ?? [text];
  return `${count === '1' ? withArticle(kind?.text || 'card') : `${count} ${many}`} ${after ?? ''}`.trim();
}

/** "2 Coins" or "+2 Coins", and as for cards with a formula. */
export function amountOf({ value, text, around }: Filled, unit: Filled | undefined, signed: boolean): string {
  if (typeof value === 'object' && !around) return `${signed ? 'gain ' : ''}${unit?.text} equal to ${text}`;
  const [count, after] = around ?? [text];
  const plus = signed && !count.startsWith('-') ? '+' : '';
  return `${plus}${count} ${(/^-?1$/.test(count) && unit?.one) || unit?.text} ${after ?? ''}`.trim();
}

const NOTHING = 'do nothing';

/** The first word of a clause that is no order. */
const NO_VERB = /^(if|until|whenever|each|an?|the|this|that|for|as|your|its|\W.*|\d.*|[A-Z].*)$/;

/** What follows "you may". After "and", a clause with its own subject can stand as it is. */
function asInfinitive(clause: string, index: number): string {
  if (/^[+-]/.test(clause)) return `${clause[0] === '+' ? 'gain' : 'lose'} ${clause.slice(1)}`;
  const [first] = clause.replace(/^\(/, '').split(' ');
  return index === 0 && (first === 'you' || NO_VERB.test(first)) ? `choose that ${clause}` : clause;
}

/** Effects as one Filled. One that is open is put in brackets, unless it is the last. */
export function fillEffects(all: readonly Filled[]): Omit<Filled, 'value'> {
  const effects = all.filter(({ text }) => text !== NOTHING);
  const closed = effects.map(({ text, isOpen }, index) =>
    isOpen && index < effects.length - 1 ? `(${text})` : text,
  );
  return {
    text: closed.join(', then ') || NOTHING,
    clauses: effects.map(({ text }) => text),
    isOpen: effects.at(-1)?.isOpen,
    many: closed.map(asInfinitive).join(' and '),
  };
}

/** An order as what another player does; undefined for a clause that is no order. */
function asThirdPerson(clause: string): string | undefined {
  const [first, ...rest] = clause.replace(/^you /, '').split(' ');
  if (/^[+-]\d/.test(first)) return asThey(`gets ${clause}`);
  if (NO_VERB.test(first)) return undefined;
  const verb =
    own({ are: 'is', may: 'may' }, first) ??
    first.replace(/(?<![aeiou])y$/, 'ie').replace(/(s|sh|ch|x|o)$/, '$1e') + 's';
  return asThey([verb, ...rest].join(' '));
}

/** What follows a subject such as "each opponent". */
function wordDeeds({ text }: Filled): string {
  const clauses = text.split(', then ');
  const isFlat = clauses.slice(0, -1).every((clause) => !/[;:(]|\bmay\b/.test(clause));
  const deeds = clauses.map(asThirdPerson);
  return isFlat && !deeds.includes(undefined) ? deeds.join(', then ') : `does this: ${asThey(text)}`;
}

const FORMS: Record<string, (filled: Filled) => string | undefined> = {
  a: ({ text }) => withArticle(text),
  many: ({ many }) => many,
  one: ({ one }) => one,
  all: ({ all }) => all,
  whose: ({ whose }) => whose,
  they: ({ text, placed }) => asThey(placed ?? text),
  repeats: ({ text, around: [each, things] = ['', ''] }) =>
    each === '1' && things.startsWith('for') ? `${things},` : `${text} times:`,
  does: wordDeeds,
  closed: ({ text, isOpen }) => (isOpen ? `(${text})` : text),
  sentences: ({ clauses = [] }) =>
    clauses.map((clause, index) => (index > 0 ? capitalize(clause) : clause)).join('. '),
};

export const SUMMARY_CHOICE = /\[(\w+)(!|=[^|]*)?\|([^[\]|]*)(?:\|([^[\]|]*))?\]/;
export const SUMMARY_SLOT = /@\{(\w+)([.*+#]\w*)?\}/;

function holds(filled: Filled | undefined, test: string | undefined, slots: FilledSlots): boolean {
  if (test === undefined) return isSet(filled);
  if (test.startsWith('=@')) return sameJson(filled?.value, own(slots, test.slice(2))?.value);
  return test === '!' ? filled?.changed === true : wordOf(filled?.value) === test.slice(1);
}

function wordSlot(filled: Filled, form: string, slots: FilledSlots): string {
  if (form.startsWith('*')) return countedCards(filled, own(slots, form.slice(1)));
  if (/^[+#]/.test(form)) return amountOf(filled, own(slots, form.slice(1)), form[0] === '+');
  return own(FORMS, form.slice(1))?.(filled) || filled.text;
}

/**
 * Fills a preset's summary:
 * - `@{slot}`, with `.many` for a plural, `.a` for an article and `.whose` for a possessive;
 * - effects with `.many` are joined by "and", with `.sentences` by full stops; with `.does` they follow a subject, and with `.closed` more words can follow;
 * - `@{count.repeats}` leads into effects that are repeated;
 * - `@{count*filter}` counts cards of a kind, and `@{count*}` any cards;
 * - `@{amount#unit}` is an amount of a tracker or attribute, and `@{amount+unit}` adds its sign;
 * - `[slot|if set|if not]`, where `slot!` means "not the default", `slot=x` "is x" and `slot=@other` "is as the other".
 * A zone takes "your" or "the" unless a possessive comes before it.
 * Choices are settled first, so that a designer's own brackets stay text.
 */
export function fillSummary(template: string, slots: FilledSlots): string {
  let rest = template;
  for (let found; (found = SUMMARY_CHOICE.exec(rest));) {
    const [whole, name = '', test, yes = '', no = ''] = found;
    const kept = holds(own(slots, name), test, slots) ? yes : no;
    rest = rest.slice(0, found.index) + kept + rest.slice(found.index + whole.length);
  }
  let text = '';
  for (let found; (found = SUMMARY_SLOT.exec(rest)); rest = rest.slice(found.index + found[0].length)) {
    const [, name, form = ''] = found;
    const filled = own(slots, name);
    if (!filled) throw new Error(`A preset's summary names the unknown slot "${name}".`);
    text += rest.slice(0, found.index);
    const takesOwner = filled.placed && !form && !/(\b(their|the|any?|each)|'s?) $/.test(text);
    text = takesOwner ? text.replace(/\byour $/, '') + filled.placed : text + wordSlot(filled, form, slots);
  }
  const notes = Object.values(slots).flatMap(({ note }) => note?.slice(0, -1) ?? []);
  return [text + rest, ...notes].join('. ');
}
