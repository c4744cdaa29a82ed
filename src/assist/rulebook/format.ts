import type { Field, Fields } from '../../fx/fields';
import { GAME_FIELDS } from '../../game/format/sections';

/** Looks, the lab's records, raw steps, and own wording, which could hide a rule from the review. */
const LEFT_OUT =
  `format_version credit card_style goals profiles experiments taught offer steps enabled core text text_check
  shorthand back icon image strategies facts`.split(/\s+/);
const WORDS_FOR_PEOPLE = ['label', 'brief', 'notes', 'color', 'unit', 'approximations'];

function pruned(field: Field): Field {
  const kept = Object.entries(field.fields ?? {}).filter(
    ([key, { presentation }]) => !LEFT_OUT.includes(key) && (!presentation || WORDS_FOR_PEOPLE.includes(key)),
  );
  return {
    ...field,
    fields: field.fields && Object.fromEntries(kept.map(([key, inner]) => [key, pruned(inner)])),
    each: field.each && pruned(field.each),
  };
}

const STANDARD_DECK_FIELDS = {
  zone: { type: 'zone', label: 'Starts in', required: true },
  playing_cards: {
    type: 'flag',
    label: 'Playing cards',
    default: true,
    hint: 'They have the attributes suit and rank, and ids such as queen_of_spades and 7_of_clubs. Other cards have colour and number, and ids such as red_7.',
  },
  suits: { type: 'lines', label: 'Suits or colours', default: ['Clubs', 'Diamonds', 'Hearts', 'Spades'] },
  ranks: {
    type: 'text',
    label: 'Ranks',
    default: '2-10 J Q K A',
    hint: 'J is 11, Q 12 and K 13. A rank that is written twice has two copies.',
  },
  ace_high: { type: 'flag', label: 'An ace is 14, and not 1', default: true },
  copies: { type: 'whole', label: 'Copies of each card', default: 1 },
  jokers: {
    type: 'whole',
    label: 'Jokers',
    default: 0,
    hint: 'They have the id and tag joker, and no attributes.',
  },
  type: { type: 'card_type', label: 'Type of all its cards' },
  values: {
    type: 'map',
    label: 'Further attributes, by rank',
    hint: 'As in {points: {A: 11, 10: 10, K: 4}}. Other ranks have 0.',
    each: { type: 'map', label: 'Ranks', each: { type: 'whole', label: 'Value' } },
  },
} as const satisfies Fields;

export const STANDARD_DECKS = {
  type: 'map',
  label: 'Standard decks',
  hint: 'Makes a card for each suit and rank, and a tag in lower case for each suit; a statement about one of these cards adds to it, and {copies: 0} removes it.',
  fields: STANDARD_DECK_FIELDS,
} as const satisfies Field;

/** What an answer may hold. The prompt describes these fields, and the reader takes no others. */
export const ANSWER_FIELDS: Fields = {
  ...pruned({ type: 'group', label: 'Game', fields: GAME_FIELDS }).fields,
  standard_decks: STANDARD_DECKS,
};
