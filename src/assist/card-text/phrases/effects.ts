/* The other ways in which card games say what the presets do. */
import { withoutUndefined, type JsonObject } from '../../../fx/json';
import { asIds, asList, asObject } from '../../../game/edits/keys';
import type { Found, Grammar, Parts, RuleOptions } from '../grammar';
import type { Lexicon } from '../lexicon';
import { EARLIER, GROUP, PEEKED, isPick, pickOf, pickedAmong } from '../references';
import { ENEMY, addList, bothFilters, otherThanThis, selection } from './nouns';
import { addAmount } from './numbers';

type Made = JsonObject | JsonObject[] | undefined | false;
type Say = (pattern: string, build: (parts: Parts, found: Found) => Made, options?: RuleOptions) => void;

/** Where a preset's own summary reads the same words, that is taken. */
const LOOSE = { cost: 1 };
export const TRASH = '(trash|scrap|banish|exile)';
const PUT = '(put|place|move|return|add|take|send|retrieve)';

const pairs = (amounts: unknown): { amount: unknown; tracker: unknown }[] =>
  (amounts as unknown[][]).map(([amount, tracker]) => ({ amount, tracker }));

function sayTrackers(lexicon: Lexicon, grammar: Grammar, say: Say): void {
  const { make } = lexicon;
  addList(grammar, 'either_amount', 'tracker_amount', 'or');
  grammar.add('plus_amount', '[+] <tracker_amount>');
  addList(grammar, 'plus_amounts', 'plus_amount', 'and');
  const verbs = {
    gain: '(gain|get|add|take|earn|score|receive|collect|produce|generate|give you|grant)',
    lose: '(lose)',
  };
  for (const [preset, verb] of Object.entries(verbs)) {
    const each = (amounts: unknown): JsonObject[] => pairs(amounts).map((params) => make(preset, params));
    say(`${verb} <amounts:${preset === 'gain' ? 'plus_amounts' : 'amounts'}>`, ({ amounts }) =>
      each(amounts),
    );
    say(
      `${verb} <amounts> <times:per>`,
      ({ amounts, times }) => asList(amounts).length > 1 && make('repeat', { times, effects: each(amounts) }),
    );
    say(
      `${verb} [either] <amounts:either_amount>`,
      ({ amounts }) =>
        asList(amounts).length > 1 &&
        make('choose_one', { options: each(amounts).map((effect) => ({ effects: [effect] })) }),
    );
  }
  // With no verb at all, an amount is gained.
  grammar.add('gains', '[<before:gains> (,|[,] and|+)] <tracker_amount>', ({ before, tracker_amount }) => [
    ...asList(before),
    make('gain', pairs([tracker_amount])[0]),
  ]);
  grammar.add(
    'gains',
    '<before:gains> <after:gains>',
    ({ before, after }, { tokens }) =>
      asList(after).length === 1 &&
      tokens.at(-1)!.isIcon &&
      new Set([...asList(before), ...asList(after)].map((gain) => JSON.stringify(gain))).size >
        asList(before).length
        ? [...asList(before), ...asList(after)]
        : undefined,
    LOOSE,
  );
  say('get <signed_tracker_amount>', ({ signed_tracker_amount: pair }) => make('gain', pairs([pair])[0]));
  say('(<tracker> [:] +|(increase|raise) [your] <tracker> by) <amount:integer>', (parts) =>
    make('gain', parts),
  );
  say('(<tracker> [:] -|(decrease|reduce|lower) [your] <tracker> by) <amount:integer>', (parts) =>
    make('lose', parts),
  );
  say('(decrease|reduce|lower) <owner:whose> <tracker> by <amount:integer>', (parts) => make('lose', parts));
  say('lose all [[of] your] <tracker>', ({ tracker }) => make('set_tracker', { tracker, value: 0 }));
  say('double your <tracker>', ({ tracker }) =>
    make('gain', { tracker, amount: make('tracker_value', { tracker }) }),
  );
  say('(steal|take) <integer> <tracker> from <player:other_player>', ({ integer, tracker, player }) => {
    const owner = isPick(player) ? EARLIER : player;
    const amount = make('combine', {
      op: 'min',
      values: [integer, make('tracker_value', { tracker, owner })],
    });
    const then = [make('gain', { tracker, amount }), make('lose', { tracker, amount, owner })];
    if (isPick(player)) return make('choose_player', { players: pickedAmong(player), then });
    return (
      (['left', 'right', EARLIER].includes(String(player)) || (lexicon.hasOneRival && player !== 'all')) &&
      then
    );
  });
}

