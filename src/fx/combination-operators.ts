import { cards, condition, of, operator } from './operator';
import type { Place } from './place';

const combinations = { type: 'combinations', label: 'Combinations', empty: 'Any' } as const;
const attribute = { type: 'attribute', label: 'Attribute', empty: '1 for each card' } as const;
/** A meld on the table is a card with those attached to it. */
const melds = { type: 'cards', label: 'Melds', raw: true } as const;

const mistakes = (given: { combinations?: unknown }, { context }: Place): (string | false)[] => [
  given.combinations === undefined &&
    context.hasAny?.('combination') === false &&
    'This needs a combination, and the game has none. Add one under Combinations.',
];

export const MEASURE_ENGLISH = { strength: 'strength', place: 'place in the table', points: 'points' };

export const COMBINATION_OPERATORS = {
  is_combination: condition({
    description: 'Whether all the cards together make a combination, and one that beats some other cards.',
    fields: {
      cards,
      combinations,
      beating: { type: 'cards', label: 'That beats', raw: true },
      across: { type: 'flag', label: 'A higher combination of as many cards beats them too' },
    },
    mistakes,
  }),
  adds_up: condition({
    description: 'Whether there are cards, and an attribute of theirs adds up to a number.',
    fields: {
      cards,
      attribute: { type: 'attribute', label: 'Attribute', required: true },
      total: { type: 'count', label: 'Total', required: true },
    },
  }),
  best_combination: operator({
    description: 'A measure of the best combination that some of the cards make, or 0.',
    fields: {
      cards,
      combinations,
      measure: {
        type: 'choice',
        label: 'Measure',
        required: true,
        choices: MEASURE_ENGLISH,
      },
    },
    mistakes,
  }),
  combination_points: operator({
    description: 'The points of every way to make each combination, leaving out those within a longer one.',
    fields: { cards, combinations, from_top: { type: 'flag', label: 'Only unbroken from the first card' } },
    mistakes,
  }),
  deadwood: operator({
    description: 'The least total of the cards left over, once the others are melded or laid off on melds.',
    fields: { cards, combinations, attribute, without: { type: 'card_name', label: 'Leaving out' }, melds },
    mistakes,
  }),
  meld_number: operator({
    description: 'Which meld, from 1, holds a card in the split that leaves the least deadwood; or 0.',
    fields: { cards, combinations, attribute, of },
    mistakes,
  }),
  extends_meld: condition({
    description: 'Whether a card can be added to a meld that one of some cards heads.',
    fields: { melds: { ...melds, required: true }, combinations, of },
    mistakes,
  }),
};
