/* How card text gives numbers and amounts. */
import { sameJson, type JsonObject } from '../../../fx/json';
import { ARITHMETIC_ENGLISH, FACT_ENGLISH, VARIABLE_ENGLISH } from '../../../fx/wording/numbers';
import { asList, asObject } from '../../../game/edits/keys';
import type { Grammar, Parts } from '../grammar';
import type { Lexicon } from '../lexicon';
import { EARLIER, IT } from '../pronouns';
import { addList, otherThanThis, selection } from './nouns';

const PLAYED = '[that] (you [have] [already] played|played) [so far] this turn';
const TOTALS = {
  sum: '(total|combined)',
  highest: 'highest',
  lowest: 'lowest',
  distinct: 'number of different [values of]',
};

export const times = ({ make }: Lexicon, factor: unknown, each: unknown): unknown =>
  each === undefined ? factor : factor === 1 ? each : make('arithmetic', { a: factor, op: '*', b: each });

/** An event cannot be compared with this card, so "other" is left out, and this card's own play allowed for. */
export function plays(lexicon: Lexicon, kind: unknown): { on: JsonObject; self?: JsonObject } {
  const { condition, ...rest } = asObject(kind);
  const isOther = sameJson({ condition }, otherThanThis(lexicon));
  const on = selection({ event: 'play', by: 'player' }, isOther ? rest : kind);
  return isOther ? { on, self: rest } : { on };
}

export const purchases = (lexicon: Lexicon, kind: unknown): JsonObject =>
  selection({ event: 'action', verb: lexicon.buyingVerb(), by: 'player' }, kind);

function addCounts(lexicon: Lexicon, grammar: Grammar): void {
  const { make } = lexicon;
  grammar.add('things', '<counted_cards>', ({ counted_cards: cards }) => make('count_cards', { cards }));
  // With no place given, they may be those in play or all that the player owns.
  for (const zones of [[lexicon.role('play')], lexicon.ownZones()])
    grammar.add('things', '<kind> [you have]', ({ kind }) =>
      Object.keys(asObject(kind)).length > 0
        ? make('count_cards', { cards: selection({ zones }, kind) })
        : undefined,
    );
  grammar.add('things', `<kind> ${PLAYED}`, ({ kind }) => {
    const { on, self } = plays(lexicon, kind);
    const count = make('events_this_turn', { on });
    return self
      ? { ifThisIs: self, then: make('arithmetic', { a: count, op: '-', b: 1 }), else: count }
      : count;
  });
  grammar.add('things', 'card [you] <participle> [this way]', ({ participle }) =>
    participle === 'played' ? undefined : make('result', { name: `${EARLIER}${String(participle)}` }),
  );
  grammar.add('things', '<kind> [that] [you [have]] (bought|purchased) this turn', ({ kind }) =>
    make('events_this_turn', { on: purchases(lexicon, kind) }),
  );
  grammar.add('things', 'time this turn that <event>', ({ event: on }) => make('events_this_turn', { on }));
  for (const zones of [[lexicon.role('hand')], lexicon.ownZones()])
    grammar.add('things', 'card you have', () => make('count_cards', { cards: { zones } }));
  grammar.add('things', 'empty pile in <zone> | empty <zone> pile', ({ zone }) =>
    make('empty_piles', { zone }),
  );
  grammar.add('things', '<tracker> you have', ({ tracker }) => make('tracker_value', { tracker }));
  grammar.add('things', '<tracker> [counter|token] on <named_cards>', ({ tracker, named_cards: of }) =>
    make('tracker_value', { tracker, of }),
  );
  const players = make('game_number', { fact: 'players' });
  grammar.add('things', 'player [in the game]', () => players);
  grammar.add('things', 'opponent [you have]', () =>
    make('count_players', { players: 'opponents', condition: true }),
  );
  grammar.add('per', '(for each|for every|per [each]|/) <things>');
  grammar.add(
    'per',
    '(for each|for every|per) <integer> <things> [, (round|rounded|rounding) down|\\( (round|rounded|rounding) down \\)]',
    ({ integer, things }) => make('arithmetic', { a: things, op: 'floor_div', b: integer }),
  );
}