function sayDamage(lexicon: Lexicon, grammar: Grammar, say: Say): void {
  const { make } = lexicon;
  const tracker = lexicon.role('life');
  grammar.add('damage', '[point of] (damage|dmg)', () => tracker);
  addAmount(lexicon, grammar, 'harm', 'damage');
  const harm = ({ harm: pair }: Parts, owner?: unknown): JsonObject =>
    make('lose', { tracker, amount: asList(pair)[0], owner });
  const DEAL = '[this [card]] (deal|inflict|do)';
  // Where attacks are made from a pool, damage with no target goes into it.
  say(`${DEAL} <harm>`, (parts) =>
    lexicon.has('attack')
      ? make('gain', { tracker: lexicon.role('attack'), amount: asList(parts.harm)[0] })
      : harm(parts, lexicon.hasOneRival ? 'opponents' : pickOf('opponents')),
  );
  say(`[${DEAL}] <harm> to <anyone>`, (parts) => harm(parts, parts.anyone));
  say(`${DEAL} <harm> to <anyone> <per>`, ({ harm: pair, anyone, per }) =>
    harm({ harm: [make('arithmetic', { a: asList(pair)[0], op: '*', b: per })] }, anyone),
  );
  say(`${DEAL} <harm> to <cards:in_play>`, ({ harm: pair, cards }) =>
    make('add_counter', { tracker: lexicon.role('damage'), amount: asList(pair)[0], cards }),
  );
  say('(take|suffer|receive) <harm>', (parts) => harm(parts));
  say(
    '(heal|restore|recover|regain) [(you|yourself) [for]|for] (<amount:integer> [damage]|<tracker_amount>)',
    ({ amount, tracker_amount }, { tokens }) => {
      const params = tracker_amount ? pairs([tracker_amount])[0] : { tracker, amount };
      return (
        (tokens[0].stem === 'heal' ? params.tracker === tracker : Boolean(tracker_amount)) &&
        make('gain', params)
      );
    },
  );
  say('(lose|be (out of|eliminated from)) the game | be eliminated', () => make('eliminate'));
  say('be (out of|eliminated from) the round', () => make('eliminate', { until: 'round' }));
}

function sayDrawing(lexicon: Lexicon, say: Say): void {
  const { make } = lexicon;
  const hand = { zones: [lexicon.role('hand')] };
  say('draw <count:integer> [more] | + <some_cards>', ({ count, some_cards }) =>
    make('draw', { count: count ?? asList(some_cards)[0] }),
  );
  say('draw that many', () => make('draw', { count: make('result', { name: EARLIER }) }));
  say(
    'draw [card] (until you have|back up to) <integer> [card] [in [your] hand] | draw up to <integer> card in [your] hand',
    ({ integer }) => {
      const lack = make('arithmetic', { a: integer, op: '-', b: make('count_cards', { cards: hand }) });
      return make('draw', { count: make('combine', { op: 'max', values: [0, lack] }) });
    },
  );
  say('draw up to <max:integer> card', (parts) => [
    make('choose_number', parts),
    make('draw', { count: make('result', { name: 'number' }) }),
  ]);
  say('discard <count:integer>', (parts) => make('discard', parts), LOOSE);
  say('discard down to <down_to:integer> [card] [in [your] hand]', (parts) =>
    make('force_discard', { ...parts, players: 'player' }),
  );
  say('discard (<some_kind> at random|(a|<integer>) random <kind>)', ({ some_kind, integer = 1, kind }) => {
    const [count, filter] = asList(some_kind ?? [integer, kind]);
    return make('move_cards', {
      cards: selection(hand, filter, { count, pick: 'random' }),
      to: lexicon.role('discard'),
    });
  });
  say('mill <count:integer> [card]', (parts) => make('mill', parts));
  say('shuffle', () => make('shuffle'));
  say(
    '(swap|trade|exchange|switch) (hands!|your hand) with <with:other_player>',
    (parts) =>
      (lexicon.hasOneRival || !['all', 'others', 'opponents'].includes(String(parts.with))) &&
      make('swap_zones', parts),
  );
  say(
    '(search|look through) <place> for (<some_kind>|up to <max:integer> <kind>)',
    ({ place, some_kind, max, kind }) => {
      const [count, filter] = asList(some_kind ?? [max, kind]);
      return make('choose_cards', {
        cards: selection(place, filter),
        min: some_kind ? count : 0,
        max: count,
      });
    },
  );
  say(
    '(choose|pick|select) <target:in_play>',
    ({ target }, { tokens }) => {
      const { cards, min, max } = asObject(asObject(target).choose);
      return (
        typeof cards === 'object' &&
        max !== 'all' &&
        tokens.length > 2 &&
        make('choose_cards', { cards, min, max })
      );
    },
    LOOSE,
  );
}

