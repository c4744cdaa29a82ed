/* Phrases for what lasts, and for what happens later. */
import { type JsonObject } from '../../../fx/json';
import { asObject } from '../../../game/edits/keys';
import type { Grammar } from '../grammar';
import type { Lexicon } from '../lexicon';
import { GROUP } from '../pronouns';
import { addList, bothFilters, otherThanThis } from './nouns';

import { sayer } from './saying';

export function addLastingPhrases(lexicon: Lexicon, grammar: Grammar): void {
  const say = sayer(grammar);
  const { make } = lexicon;
  const durations = {
    turn: 'this turn | until [the] end of [the|this|your] turn | for the rest of (the|this|your) turn',
    phase: 'this phase | until [the] end of (the|this) phase',
    next_turn: 'until [the (start|beginning) of] your next turn',
    round: 'this round | until [the] end of [the|this] round | for the rest of (the|this) round',
    never: 'from now on | permanently | for the rest of the game',
  };
  for (const [until, words] of Object.entries(durations)) grammar.add('duration', words, () => until);
  addList(grammar, 'changes', 'signed_attribute_amount', 'and');
  grammar.add('signed', '(+|-) <integer>', ({ integer }, { tokens }) =>
    Number(tokens[0].word + String(integer)),
  );
  grammar.add('changes', '<a:signed> / <b:signed>', ({ a, b }) =>
    lexicon.has('power') && lexicon.has('defense')
      ? [
          [a, lexicon.role('power')],
          [b, lexicon.role('defense')],
        ].filter(([by]) => by !== 0)
      : undefined,
  );
  say(
    '(<cards:in_play> (get|gain|have)|give <cards:in_play>) <changes> [<until:duration>]',
    ({ cards, changes, until: said }, { tokens }) => {
      const { zones, owner = 'player', filter, count, choose } = asObject(cards);
      // "Your Ship cards have…" is the preset's own wording, which is not only about those in play.
      if (['card', 'have'].every((word) => tokens.some(({ stem }) => stem === word)) && zones)
        return undefined;
      const until = said ?? (choose || tokens[0].stem === 'give' ? 'never' : undefined);
      return (changes as unknown[][]).map(([amount, attribute], index) =>
        zones && !count
          ? make('aura', { attribute, amount, filter, owner, zones, until })
          : make('buff', { attribute, amount, until, cards: choose && index > 0 ? GROUP : cards }),
      );
    },
    { cost: -1 },
  );
  say(
    'other <kind> you control (get|have) <changes> [<until:duration>] | <plain:kind> you control (get|have) <changes> [<until:duration>]',
    ({ kind, plain, changes, until }) =>
      (changes as unknown[][]).map(([amount, attribute]) => {
        const filter = plain ?? bothFilters(lexicon, kind, otherThanThis(lexicon));
        return make('aura', {
          attribute,
          amount,
          filter,
          owner: 'player',
          zones: [lexicon.role('play')],
          until,
        });
      }),
  );
  const later = (event: string, by: unknown, effects: unknown): JsonObject =>
    make('whenever', { on: { event, by }, uses: 1, until: 'never', effects });
  const NEXT_TURN = 'at the (start|beginning) of your next turn';
  say(
    `(${NEXT_TURN}|next turn) [,|:] <effects> | <effects:closed_effect> (${NEXT_TURN}|[on your] next turn)`,
    ({ effects }) => later('turn_start', 'player', effects),
  );
  say(`now and ${NEXT_TURN} [,|:] <effects>`, ({ effects }) => [
    ...(effects as JsonObject[]),
    later('turn_start', 'player', effects),
  ]);
  say(
    'at [the] end of (this|the) turn [,|:] <effects> | <effects:closed_effect> at [the] end of [this|the] turn',
    ({ effects }) => later('turn_end', 'player', effects),
  );
  say('(when|whenever|each time|every time) <on:event> <until:duration> [,|:] <effects>', (parts) =>
    make('whenever', parts),
  );
  say('(when|whenever|each time|every time) <on:event> [,] <effects>', (parts) => make('whenever', parts));
  say('the next time <on:event> <until:duration> [,|:] <effects>', (parts) =>
    make('whenever', { ...parts, uses: 1 }),
  );
  say('take (another|a (extra|additional)) turn [after this 1] | take the next turn | (play|go) again', () =>
    make('next_player'),
  );
  say('(skip|lose|miss) (your next|a) turn', () => make('skip_turn', { player: 'player' }));
  say('reverse [the] (turn order|order of turns|direction of play)', () => make('reverse_order'));
  say('end your turn | your turn end', () => make('end_turn'));
}
