import type { PLAYER_WORDS } from './expr';
import { own, wordOf } from './json';
import { isSet, type Filled, type FilledSlots } from './slots';

export const PLAYER_ENGLISH: Record<(typeof PLAYER_WORDS)[number], string> = {
  player: 'you',
  opponents: 'each opponent',
  others: 'each other player',
  all: 'each player',
  left: 'the player on your left',
  right: 'the player on your right',
  team: 'your team',
  turn_player: 'the player whose turn it is',
  event_player: 'that player',
  card_owner: 'its owner',
};

export function listOf(words: readonly string[], last: 'and' | 'or'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${last} ${words[words.length - 1]}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** "a card", "3 cards", or "cards equal to" a formula. */
export function countedCards(count: Filled, kind: Filled | undefined): string {
  const many = kind?.many ?? 'cards';
  if (count.value === 1) return withArticle(kind?.text || 'card');
  return typeof count.value === 'object' ? `${many} equal to ${count.text}` : `${count.text} ${many}`;
}

/** "2 Coins" or "+2 Coins", or "Coins equal to" a formula. */
export function amountOf({ value, text }: Filled, unit: Filled | undefined, signed: boolean): string {
  const plus = signed && !(typeof value === 'number' && value < 0) ? '+' : '';
  if (typeof value === 'object') return `${signed ? 'gain ' : ''}${unit?.text} equal to ${text}`;
  return `${plus}${text} ${((value === 1 || value === -1) && unit?.one) || unit?.text}`;
}

const INNERMOST_CHOICE = /\[(\w+)(!|=[^|]*)?\|([^[\]|]*)(?:\|([^[\]|]*))?\]/;

function holds(filled: Filled | undefined, test: string | undefined): boolean {
  if (test === undefined) return isSet(filled);
  return test === '!' ? filled?.changed === true : wordOf(filled?.value) === test.slice(1);
}

/**
 * Fills a preset's summary:
 * - `@{slot}`, with `.many` for a plural, `.a` for an article and `.whose` for a possessive;
 * - `@{count*filter}` counts cards of a kind, and `@{count*}` any cards;
 * - `@{amount#unit}` is an amount of a tracker or attribute, and `@{amount+unit}` adds its sign;
 * - `[slot|if set|if not]`, where `slot!` means "not the default" and `slot=x` "is x".
 * Choices are settled first, so that a designer's own brackets stay text.
 */
export function fillSummary(template: string, slots: FilledSlots): string {
  let text = template;
  for (let found; (found = INNERMOST_CHOICE.exec(text));) {
    const [whole, name = '', test, yes = '', no = ''] = found;
    const kept = holds(own(slots, name), test) ? yes : no;
    text = text.slice(0, found.index) + kept + text.slice(found.index + whole.length);
  }
  return text.replace(/@\{(\w+)([.*+#]\w*)?\}/g, (_match, name: string, form: string | undefined) => {
    const filled = own(slots, name);
    if (!filled) throw new Error(`A preset's summary names the unknown slot "${name}".`);
    if (form?.startsWith('*')) return countedCards(filled, own(slots, form.slice(1)));
    if (form?.startsWith('+') || form?.startsWith('#'))
      return amountOf(filled, own(slots, form.slice(1)), form[0] === '+');
    if (form === '.many') return filled.many ?? filled.text;
    if (form === '.whose') return filled.whose ?? filled.text;
    return form === '.a' ? withArticle(filled.text) : filled.text;
  });
}
