/* How card text says "if". */
import type { JsonObject } from '../../../fx/json';
import { NEARNESS } from '../../../fx/row-operators';
import { BOUND_ENGLISH, COMPARISON_ENGLISH } from '../../../fx/wording/conditions';
import { asList, asObject } from '../../../game/edits/keys';
import type { Grammar, Parts } from '../grammar';
import type { Lexicon } from '../lexicon';
import { isPick } from '../pronouns';
import { addList, otherThanThis, selection } from './nouns';
import { plays, purchases } from './numbers';

function addBounds(grammar: Grammar): void {
  const bound =
    (op: string) =>
    ({ integer }: Parts) => ({ op, b: integer });
  for (const [op, words] of Object.entries(BOUND_ENGLISH))
    grammar.add('bound', `${words} <integer>`, bound(op));
  grammar.add('bound', '<integer> (or more|+)', bound('>='));
  grammar.add('bound', '<integer> or (fewer|less) | no more than <integer>', bound('<='));
  grammar.add('bound', 'less than <integer>', bound('<'));
  grammar.add('bound', 'a | any', () => ({ op: '>=', b: 1 }));
  grammar.add('bound', 'no', () => ({ op: '<=', b: 0 }));
  // "If you have 3 coins" may or may not hold with 4.
  for (const op of ['>=', '=='])
    grammar.add('bound', '<integer>', ({ integer: b }) => (b === 0 && op === '>=' ? undefined : { op, b }));
  for (const [op, words] of Object.entries(COMPARISON_ENGLISH)) grammar.add('comparison', words, () => op);
  grammar.add('comparison', 'be (greater|higher) than | be above', () => '>');
  grammar.add('comparison', 'be (lower|fewer) than | be below', () => '<');
}

function addCardTests(lexicon: Lexicon, grammar: Grammar): void {
  const { make } = lexicon;
  grammar.add('subject', '<cards>', ({ cards }) => (asObject(cards).rest ? undefined : cards));
  grammar.add('quality', '[a] <tags> [card]', ({ tags }) => make('has_tag', { tags }));
  grammar.add('quality', '[a] <designs> [card]', ({ designs }) => make('is_card', { designs }), { cost: 1 });
  grammar.add(
    'quality',
    '[a] <value_name> [card]',
    ({ value_name }) => make('attribute_is', asObject(value_name)),
    { cost: 2 },
  );
  for (const [how, words] of Object.entries(NEARNESS))
    grammar.add('quality', `${words} <cards:named_cards>`, ({ cards }) => make('lies_near', { how, cards }));
  grammar.add('quality', '[still] in <zones>', ({ zones }) => make('in_zone', { zones }));
  grammar.add('likeness', 'have the same (name|<attribute_name>) as (<cards>|a <counted_cards>)', (parts) =>
    make('matches_card', { attribute: parts.attribute_name, cards: parts.cards ?? parts.counted_cards }),
  );
  grammar.add('likeness', 'share <tags> with another <cards:counted_cards>', (parts) =>
    make('shares_tag', parts),
  );
  grammar.add('predicate', 'be <quality> | <likeness>');
  grammar.add('predicate', 'be not <condition:quality> | do not <condition:likeness>', (parts) =>
    make('not', parts),
  );
  grammar.add('test', '<subject> <predicate>', ({ subject: of, predicate }) => {
    const about = (test: unknown): JsonObject => {
      const { preset, params } = asObject(asObject(test).authored);
      const { condition, ...rest } = asObject(params);
      return make(String(preset), preset === 'not' ? { condition: about(condition) } : { ...rest, of });
    };
    return about(predicate);
  });
  grammar.add('test', '<subject> cost <bound>', ({ subject: of, bound }) =>
    make('compare', {
      a: make('card_attribute', { attribute: lexicon.role('cost'), of }),
      ...asObject(bound),
    }),
  );
}