function sayMoves(lexicon: Lexicon, grammar: Grammar, say: Say): void {
  const { make } = lexicon;
  const [deck, discard, trash] = (['deck', 'discard', 'trash'] as const).map((role) => lexicon.role(role));
  const destination =
    (position?: string) =>
    ({ place }: Parts, { tokens }: Found) => {
      const { zones = [deck], owner } = asObject(place);
      const isYours = tokens.some(({ word }) => ['your', 'their', 'play'].includes(word));
      const whose =
        tokens.at(-1)!.word === 'play' ? undefined : (owner ?? (isYours ? undefined : 'card_owner'));
      const isOne =
        asList(zones).length === 1 &&
        (lexicon.hasOneRival || !['all', 'others', 'opponents'].includes(String(whose)));
      return isOne ? withoutUndefined({ to: asList(zones)[0], owner: whose, position }) : undefined;
    };
  grammar.add('destination', '[back] (into|in|to) <place>', destination());
  grammar.add('destination', '[back] ((on|onto|(on|to) [the] top of) <place>|on top)', destination('top'));
  grammar.add(
    'destination',
    '[back] (((on|at|to) [the] bottom of|under) <place>|on the bottom)',
    destination('bottom'),
  );
  const move = (cards: unknown, where: unknown): JsonObject => {
    const { owner, ...rest } = asObject(where);
    const { zones, owner: holder } = asObject(asObject(asObject(cards).choose).cards ?? cards);
    const isOwn = cards === '$source' || (zones !== undefined && holder === undefined);
    const { cards: among, min = 1, max = 1 } = asObject(asObject(cards).choose);
    const bounds = max === 'all' ? { any_number: true } : { count: max, optional: min === 0 };
    if (among && isOwn)
      return make('choose_and_move', {
        from: zones,
        filter: asObject(among).filter,
        ...bounds,
        ...rest,
        owner: owner === 'card_owner' ? undefined : owner,
      });
    return make('move_cards', { cards, ...rest, owner: owner === 'card_owner' && isOwn ? undefined : owner });
  };
  say(`${PUT} <objects> <destination>`, ({ objects, destination: where }) => move(objects, where), LOOSE);
  say('return <in_play> <destination>', ({ in_play, destination: where }) => move(in_play, where), {
    cost: 2,
  });
  say(
    '(take|retrieve|get) <target> [and put (it|them!) <destination>]',
    ({ target, destination: where }) => {
      const { zones, owner } = asObject(asObject(asObject(target).choose).cards);
      const isOwnDiscard = asIds(zones).join() === discard && !owner;
      return (where !== undefined || isOwnDiscard) && move(target, where ?? { to: lexicon.role('hand') });
    },
    LOOSE,
  );
  say('(steal|take) (a|1) (random card|card at random) from <owner:other_player>', ({ owner }) => {
    const [hand, isOne] = [
      lexicon.role('hand'),
      lexicon.hasOneRival || !['all', 'others', 'opponents'].includes(String(owner)),
    ];
    return isOne && move({ zones: [hand], owner, count: 1, pick: 'random' }, { to: hand });
  });
  say('discard <objects>', ({ objects }) => move(objects, { to: discard, owner: 'card_owner' }), LOOSE);
  say(
    `${TRASH} <objects> | remove <objects> from the game`,
    ({ objects }) => move(objects, { to: trash }),
    LOOSE,
  );
  say('(destroy|sacrifice) this [card]', () => move('$source', { to: trash }), LOOSE);
  say(
    `${TRASH} (<some_kind>|up to <up_to:some_kind>|any number of <kind>) [(from|in) <from:zones>]`,
    ({ some_kind, up_to, kind, from }, { tokens }) => {
      const [count, filter] = asList(some_kind ?? up_to ?? [undefined, kind]);
      return make('trash', {
        count,
        filter,
        from,
        word: tokens[0].stem,
        optional: Boolean(up_to),
        any_number: Boolean(kind),
      });
    },
  );
  say(`destroy (a|1|[a] target) ${ENEMY} <filter:kind>`, (parts) => make('destroy', parts));
  say(
    '(destroy|kill) <in_play>',
    ({ in_play }) => move(in_play, { to: discard, owner: 'card_owner' }),
    LOOSE,
  );
  say('shuffle <objects> [back] into <zone>', ({ objects, zone }) => [
    move(objects, { to: zone }),
    make('shuffle', { zone }),
  ]);
  const arranged = (cards: unknown, { to, position }: JsonObject): JsonObject[] => [
    move(cards, { to: lexicon.role('aside') }),
    make('arrange', { from: lexicon.role('aside'), to, position }),
  ];
  say(`${PUT} them! back [on top] in any order | (rearrange|reorder) them! [in any order]`, () =>
    arranged(PEEKED, { to: deck }),
  );
  say(
    `${PUT} <cards> <destination> in any order`,
    ({ cards, destination: where }) =>
      asObject(where).owner === undefined && arranged(cards, asObject(where)),
    LOOSE,
  );
  say('look at and (reorder|rearrange) <cards>', ({ cards }) => [
    make('reveal', { cards, to: 'player' }),
    ...arranged(PEEKED, { to: deck }),
  ]);
  say(`${PUT} the (rest|other) back`, () => make('reveal', { cards: { rest: true }, to: 'player' }));
  say('(show|turn over|flip [over]) <cards>', (parts) => make('reveal', parts));
  say('(exhaust|tap) <cards:in_play>', (parts) => make('exhaust', parts), { cost: 2 });
  say('(ready|untap|refresh) <cards:in_play>', (parts) => make('ready', parts), { cost: 2 });
  say(
    '(put|place|add) <tracker_amount> (on|to) <cards:in_play>',
    ({ tracker_amount, cards }) => make('add_counter', { ...pairs([tracker_amount])[0], cards }),
    { cost: 2 },
  );
}