function addFormulas(lexicon: Lexicon, grammar: Grammar): void {
  const { make } = lexicon;
  const owned = (whose: unknown): unknown => (whose === 'player' ? undefined : whose);
  grammar.add(
    'integer',
    [{ test: ({ number }) => number !== undefined }],
    (_, { tokens }) => tokens[0].number,
  );
  grammar.add('count', '<integer> | \\( <number> \\)');
  grammar.add('operand', '<count> | the (number|amount) of <things>');
  grammar.add('operand', '- <integer>', ({ integer }) => -Number(integer));
  for (const [fact, words] of Object.entries(VARIABLE_ENGLISH))
    grammar.add('operand', words, () => make('game_number', { fact }));
  for (const [fact, words] of Object.entries(FACT_ENGLISH))
    grammar.add('operand', `<whose> ${words}`, ({ whose: of }) => make('player_fact', { fact, of }));
  for (const [total, words] of Object.entries(TOTALS))
    grammar.add(
      'operand',
      `the ${words} <attribute_name> (of|among) <cards>`,
      ({ attribute_name: attribute, cards }) => make(`${total}_attribute`, { attribute, cards }),
    );
  grammar.add('operand', '[<whose>] <tracker> [total]', ({ whose, tracker }) =>
    make('tracker_value', { tracker, owner: owned(whose) }),
  );
  grammar.add('operand', 'the <tracker> on <subject>', ({ tracker, subject: of }) =>
    make('tracker_value', { tracker, of }),
  );
  grammar.add('operand', 'its <tracker>', ({ tracker }) => make('tracker_value', { tracker, of: IT }));
  grammar.add(
    'operand',
    "its <attribute_name> | the <attribute_name> of <subject> | <subject> 's <attribute_name>",
    (parts) => make('card_attribute', { attribute: parts.attribute_name, of: parts.subject ?? IT }),
  );
  grammar.add('operand', 'the <option_name> option', ({ option_name: option }) =>
    make('option_value', { option }),
  );
  grammar.add(
    'operand',
    'the number <participle> | the <any_word> number',
    ({ participle, any_word = participle }) => make('result', { name: `${EARLIER}${String(any_word)}` }),
    { cost: 1 },
  );
  addList(grammar, 'numbers', 'operand', 'and');
  grammar.add('number', '<operand>');
  for (const [op, word] of Object.entries(ARITHMETIC_ENGLISH))
    grammar.add('number', `<a:operand> ${word} <b:operand>`, ({ a, b }) => make('arithmetic', { a, op, b }));
  grammar.add('number', 'minus <b:operand>', ({ b }) => make('arithmetic', { a: 0, op: '-', b }));
  grammar.add(
    'number',
    'half [of] <a:operand> (, (round|rounded|rounding) down|\\( (round|rounded|rounding) down \\))',
    ({ a }) => make('arithmetic', { a, op: 'floor_div', b: 2 }),
  );
  grammar.add('number', '(twice|double) <operand>', ({ operand }) => times(lexicon, 2, operand));
  for (const [op, word] of [
    ['max', 'highest'],
    ['min', 'lowest'],
  ])
    grammar.add('number', `the ${word} of <values:numbers>`, ({ values }) =>
      asList(values).length > 1 ? make('combine', { op, values }) : undefined,
    );
  grammar.add('number', '<then:operand> if <condition> [, otherwise <else:number>]', (parts) =>
    make('if_then_else', parts),
  );
}