function addTests(lexicon: Lexicon, grammar: Grammar): void {
  const { make } = lexicon;
  const compare = (a: unknown, bound: unknown): JsonObject => make('compare', { a, ...asObject(bound) });
  const counting = (cards: unknown, bound: unknown): JsonObject => {
    const { op, b } = asObject(bound);
    const count = make('count_cards', { cards });
    return op === '>='
      ? make('has_cards', { cards, at_least: b })
      : compare(count, op === '<=' && b === 0 ? { op: '==', b } : bound);
  };
  const withOther = (cards: unknown): unknown =>
    selection(cards, { ...asObject(asObject(cards).filter), ...otherThanThis(lexicon) });
  const SOME = { op: '>=', b: 1 };
  grammar.add('test', '<a:number> <op:comparison> <b:number>', (parts) => make('compare', parts));
  grammar.add('test', '<number> be <integer> or (more|higher|greater)', ({ number, integer: b }) =>
    compare(number, { op: '>=', b }),
  );
  grammar.add('test', '<number> be <integer> or (less|lower|fewer)', ({ number, integer: b }) =>
    compare(number, { op: '<=', b }),
  );
  grammar.add('test', 'there be <bound> <counted_cards>', ({ bound, counted_cards }) =>
    counting(counted_cards, bound),
  );
  grammar.add('test', 'there be another <counted_cards>', ({ counted_cards }) =>
    counting(withOther(counted_cards), SOME),
  );
  grammar.add('test', '<place> be [not] empty', ({ place }, { tokens }) =>
    counting(place, tokens.at(-2)!.word === 'not' ? SOME : { op: '==', b: 0 }),
  );
  grammar.add('test', '<bound> pile in <zone> be empty', ({ bound, zone }) =>
    compare(make('empty_piles', { zone }), bound),
  );

  // "You have…" is about one player's own things, even where the words go on to say only "in play".
  grammar.add('holder', 'you', () => ({}));
  grammar.add('holder', '<other_player>', ({ other_player: owner }) =>
    isPick(owner) || !lexicon.isOne(owner) ? undefined : { owner },
  );
  grammar.add('test', '<holder> have <bound> <unit> [left]', ({ holder, bound, unit: tracker }) =>
    compare(make('tracker_value', { tracker, ...asObject(holder) }), bound),
  );
  grammar.add('or_so', 'or (less|fewer|lower|below|under)', () => '<=');
  grammar.add('or_so', 'or (more|higher|greater|above|over)', () => '>=');
  grammar.add(
    'test',
    '<holder> (have|be at) <b:integer> <unit> <op:or_so> [left]',
    ({ holder, unit: tracker, op, b }) =>
      compare(make('tracker_value', { tracker, ...asObject(holder) }), { op, b }),
  );
  grammar.add('held', 'have <b:integer> <kind> <op:or_so> in <zones>', ({ b, kind, op, zones }) => [
    selection({ zones }, kind),
    { op, b },
  ]);
  grammar.add('test', 'you have (more|less|fewer) <a:unit> than <b:unit>', ({ a, b }, { tokens }) =>
    compare(make('tracker_value', { tracker: a }), {
      op: tokens[2].word === 'more' ? '>' : '<',
      b: make('tracker_value', { tracker: b }),
    }),
  );
  grammar.add('test', '<place> (have|contain) <bound> <kind> [in it]', ({ place, bound, kind }) =>
    counting(selection(place, kind), bound),
  );
  grammar.add('test', '(<bound>|another) <kind> be in <place>', ({ bound, kind, place }) =>
    bound ? counting(selection(place, kind), bound) : counting(withOther(selection(place, kind)), SOME),
  );
  grammar.add('test', 'you have a <a:kind> and a <b:kind> in <zones>', ({ a, b, zones }) =>
    make('all', { conditions: [a, b].map((kind) => counting(selection({ zones }, kind), SOME)) }),
  );
  grammar.add('test', 'you [have] [already] (bought|purchased) <bound> <kind> this turn', ({ bound, kind }) =>
    compare(make('events_this_turn', { on: purchases(lexicon, kind) }), bound),
  );
  grammar.add(
    'held',
    'have (<bound>|another) <kind> [left] in <zones> | (control|hold) (<bound>|another) <kind>',
    (parts, { tokens }) => {
      const zones = parts.zones ?? [lexicon.role(tokens[0].stem === 'hold' ? 'hand' : 'play')];
      const cards = selection({ zones }, parts.kind);
      return parts.bound ? [cards, parts.bound] : [withOther(cards), SOME];
    },
  );
  grammar.add('test', '<holder> <held>', ({ holder, held }) =>
    counting({ ...asObject(asList(held)[0]), ...asObject(holder) }, asList(held)[1]),
  );
  for (const [op, words] of [
    ['>', 'more'],
    ['<', '(less|fewer)'],
  ])
    grammar.add(
      'test',
      `<holder> have ${words} (<unit>|<kind> in <zones>) than <other:holder> [do]`,
      ({ holder, unit: tracker, kind, zones, other }) => {
        const [a, b] = [holder, other].map((whose) =>
          tracker
            ? make('tracker_value', { tracker, ...asObject(whose) })
            : make('count_cards', { cards: selection({ zones, ...asObject(whose) }, kind) }),
        );
        return make('compare', { a, op, b });
      },
    );

  grammar.add(
    'test',
    'you [have] [already] played (<bound>|another) <kind> [[so far] this turn]',
    ({ bound, kind }) => {
      const { on, self } = plays(lexicon, bound ? kind : { ...asObject(kind), ...otherThanThis(lexicon) });
      const { op, b } = asObject(bound ?? SOME);
      const limit = self ? { ifThisIs: self, then: Number(b) + 1, else: b } : b;
      return op === '>='
        ? make('happened_this_turn', { on, at_least: limit })
        : compare(make('events_this_turn', { on }), { op, b: limit });
    },
  );
  grammar.add(
    'test',
    '(you have [not]|somebody have|nobody have) used <verb_name> this turn',
    ({ verb_name: verb }, { tokens }) => {
      const words = tokens.map(({ word }) => word);
      const condition = make('happened_this_turn', {
        on: { event: 'action', verb, ...(!words[0].endsWith('body') && { by: 'player' }) },
      });
      return words[0] === 'nobody' || words[2] === 'not' ? make('not', { condition }) : condition;
    },
  );
  for (const [state, words] of Object.entries({
    eliminated: 'out',
    in: '(not out|still in)',
    protected: 'safe from',
    unprotected: 'not safe from',
  })) {
    const threat = words.endsWith('from') ? '(other players!|any <any_word>)' : '';
    grammar.add('test', `<player> be ${words} ${threat}`, ({ player: who, any_word: against }) =>
      make('player_is', { state, who, against }),
    );
  }
  const { tag: tags, card_type: types, keyword: keywords } = lexicon.survey.labels;
  const factions = [...tags.keys()].filter(
    (tag) => !types.has(tag) && !keywords.has(tag) && tag !== 'exhausted',
  );
  grammar.add('test', 'you have another card of (the same|this|its) (faction|colour|color) in play', () =>
    make('shares_tag', { tags: factions, cards: { zones: [lexicon.role('play')] }, of: '$source' }),
  );
  grammar.add('test', 'this be the first <kind> [that] you [have] (played|play) this turn', ({ kind }) =>
    compare(make('events_this_turn', { on: plays(lexicon, kind).on }), { op: '==', b: 1 }),
  );
  grammar.add('test', 'it be your turn', () => make('is_player', { among: 'turn_player' }));
  grammar.add('test', 'it be not true that <condition:test>', (parts) => make('not', parts));
  grammar.add('test', '\\( <condition> \\)');
  for (const [preset, joint] of [
    ['all', 'and'],
    ['any', 'or'],
  ]) {
    addList(grammar, `${preset}_tests`, 'test', joint);
    grammar.add('condition', `<conditions:${preset}_tests>`, ({ conditions }) =>
      asList(conditions).length > 1 ? make(preset, { conditions }) : asList(conditions)[0],
    );
  }
}

export function addConditions(lexicon: Lexicon, grammar: Grammar): void {
  addBounds(grammar);
  addCardTests(lexicon, grammar);
  addTests(lexicon, grammar);
}
