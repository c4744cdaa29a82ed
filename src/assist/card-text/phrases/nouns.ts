/* How card text names players, zones and cards. */
import { PLAYER_ENGLISH } from '../../../fx/expr';
import { withoutUndefined, type JsonObject } from '../../../fx/json';
import { fillPlayer } from '../../../fx/wording/nouns';
import { asList, asObject } from '../../../game/edits/keys';
import type { Grammar, Parts } from '../grammar';
import type { Lexicon } from '../lexicon';
import { EARLIER, GROUP, IT, SHOWN, pickOf } from '../pronouns';

/** Adds `symbol` as one or more of `item`: "a, b or c". */
export function addList(grammar: Grammar, symbol: string, item: string, joint: string): void {
  const longer = ({ list, last }: Parts): unknown[] => [...asList(list), last];
  grammar.add(`${symbol}_start`, `<last:${item}>`, longer);
  grammar.add(`${symbol}_start`, `<list:${symbol}_start> , <last:${item}>`, longer);
  grammar.add(symbol, `[<list:${symbol}_start> [,] ${joint}] <last:${item}>`, longer);
}

export const ENEMY = "(enemy|opposing|opponent 's|opponent)";

export function addPlayers({ hasOneRival }: Lexicon, grammar: Grammar): void {
  const opponent = hasOneRival ? 'opponents' : pickOf('opponents');
  const players: [string, string][] = [
    ['(each|every) (opponent!|enemy!|enemy player!|rival!)', 'opponents'],
    ['(each|every) other player!', 'others'],
    ['(each|every) player! | everyone | everybody', 'all'],
    [
      '[a|1|target|any|your|the|a chosen] (opponent!|rival!) [of your choice] | (the|your) enemy! | (a|the) enemy player!',
      opponent,
    ],
    [
      '(another|the other|any other|1 other) player! [of your choice]',
      hasOneRival ? 'others' : pickOf('others'),
    ],
    ['(a|1|target|any) player! [of your choice]', pickOf('all')],
    ['the player (on|to) your left | your left neighbour', 'left'],
    ['the player (on|to) your right | your right neighbour', 'right'],
    ['the active player | the current player', 'turn_player'],
    ['(that|the chosen|the target) (player!|opponent!)', EARLIER],
    ['the player who began this', '$caller'],
    ...Object.entries(PLAYER_ENGLISH).flatMap(([word, words]): [string, string][] =>
      ['player', 'event_player'].includes(word) ? [] : [[`${words}!`, word]],
    ),
  ];
  for (const [pattern, who] of players) grammar.add('other_player', pattern, () => who);
  // With no choice before them, these mean the target that the card already has.
  grammar.add('other_player', 'the target player!', () => '$target', { cost: 1 });
  grammar.add('named_cards', 'the target card', () => '$target', { cost: 1 });
  grammar.add('players', '[all [of]] [your|the] (opponents!|enemies!|rivals!)', () => 'opponents');
  grammar.add('players', '[all [of]] [the] other players!', () => 'others');
  grammar.add('players', '(all|both) players!', () => 'all');
  grammar.add('player', '<other_player>');
  // Saying "you" is the same as saying nobody, wherever that can be read too.
  grammar.add('player', 'you | yourself', () => 'player', { cost: 2 });
  grammar.add('anyone', '<player> | <players> ');
  grammar.add('anyone', 'them!', () => EARLIER);
  grammar.add('whose', "(<other_player>|<players>) 's");
  grammar.add('whose', fillPlayer('player').whose!, () => 'player', { cost: 1 });
  grammar.add('whose', 'their!', () => EARLIER, { cost: 2 });
  grammar.add('whose', "their! owner 's", () => 'card_owner');
}

