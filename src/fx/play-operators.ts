import { cards, condition, of } from './operator';

/** What a card aims at, and whether it could be played. */
export const PLAY_OPERATORS = {
  targets: condition({
    description: 'Whether a card has one of some cards as its target.',
    fields: { cards, of },
  }),
  can_pay: condition({
    description: 'Whether you can pay a card’s printed price in resources.',
    fields: { discounts_only: { type: 'flag', label: 'By discounts alone' }, of },
  }),
  can_announce: condition({
    description: 'Whether you could make the required choice with which a card goes on a stack.',
    fields: { of },
  }),
};
