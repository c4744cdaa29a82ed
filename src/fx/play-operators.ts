import { operator } from './operator';

const of = { type: 'cards', label: 'Card', raw: true, empty: 'The card under test' } as const;
const onEmptyTable = (): boolean => false;

/** What a card aims at, and whether it could be played. */
export const PLAY_OPERATORS = {
  targets: operator({
    description: 'Whether a card has one of some cards as its target.',
    fields: { cards: { type: 'cards', label: 'Cards', required: true, raw: true }, of },
    onEmptyTable,
  }),
  can_pay: operator({
    description: 'Whether you can pay a card’s printed price in resources.',
    fields: { discounts_only: { type: 'flag', label: 'By discounts alone' }, of },
    onEmptyTable,
  }),
  can_announce: operator({
    description: 'Whether you could make the required choice with which a card goes on a stack.',
    fields: { of },
    onEmptyTable,
  }),
};
