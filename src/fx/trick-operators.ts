import { needed, type Fields } from './fields';
import { show, wordOf } from './json';
import { condition, operator } from './operator';
import type { Place } from './place';

export const FOLLOWING_ENGLISH = {
  follow: 'must follow suit if you can',
  follow_or_trump: 'must follow suit if you can, but may always trump',
  follow_else_trump: 'must follow suit if you can, and otherwise trump if you can',
  free: 'need not follow suit',
};
export const BEATING_ENGLISH = { trumps: 'when you play a trump', always: 'whenever you can' };

/** A bower ranks so among trumps in its own suit, and one lower in the suit that it names. */
export const BOWER_RANK = 100;

const attribute = <Label extends string>(label: Label) => ({ type: 'attribute', label }) as const;
const trick = { type: 'zone', label: 'Trick', required: true } as const;
const hand = { type: 'zone', label: 'Hand', required: true } as const;

/** What decides which card of a trick is the best. */
const RANKING = {
  trick,
  suit: needed(attribute('Suit')),
  rank: needed(attribute('Rank')),
  /** A place in `suits`, from 1. Any other number means no trump suit. */
  trumps: { type: 'count', label: 'Trump suit' },
  suits: { type: 'lines', label: 'Suits' },
  trump_cards: { type: 'condition', label: 'Always trumps' },
  trump_rank: attribute('Rank among trumps'),
  bowers: attribute('Bower of'),
  excuses: { type: 'condition', label: 'Excuses' },
} as const satisfies Fields;

function zoneMistakes(argument: { trick: string; hand?: string }, { context }: Place): (string | false)[] {
  return [
    ...[argument.trick, argument.hand]
      .map(wordOf)
      .map(
        (id) =>
          (id.startsWith('$') || context.scopeOf?.('zone', id) === 'shared') &&
          `Tricks need a zone for each player, and ${show(context.label('zone', id))} is not one.`,
      ),
    argument.trick === argument.hand && 'The trick and the hand must be different zones.',
  ];
}

/** Each player's card of a trick lies in their own copy of the zone `trick`. */
export const TRICK_OPERATORS = {
  may_play_to_trick: operator({
    description:
      'Whether the rules of leading and following allow the card under test, given the rest of the hand.',
    fields: {
      ...RANKING,
      hand,
      following: { type: 'choice', label: 'You', choices: FOLLOWING_ENGLISH },
      must_beat: { type: 'choice', label: 'Beat the best card', choices: BEATING_ENGLISH },
      spares_partner: { type: 'flag', label: 'No duty to trump or beat a winning partner' },
      lead: { type: 'condition', label: 'Lead, if you can' },
    },
    mistakes: zoneMistakes,
    onEmptyTable: () => true,
  }),
  wins_trick: condition({
    description: 'Whether this player’s card is the best of the trick so far.',
    fields: RANKING,
    mistakes: zoneMistakes,
  }),
  trick_is_complete: operator({
    description: 'Whether every player who is in, and holds a card, has played to the trick.',
    fields: { trick, hand },
    mistakes: zoneMistakes,
    onEmptyTable: () => true,
  }),
};