export function addZones(lexicon: Lexicon, grammar: Grammar): void {
  grammar.add('zone', '[your|the] <zone_name>');
  grammar.add('zone', "each 1 's starting place", () => '$home');
  addList(grammar, 'zones', 'zone', '(or|and|/)');
  const isPlay = (zones: unknown): boolean => asList(zones).includes(lexicon.role('play'));
  grammar.add('place', '<zones>', ({ zones }, { tokens }) =>
    // Cards "in play" are everyone's.
    isPlay(zones) && tokens[0].word === 'play' ? { zones, owner: 'all' } : { zones },
  );
  grammar.add('place', '<whose> <zones>', ({ whose, zones }) =>
    whose === 'player' ? undefined : { zones, owner: whose },
  );
  const inPlay = (owner?: string) => () => withoutUndefined({ zones: [lexicon.role('play')], owner });
  grammar.add(
    'where',
    '(in|from|on) <place> | [that] you have in <zones>',
    ({ place, zones }) => place ?? { zones },
  );
  grammar.add('where', '[that] you control | of yours', inPlay());
  grammar.add('where', '[that] (a|your) opponent (control|have in play)', inPlay('opponents'));
  grammar.add('where', '[that] you own', () => ({ zones: lexicon.ownZones() }));
}

/** A filter that asks for all that both do. */
export function bothFilters(lexicon: Lexicon, first: unknown, second: unknown): JsonObject {
  const [a, b] = [asObject(first), asObject(second)];
  const conditions = [
    a.condition,
    a.tags && b.tags && lexicon.make('has_tag', { tags: b.tags }),
    a.designs && b.designs && lexicon.make('is_card', { designs: b.designs }),
    b.condition,
  ].filter(Boolean);
  const all = (key: string): unknown => (a[key] ?? b[key]) && [...asList(a[key]), ...asList(b[key])];
  return withoutUndefined({
    tags: a.tags ?? b.tags,
    without_tags: all('without_tags'),
    designs: a.designs ?? b.designs,
    without_designs: all('without_designs'),
    condition: conditions.length > 1 ? lexicon.make('all', { conditions }) : conditions[0],
  });
}

export const otherThanThis = ({ make }: Lexicon): JsonObject => ({
  condition: make('not', { condition: make('is_among', { cards: '$source' }) }),
});

export function addKinds(lexicon: Lexicon, grammar: Grammar): void {
  const { make } = lexicon;
  const both = ({ first, second }: Parts): JsonObject => bothFilters(lexicon, first, second);
  addList(grammar, 'tags', 'tag_name', 'or');
  addList(grammar, 'designs', 'design_name', 'or');
  addList(grammar, 'abilities', 'ability_name', 'or');
  grammar.add('adjective', '<tags>', ({ tags }) => ({ tags }));
  grammar.add('adjective', 'non <tag_name>', ({ tag_name }) => ({ without_tags: [tag_name] }));
  // A name that a tag has too means the tag, which takes in more cards.
  grammar.add('adjective', '<designs>', ({ designs }) => ({ designs }), { cost: 1 });
  grammar.add(
    'adjective',
    '<value_name>',
    ({ value_name }) => ({ condition: make('attribute_is', asObject(value_name)) }),
    { cost: 2 },
  );
  grammar.add('adjectives', '[<first:adjectives>] <second:adjective>', both);
  grammar.add('plain_kind', '<adjectives> [card] | card', ({ adjectives = {} }) => adjectives);

  const price = (op: string) => (parts: Parts) =>
    make('compare', {
      a: make('card_attribute', { attribute: parts.attribute_name ?? lexicon.role('cost') }),
      op,
      b: parts.price,
    });
  const measured = '(costing|that cost|which cost|(of|with) [a] <attribute_name> [of])';
  grammar.add('price', '<number>');
  grammar.add(
    'price',
    '$ <integer> | <integer> <tracker>',
    ({ integer, tracker = lexicon.role('currency') }) =>
      tracker === lexicon.role('currency') ? integer : undefined,
  );
  grammar.add(
    'price',
    '[$] <integer> [<tracker>] more [than <named_cards>]',
    ({ integer, named_cards = IT }) =>
      make('arithmetic', {
        a: make('card_attribute', {
          attribute: lexicon.role('cost'),
          of: named_cards === IT ? EARLIER : named_cards,
        }),
        b: integer,
      }),
  );
  grammar.add(
    'trait',
    `${measured} ((up to|at most|no more than) <price>|<price> or (less|lower|fewer))`,
    price('<='),
  );
  grammar.add('trait', `${measured} (at least <price>|<price> or (more|higher|greater))`, price('>='));
  grammar.add('trait', `${measured} less than <price>`, price('<'));
  grammar.add('trait', `${measured} more than <price>`, price('>'));
  grammar.add('trait', `${measured} [exactly] <price>`, price('=='));
  grammar.add('trait', 'that <predicate>');
  grammar.add(
    'trait',
    'whose <attribute_name> <comparison> <number>',
    ({ attribute_name, comparison: op, number: b }) =>
      make('compare', { a: make('card_attribute', { attribute: attribute_name }), op, b }),
  );
  grammar.add('trait', 'whose <tracker> <comparison> <number>', ({ tracker, comparison: op, number: b }) =>
    make('compare', { a: make('tracker_value', { tracker }), op, b }),
  );
  grammar.add(
    'qualifier',
    '[and] <trait> | \\( if <condition> \\)',
    ({ trait, condition = trait }) => ({ condition }),
    { cost: 1 },
  );
  grammar.add('qualifier', '(other than|except) [a] <designs>', ({ designs }) => ({
    without_designs: designs,
  }));
  grammar.add('kind', '<plain_kind>');
  grammar.add('kind', 'other <plain_kind>', ({ plain_kind }) =>
    bothFilters(lexicon, plain_kind, otherThanThis(lexicon)),
  );
  grammar.add('kind', '<first:kind> <second:qualifier>', both);
  grammar.add('kind', '<a:tag_name> [card] or a <b:tag_name> [card]', ({ a, b }) => ({ tags: [a, b] }));
  grammar.add('a_kind', '(a|1) <kind>');
  grammar.add('a_kind', 'another <kind>', ({ kind }) => bothFilters(lexicon, kind, otherThanThis(lexicon)));
}

