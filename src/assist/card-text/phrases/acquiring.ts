/* Phrases for getting cards from a market, and for copying what a card does. */
import type { JsonObject } from '../../../fx/json';
import { asIds, asObject } from '../../../game/edits/keys';
import type { Grammar } from '../grammar';
import type { Lexicon } from '../lexicon';
import { bothFilters, selection } from './nouns';
import { LOOSE, PUT, sayer } from './saying';

export function addAcquiringPhrases(lexicon: Lexicon, grammar: Grammar): void {
  const say = sayer(grammar);
  const { make, survey } = lexicon;
  const FREE = '[for free|without paying [its cost]]';
  const into = (where: unknown): JsonObject | undefined => {
    const { owner, ...rest } = asObject(where);
    return (owner ?? 'card_owner') === 'card_owner' ? rest : undefined;
  };
  const BOUND = '[[[,] and] [put (it|them!)] <destination>]';
  say(
    `(gain|acquire) (a|1|any) <filter:kind> [from <from:zones>] ${FREE} ${BOUND}`,
    ({ filter, from, destination }) =>
      into(destination) &&
      !asObject(filter).designs &&
      make('gain_card', { filter, from, ...into(destination) }),
  );
  say(
    `(gain|acquire) (a|<count:integer>) <design:design_name> [card] [from <from:zones>] ${BOUND}`,
    ({ design, count, from, destination }) => {
      // A card comes from its own pile; one that has none is made.
      const home = survey.cards
        .find(({ id }) => id === design)
        ?.zones.find((zone) => survey.game.zones[zone]?.scope === 'shared');
      const fed = Object.keys(survey.game.zones).filter(
        (zone) => home && survey.game.zones[zone].refill?.from === home,
      );
      const params = into(destination) && {
        design,
        count,
        to: lexicon.role('discard'),
        ...into(destination),
      };
      return (
        params &&
        ((from ?? home)
          ? make('gain_named', { ...params, from: from ?? [...fed, home] })
          : make('create', params))
      );
    },
    LOOSE,
  );
  say(
    'add (a|<count:integer>) <design:design_name> [card] to your <zone_name>',
    ({ design, count, zone_name: to }) => {
      // One that has a pile of its own, or that goes to the hand, may be meant to come from somewhere.
      const isShared = survey.cards.find(({ id }) => id === design)?.zones.some(lexicon.isShared);
      return !isShared && to === lexicon.role('discard') && make('create', { design, count, to });
    },
  );
  say('(create|summon) (a|<count:integer>) <design:design_name> [token]', (parts) =>
    make('create', { ...parts, to: lexicon.role('play') }),
  );
  say(
    '(gain|acquire) a <first:kind> <destination> <trait>',
    ({ first, trait: condition, destination }) =>
      into(destination) &&
      make('gain_card', { filter: bothFilters(lexicon, first, { condition }), ...into(destination) }),
  );
  say(
    `(gain|acquire|take|get|claim|buy|recruit) (a|1|any) <first:kind> [(from|in) <from:zones> [<trait>]] ${FREE} ${BOUND}`,
    ({ first, from, trait: condition, destination }, { tokens }) => {
      const says = (...words: string[]): boolean => tokens.some(({ word }) => words.includes(word));
      const isMarket = from === undefined || asIds(from).join() === lexicon.role('market');
      // To "buy" or "recruit" is to pay. With "take", only a limit on the cost shows that it is free.
      const isFree = says('free', 'without') || ['gain', 'acquire'].includes(tokens[0].stem);
      const filter = bothFilters(lexicon, first, { condition });
      return (
        isMarket &&
        (isFree || (!says('buy', 'recruit') && from !== undefined && filter.condition !== undefined)) &&
        !filter.designs &&
        into(destination) &&
        make('gain_card', { filter, from, ...into(destination) })
      );
    },
    { cost: 2 },
  );
  const NEXT = 'the next <filter:kind> [that] you (buy|acquire|gain|purchase) [this turn]';
  say(
    `${PUT} ${NEXT} [directly] <destination> | ${NEXT} (goes|be (put|placed)) [directly] <destination>`,
    ({ filter, destination }) => into(destination) && make('redirect_next', { filter, ...into(destination) }),
  );
  const LESS = 'cost [$] <amount:integer> [<tracker>] less';
  const BOUGHT = '(the next <filter:kind> [that] you (buy|purchase)|your next (purchase|buy)) [this turn]';
  const CHEAPER = `(reduce|lower) the (cost|price) of ${BOUGHT} by [$] <amount:integer> [<tracker>]`;
  say(
    `${BOUGHT} ${LESS} [this turn] | ${CHEAPER}`,
    ({ filter, amount, tracker = lexicon.role('currency') }) =>
      tracker === lexicon.role('currency') && make('discount_next', { filter, amount }),
  );
  say(
    `[all] <filter:kind> [you buy] ${LESS} [<until:duration>]`,
    ({ filter, amount, until }, { tokens }) =>
      // What stays in play would lower prices on other players' turns too.
      (until === 'turn' || !tokens.some(({ word }) => word === 'you')) &&
      make('aura', { attribute: lexicon.role('cost'), amount: -Number(amount), filter, until }),
  );
  say(
    '(copy [the (effect|ability|text) of]|repeat the (effect|ability|text) of) (a|another) <kind> ([that] you [have] played this turn|you (control|have in play))',
    ({ kind }) => {
      // Two of these could otherwise copy each other for ever.
      const unlike = { condition: make('not', { condition: make('matches_card', { cards: '$source' }) }) };
      const cards = selection({ zones: [lexicon.role('play')] }, bothFilters(lexicon, kind, unlike));
      return make('run_ability', { cards: { choose: { cards } } });
    },
  );
}
