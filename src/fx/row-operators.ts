import { cards, condition, of, operator } from './operator';
import { rowMistake } from './place';

export const ROW_PARTS = { space: 'space', column: 'column', line: 'line' };
export const NEARNESS = {
  beside: 'beside',
  space: 'in the same space as',
  column: 'in the same column as',
  line: 'in the same line as',
};
export const SPACE_COUNTS = {
  all: 'the number of spaces',
  used: 'the number of piles',
  first_empty: 'the first empty space',
};

export const ROW_OPERATORS = {
  space_of: operator({
    description: 'The space, column or line in which a card lies, from 1; or 0 outside a row.',
    fields: { part: { type: 'choice', label: 'Its', choices: ROW_PARTS }, of },
  }),
  on_top: condition({
    description: 'Whether no card covers a card, in its space or else in its zone.',
    fields: { of },
  }),
  lies: condition({
    description:
      'Whether a card lies so to another of some cards. Only the spaces count, and not whose they are.',
    fields: { how: { type: 'choice', label: 'Lies', required: true, choices: NEARNESS }, cards, of },
  }),
  spaces: operator({
    description: 'How many spaces a row has or uses, or its first empty one, which is 0 in a full row.',
    fields: {
      zone: { type: 'zone', label: 'Row', required: true },
      owner: { type: 'player', label: 'Whose' },
      which: { type: 'choice', label: 'Gives', required: true, choices: SPACE_COUNTS },
    },
    mistakes: ({ zone }, place) => [rowMistake(place, zone)],
  }),
};