export function selection(place: unknown, filter: unknown, more: JsonObject = {}): JsonObject {
  const isAny = Object.keys(asObject(filter)).length === 0;
  return withoutUndefined({ ...asObject(place), filter: isAny ? undefined : filter, ...more });
}

const isParticiple = (word: unknown): boolean => /(ed|en|wn)$/.test(String(word));

export function addCards(lexicon: Lexicon, grammar: Grammar): void {
  const { make } = lexicon;
  const inPlay = (owner?: string): JsonObject => withoutUndefined({ zones: [lexicon.role('play')], owner });
  grammar.add(
    'any_word',
    [{ test: ({ word }) => /^\p{L}+$/u.test(word) }],
    (_, { tokens }) => tokens[0].word,
  );
  grammar.add('participle', [{ test: ({ word }) => isParticiple(word) }], (_, { tokens }) => tokens[0].word);
  grammar.add('named_cards', 'this [card|<tag_name>]', () => '$source');
  grammar.add('named_cards', 'it | that (card!|<tag_name>)', () => IT);
  grammar.add('named_cards', 'them! | (those|these) cards!', () => GROUP);
  grammar.add('named_cards', 'the <participle> card', ({ participle }) => `${EARLIER}${String(participle)}`);
  grammar.add('named_cards', 'the card that this be attached to', () => '$host');
  grammar.add('named_cards', 'the other card!', () => '$outer');
  grammar.add('named_cards', 'the target card', () => `${EARLIER}target`);
  grammar.add('named_cards', 'the group', () => '$group');

  // What is counted, or is taken all together: "Ship cards in your hand".
  grammar.add('counted_cards', '<kind> <where> [<qualifier>]', ({ kind, where, qualifier }) =>
    selection(where, bothFilters(lexicon, kind, qualifier)),
  );
  grammar.add('counted_cards', '<kind> among <named_cards>', ({ kind, named_cards: cards }) =>
    Object.keys(asObject(kind)).length === 0 ? cards : selection({ cards }, kind),
  );
  grammar.add('counted_cards', `${ENEMY} <kind> [in play]`, ({ kind }) =>
    selection(inPlay('opponents'), kind),
  );
  grammar.add('counted_cards', '(friendly|allied|of your) <kind> [in play]', ({ kind }) =>
    selection(inPlay(), kind),
  );

  grammar.add('cards', '<named_cards> | (the|each|every|all [[of] the]) <counted_cards>');
  grammar.add('cards', '[all [of]] your <kind> in play', ({ kind }) => selection(inPlay(), kind));
  grammar.add('cards', '<whose> [whole|entire] <zones>', ({ whose, zones }) =>
    whose === 'player' ? { zones } : { zones, owner: whose },
  );
  grammar.add('cards', 'the rest [of them] | the others! | the other! | the remaining card', () => ({
    rest: true,
  }));
  grammar.add(
    'cards',
    '(the|all [the]|any) <plain_kind> [among them!|revealed [this way]]',
    ({ plain_kind: kind }, { tokens }) =>
      tokens.some(({ word, stem }) => word !== stem) && Object.keys(asObject(kind)).join() === 'tags'
        ? { part: kind }
        : undefined,
  );
  grammar.add('end', 'top | bottom', (_, { tokens }) => (tokens[0].word === 'top' ? {} : { pick: 'bottom' }));
  grammar.add('cards', 'the <end> [<count>] <kind> (of|from|in) <place>', ({ end, count = 1, kind, place }) =>
    selection(place, kind, { count, ...asObject(end) }),
  );
  grammar.add('cards', '<some_kind> (from|off) the <end> of <place>', ({ some_kind, end, place }) =>
    selection(place, asList(some_kind)[1], { count: asList(some_kind)[0], ...asObject(end) }),
  );
  grammar.add(
    'cards',
    '(<some_kind> at random <where>|<some_kind> <where> at random|(a|<integer>) random <kind> <where>)',
    (parts) => {
      const [count, filter] = asList(parts.some_kind ?? [parts.integer ?? 1, parts.kind]);
      return selection(parts.where, filter, { count, pick: 'random' });
    },
  );
  for (const pick of ['highest', 'lowest'])
    grammar.add('cards', `(<some_kind>|the <kind>) with the ${pick} <attribute_name> <where>`, (parts) => {
      const [count, filter] = asList(parts.some_kind ?? [1, parts.kind]);
      return selection(parts.where, filter, {
        count,
        pick,
        by: make('card_attribute', { attribute: parts.attribute_name }),
      });
    });

  // Cards that the player is to choose. `references.ts` puts the choice before the effect.
  grammar.add('how_many', 'a | target | any | any 1', () => ({}));
  grammar.add('how_many', '<integer> [target]', ({ integer }) => ({ min: integer, max: integer }));
  grammar.add('how_many', 'up to <integer> [target]', ({ integer }) => ({ min: 0, max: integer }));
  grammar.add('how_many', 'any number [of]', () => ({ min: 0, max: 'all' }));
  const picked = (cards: unknown, bounds: unknown): JsonObject => ({
    choose: { cards, ...asObject(bounds) },
  });
  grammar.add('target', '<how_many> <counted_cards>', ({ how_many, counted_cards }) =>
    picked(counted_cards, how_many),
  );
  grammar.add('target', 'another [target] <counted_cards>', ({ counted_cards: cards }) =>
    picked(selection(cards, bothFilters(lexicon, asObject(cards).filter, otherThanThis(lexicon))), {}),
  );
  grammar.add(
    'target',
    '<how_many> of (<named_cards>|the <counted_cards>)',
    ({ how_many, named_cards, counted_cards }) => picked(named_cards ?? counted_cards, how_many),
  );
  grammar.add('target', '<how_many>', ({ how_many }, { tokens }) =>
    ['a', 'target'].includes(tokens.at(-1)!.stem) ? undefined : picked(SHOWN, how_many),
  );
  grammar.add('target', '<how_many> <kind> (from|among|from among) (it|them!)', ({ how_many, kind }) =>
    picked(selection({ cards: GROUP }, kind), how_many),
  );
  const tagged =
    (owner?: string) =>
    ({ kind }: Parts) =>
      asObject(kind).tags ? selection(inPlay(owner), kind) : undefined;
  const oneTagged = (parts: Parts): unknown => tagged('all')(parts) && picked(tagged('all')(parts), {});
  grammar.add('target', '[a] target <kind>', oneTagged);

  // After a verb such as "destroy", cards that are given no place are in play.
  grammar.add('in_play', '<cards> | <target>');
  grammar.add('in_play', '[all [of]] your <kind>', tagged());
  grammar.add('in_play', '(all|each|every) <kind>', tagged('all'));
  grammar.add('in_play', '(a|1|any) <kind>', oneTagged);
  grammar.add('in_play', `${ENEMY} <kind>`, tagged('opponents'));
  grammar.add('objects', '<cards>');
  grammar.add('objects', '<target>', undefined, { cost: 1 });
}
