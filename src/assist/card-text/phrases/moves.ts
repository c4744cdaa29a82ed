/* Phrases for drawing, moving and acquiring cards. */
import { withoutUndefined, type JsonObject } from '../../../fx/json';
import { asIds, asList, asObject } from '../../../game/edits/keys';
import type { Found, Grammar, Parts } from '../grammar';
import type { Lexicon } from '../lexicon';
import { EARLIER, GROUP, PEEKED, SHOWN } from '../pronouns';
import { ENEMY, selection } from './nouns';

import { LOOSE, PUT, TRASH, pairs, sayer, type Say } from './saying';

function sayDrawing(lexicon: Lexicon, say: Say): void {
  const { make } = lexicon;
  const hand = { zones: [lexicon.role('hand')] };
  say('draw <count:integer> [more] | + <some_cards>', ({ count, some_cards }) =>
    make('draw', { count: count ?? asList(some_cards)[0] }),
  );
  say(
    'draw (that many|the same (number|amount) [of card]|as many [card] as you discarded)',
    (_, { tokens }) =>
      make('draw', {
        count: make('result', { name: EARLIER + (tokens.at(-1)!.word === 'discarded' ? 'discarded' : '') }),
      }),
  );
  say('draw (and|[,] then) discard (a|1) card', () => [make('draw'), make('discard')]);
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
  say(
    'discard <some_cards> from <zone>',
    ({ some_cards, zone }) => zone === lexicon.role('deck') && make('mill', { count: asList(some_cards)[0] }),
  );
  say('mill <count:integer> [card]', (parts) => make('mill', parts));
  say('shuffle', () => make('shuffle'));
  say(
    '(swap|trade|exchange|switch) (hands!|your hand) with <with:other_player>',
    (parts) => lexicon.isOne(parts.with) && make('swap_zones', parts),
  );
  say(
    '(search|look through) <place> for (<some_kind>|(any|up to <max:integer>) <kind>)',
    ({ place, some_kind, max, kind }) => {
      const [count, filter] = asList(some_kind ?? [max ?? 1, kind]);
      return make('choose_cards', {
        cards: selection(place, filter),
        min: max === undefined ? count : 0,
        max: count,
      });
    },
  );
  say(
    '(choose|pick|select) (<count:integer> [card]|a card) [of them!|from (it|them!)]',
    ({ count = 1 }) => make('choose_cards', { cards: SHOWN, min: count, max: count }),
    { cost: 3 },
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
      const isOne = asList(zones).length === 1 && lexicon.isOne(whose);
      return isOne ? withoutUndefined({ to: asList(zones)[0], owner: whose, position }) : undefined;
    };
  grammar.add('destination', '[back] (into|in|to) <place>', destination());
  grammar.add('destination', '[back] ((on|onto|(on|to) [the] top of) <place>|on top)', destination('top'));
  grammar.add(
    'destination',
    '[back] (((on|at|to) [the] bottom of|under) <place>|on the bottom)',
    destination('bottom'),
  );
  const move = (cards: unknown, where: unknown): JsonObject | undefined => {
    const { owner, ...rest } = asObject(where);
    const { zones, owner: holder } = asObject(asObject(asObject(cards).choose).cards ?? cards);
    const isOwn = cards === '$source' || (zones !== undefined && holder === undefined);
    // A shared card has no owner whose zone it could go to.
    const { isShared } = lexicon;
    if (owner === 'card_owner' && asList(zones).some(isShared) && !isShared(rest.to) && rest.to !== trash)
      return undefined;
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
  // In "put one into your hand and the rest on the bottom", the second verb goes unsaid.
  say(
    `${PUT} <objects> <destination> [,] and <rest:cards> <elsewhere:destination>`,
    ({ objects, destination: where, rest, elsewhere }) =>
      asObject(rest).rest === true && [move(objects, where), move(rest, elsewhere)],
    LOOSE,
  );
  say('topdeck <objects>', ({ objects }) => move(objects, { to: deck, position: 'top' }), LOOSE);
  say('return <in_play> <destination>', ({ in_play, destination: where }) => move(in_play, where), {
    cost: 2,
  });
  say(
    '(take [back]|retrieve|recover|get [back]) <target> [and put (it|them!) <destination>]',
    ({ target, destination: where }) => {
      const { zones, owner } = asObject(asObject(asObject(target).choose).cards);
      const isOwnDiscard = asIds(zones).join() === discard && !owner;
      return (where !== undefined || isOwnDiscard) && move(target, where ?? { to: lexicon.role('hand') });
    },
    LOOSE,
  );
  say('(steal|take) (a|1) (random card|card at random) from <owner:other_player>', ({ owner }) => {
    const [hand, isOne] = [lexicon.role('hand'), lexicon.isOne(owner)];
    return isOne && move({ zones: [hand], owner, count: 1, pick: 'random' }, { to: hand });
  });
  say('discard <objects>', ({ objects }) => move(objects, { to: discard, owner: 'card_owner' }), LOOSE);
  say(
    `${TRASH} <objects> | remove <objects> from the game`,
    ({ objects }) => move(objects, { to: trash }),
    LOOSE,
  );
  say('destroy this [card]', () => move('$source', { to: trash }), LOOSE);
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
  // Outside play, a card that is destroyed or sacrificed leaves the game.
  say(
    '(destroy|sacrifice) (<some_kind>|up to <up_to:some_kind>) (from|in) <from:zones>',
    ({ some_kind, up_to, from }, { tokens }) => {
      const [count, filter] = asList(some_kind ?? up_to);
      const params = { count, filter, from, word: tokens[0].stem, optional: Boolean(up_to) };
      return asIds(from).every((zone) => zone !== deck && lexicon.isOutOfPlay(zone)) && make('trash', params);
    },
    LOOSE,
  );
  say(`destroy (a|1|[a] target) ${ENEMY} <filter:kind>`, (parts) => make('destroy', parts));
  say(
    '(destroy|kill) <in_play>',
    ({ in_play: cards }) => {
      const { zones = [lexicon.role('play')] } = asObject(asObject(asObject(cards).choose).cards ?? cards);
      return (
        asList(zones).join() === lexicon.role('play') && move(cards, { to: discard, owner: 'card_owner' })
      );
    },
    LOOSE,
  );
  // A sacrificed card is discarded in some games, and leaves the game in others.
  for (const to of lexicon.has('trash') ? [discard, trash] : [discard])
    say('sacrifice (<some_kind> [you control]|this [card|<tag_name>])', ({ some_kind }) => {
      const [count, filter] = asList(some_kind);
      if (!some_kind) return move('$source', { to });
      return (
        Boolean(asObject(filter).tags) &&
        make('choose_and_move', { count, filter, from: [lexicon.role('play')], to })
      );
    });
  say('keep <how_many> [of them!] | (choose|pick) <how_many> [of them!] to keep', ({ how_many }) =>
    move({ choose: { cards: GROUP, ...asObject(how_many) } }, { to: lexicon.role('hand') }),
  );
  // After a look at the deck, "draw one" may be any of those cards.
  say('draw <integer> [of them!]', ({ integer: max }) =>
    move({ choose: { cards: PEEKED, min: max, max } }, { to: lexicon.role('hand') }),
  );
  say('give <cards:in_play> <tracker_amount>', ({ tracker_amount, cards }) =>
    make('add_counter', { ...pairs([tracker_amount])[0], cards }),
  );
  say('(heal|remove) all <tracker> from <cards:in_play>', (parts) => make('set_counter', parts));
  say('shuffle <objects> [back] into <zone>', ({ objects, zone }) => [
    move(objects, { to: zone }),
    make('shuffle', { zone }),
  ]);
  const arranged = (cards: unknown, { to, position }: JsonObject): (JsonObject | undefined)[] => [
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
  say('<owner:other_player> (reveals!|shows!|must reveal) their! hand', ({ owner }) =>
    make('reveal', { cards: { zones: [lexicon.role('hand')], owner } }),
  );
  say('(pass|give) <some_kind> [from your hand] to <owner:other_player>', ({ some_kind, owner }) => {
    const [[count, filter], hand] = [asList(some_kind), lexicon.role('hand')];
    return lexicon.isOne(owner) && make('choose_and_move', { count, filter, from: [hand], to: hand, owner });
  });
  say('(show|turn over|flip [over]) <cards>', (parts) => make('reveal', parts));
  say('(exhaust|tap) <cards:in_play>', (parts) => make('exhaust', parts), { cost: 2 });
  say('(ready|untap|refresh) <cards:in_play>', (parts) => make('ready', parts), { cost: 2 });
  say(
    '(put|place|add) <tracker_amount> (on|to) <cards:in_play>',
    ({ tracker_amount, cards }) => make('add_counter', { ...pairs([tracker_amount])[0], cards }),
    { cost: 2 },
  );
}

export function addMovePhrases(lexicon: Lexicon, grammar: Grammar): void {
  const say = sayer(grammar);
  sayDrawing(lexicon, say);
  sayMoves(lexicon, grammar, say);
}