/** `symbol` gives a number and what it counts: "2 coins", "2 coins for each…" or "coins equal to…". */
export function addAmount(lexicon: Lexicon, grammar: Grammar, symbol: string, unit: string): void {
  const pair = ({ count = 1, per, number, unit: what }: Parts): unknown[] => [
    number ?? times(lexicon, count, per),
    what,
  ];
  const more = '[more|extra|additional]';
  grammar.add(symbol, `(<count> [x]|a|a ${more} <count>) ${more} <unit:${unit}> [<per>]`, pair);
  grammar.add(
    symbol,
    `<unit:${unit}> equal to <number> | x <unit:${unit}> [,] where x be [equal to] <number>`,
    pair,
  );
  const limit = '(max [of]|maximum [of]|at most|up to [a maximum of]|to a maximum of) <most:integer>';
  grammar.add(symbol, `(<count>|a) <unit:${unit}> <per> (, ${limit}|\\( ${limit} \\))`, (parts) =>
    // After "2 coins for each", the limit might be on the coins or on what is counted.
    (parts.count ?? 1) === 1
      ? [lexicon.make('combine', { op: 'min', values: [parts.per, parts.most] }), parts.unit]
      : undefined,
  );
  grammar.add(symbol, `that (many|much) <unit:${unit}>`, (parts) =>
    pair({ ...parts, number: lexicon.make('result', { name: EARLIER }) }),
  );
}

function addAmounts(lexicon: Lexicon, grammar: Grammar): void {
  grammar.add('tracker', '<tracker_name>');
  grammar.add('tracker', '<new_tracker_name>', undefined, { cost: 1 });
  grammar.add('unit', '<tracker> [token|counter]');
  grammar.add('card_word', 'card', () => ({}));
  addAmount(lexicon, grammar, 'tracker_amount', 'unit');
  addAmount(lexicon, grammar, 'attribute_amount', 'attribute_name');
  addAmount(lexicon, grammar, 'some_kind', 'kind');
  addAmount(lexicon, grammar, 'some_cards', 'card_word');
  grammar.add('some_kind', 'another <kind>', ({ kind }) => [
    1,
    { ...asObject(kind), ...otherThanThis(lexicon) },
  ]);
  grammar.add('some_cards', 'another card', () => [1, {}]);
  grammar.add('icons', '[<icons>] <tracker>', ({ icons, tracker }, { tokens }) => {
    const [count = 0, first = tracker] = asList(icons);
    return first === tracker && tokens.every(({ isIcon }) => isIcon)
      ? [Number(count) + 1, tracker]
      : undefined;
  });
  grammar.add('tracker_amount', '<icons> [<per>]', ({ icons, per }) => [
    times(lexicon, asList(icons)[0], per),
    asList(icons)[1],
  ]);
  grammar.add('tracker_amount', '<tracker> <integer> [<per>]', ({ tracker, integer, per }, { tokens }) =>
    tokens[0].word === '$' || tokens[0].isIcon ? [times(lexicon, integer, per), tracker] : undefined,
  );
  for (const unit of ['tracker', 'attribute']) {
    const symbol = `${unit}_amount`;
    grammar.add(`signed_${symbol}`, `+ <${symbol}>`);
    grammar.add(`signed_${symbol}`, `gain <${symbol}>`, (parts, { tokens }) =>
      tokens.some(({ word }) => word === 'equal') ? parts[symbol] : undefined,
    );
    grammar.add(
      `signed_${symbol}`,
      `- <integer> <unit:${unit === 'tracker' ? unit : 'attribute_name'}> [<per>]`,
      (parts) => [times(lexicon, -Number(parts.integer), parts.per), parts.unit],
    );
  }
  addList(grammar, 'amounts', 'tracker_amount', 'and');
  grammar.add('costs', '<amounts>', ({ amounts }) =>
    (amounts as unknown[][]).map(([amount, tracker]) => ({ tracker, amount })),
  );
}

export function addNumbers(lexicon: Lexicon, grammar: Grammar): void {
  addFormulas(lexicon, grammar);
  addCounts(lexicon, grammar);
  addAmounts(lexicon, grammar);
}