function sayAcquiring(lexicon: Lexicon, say: Say): void {
  const { make, survey } = lexicon;
  const FREE = '[for free|without paying [its cost]]';
  const into = (where: unknown): JsonObject | undefined => {
    const { owner, ...rest } = asObject(where);
    return (owner ?? 'card_owner') === 'card_owner' ? rest : undefined;
  };
  const BOUND = '[[[,] and] [put (it|them!)] <destination>]';
  say(
    `(gain|acquire) (a|1) <filter:kind> [from <from:zones>] ${FREE} ${BOUND}`,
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
  say('(create|summon) (a|<count:integer>) <design:design_name> [token]', (parts) =>
    make('create', { ...parts, to: lexicon.role('play') }),
  );
  const NEXT = 'the next <filter:kind> [that] you (buy|acquire|gain|purchase) [this turn]';
  say(
    `${PUT} ${NEXT} [directly] <destination> | ${NEXT} goes <destination>`,
    ({ filter, destination }) => into(destination) && make('redirect_next', { filter, ...into(destination) }),
  );
  const LESS = 'cost [$] <amount:integer> [<tracker>] less';
  say(`the next <filter:kind> [that] you (buy|purchase) [this turn] ${LESS}`, ({ filter, amount }) =>
    make('discount_next', { filter, amount }),
  );
  say(
    `[all] <filter:kind> [you buy] ${LESS} [<until:duration>]`,
    ({ filter, amount, until }, { tokens }) =>
      // What stays in play would lower prices on other players' turns too.
      (until === 'turn' || !tokens.some(({ word }) => word === 'you')) &&
      make('aura', { attribute: lexicon.role('cost'), amount: -Number(amount), filter, until }),
  );
  say(
    '(copy|repeat) the (effect|ability|text) of (a|another) <kind> ([that] you [have] played this turn|you (control|have in play))',
    ({ kind }) => {
      // Two of these could otherwise copy each other for ever.
      const unlike = { condition: make('not', { condition: make('matches_card', { cards: '$source' }) }) };
      const cards = selection({ zones: [lexicon.role('play')] }, bothFilters(lexicon, kind, unlike));
      return make('run_ability', { cards: { choose: { cards } } });
    },
  );
}

function sayLasting(lexicon: Lexicon, grammar: Grammar, say: Say): void {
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
    ({ cards, changes, until }) => {
      const { zones, owner = 'player', filter, count, choose } = asObject(cards);
      // What is done to a chosen card lasts, unless it says how long.
      if (choose && !until) return undefined;
      return (changes as unknown[][]).map(([amount, attribute], index) =>
        zones && !count
          ? make('aura', { attribute, amount, filter, owner, zones, until })
          : make('buff', { attribute, amount, until, cards: choose && index > 0 ? GROUP : cards }),
      );
    },
    LOOSE,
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
  say(`(${NEXT_TURN}|next turn) [,|:] <effects> | <effects:closed_effect> ${NEXT_TURN}`, ({ effects }) =>
    later('turn_start', 'player', effects),
  );
  say(`now and ${NEXT_TURN} [,|:] <effects>`, ({ effects }) => [
    ...(effects as JsonObject[]),
    later('turn_start', 'player', effects),
  ]);
  say('at the end of this turn [,|:] <effects>', ({ effects }) => later('turn_end', 'player', effects));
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
  say('end your turn | your turn end', () => make('end_turn'));
}

export function addEffects(lexicon: Lexicon, grammar: Grammar): void {
  const say: Say = (pattern, build, options) =>
    grammar.add(
      'effect',
      pattern,
      (parts, found) => {
        const made = build(parts, found);
        return made ? [made].flat() : undefined;
      },
      options,
    );
  sayTrackers(lexicon, grammar, say);
  sayDamage(lexicon, grammar, say);
  sayDrawing(lexicon, say);
  sayMoves(lexicon, grammar, say);
  sayAcquiring(lexicon, say);
  sayLasting(lexicon, grammar, say);
}
