import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FX_PRESETS } from '../../src/fx/catalog';
import { PLAYER_ENGLISH } from '../../src/fx/expr';
import { KIND_OF_ID, KIND_OF_IDS } from '../../src/fx/fields';
import { EVENT_SLOTS, FILTER_FIELDS, SELECTION_SLOTS } from '../../src/fx/selections';
import { describeValue, readValue } from '../../src/fx/value';
import { levelOfValue } from '../../src/game/edits/presets';
import { buildFor } from '../../src/game/edits/wording';
import { GAME } from '../../src/game/format/sections';
import { visit } from '../../src/game/format/visit';
import { completeFormula } from '../../src/game/formula-text/completion';
import { readFormulaText } from '../../src/game/formula-text/read';
import { CONDITION, NUMBER, scopeAt } from '../../src/game/formula-text/scope';
import { writeFormulaText } from '../../src/game/formula-text/write';
import { labelsOf } from '../../src/game/labels';
import { CLASSICS, SHIPPED, draftOf } from '../support/games';

const use = (preset, params) => ({ authored: { level: 'formula', preset, params } });

/** Its names clash with each other, with operators and with the built-in words. */
const GAME_DRAFT = {
  zones: {
    hand: {},
    camp: { label: 'Base camp' },
    deck: { scope: 'shared' },
    'lost-found': { label: 'Lost and "found"', scope: 'shared' },
    red: { scope: 'shared' },
  },
  trackers: {
    coins: {},
    vp: { label: 'Victory points' },
    points: {},
    round: { scope: 'shared' },
    wounds: { scope: 'card' },
    odd: { label: 'Coins' },
    no: { label: 'Not yet' },
    trumps: { scope: 'shared', words_of: 'colour' },
  },
  options: { level: { type: 'number', label: 'Größe' } },
  phases: [{ id: 'main' }],
  action_definitions: { play: {} },
  combinations: [{ id: 'pair' }],
  cards: {
    wager: { tags: ['wager', 'red'], attributes: { colour: 'Red', value: 0, points: 1 } },
    '7_up': { label: '7 up', tags: ['true'], attributes: { colour: 'Deep blue', hit_points: 2 } },
  },
  own_presets: {
    twice: {
      kind: 'number',
      label: 'Twice over',
      parameters: { n: { type: 'count' } },
      value: use('arithmetic', { a: '@n', op: '*', b: 2 }),
    },
    sum: { kind: 'number', value: 1 },
  },
  scoring: { score: use('total_over_groups', { cards: { zones: ['camp'] }, attribute: 'colour', value: 0 }) },
};
const labels = labelsOf(GAME_DRAFT);
const scope = scopeAt(GAME_DRAFT, labels, ['scoring', 'score']);
const inGroup = scopeAt(GAME_DRAFT, labels, ['scoring', 'score', 'authored', 'params', 'value']);

/** `(a + b) + c` and `a + b + c` are typed alike. */
function flattened(expr) {
  if (typeof expr !== 'object' || expr === null) return expr;
  if (Array.isArray(expr)) return expr.map(flattened);
  return Object.fromEntries(
    Object.entries(expr).map(([key, part]) => {
      const inner = flattened(part);
      const isChain = ['+', '*', 'and', 'or'].includes(key) && Array.isArray(inner?.[0]?.[key]);
      return [key, isChain ? [...inner[0][key], ...inner.slice(1)] : inner];
    }),
  );
}

function expectRoundTrip(value, field, draft, known, keys) {
  const place = scopeAt(draft, known, keys);
  const text = writeFormulaText(value, place);
  const read = readFormulaText(text, field, place);
  expect(read.mistake, text).toBeUndefined();
  const compiled = (given) => flattened(readValue(given, '', buildFor(draft, known, keys)).value);
  expect(compiled(value), text).toBeDefined();
  expect(compiled(read.value), text).toEqual(compiled(value));
  expect(writeFormulaText(read.value, place)).toBe(text);
}

describe('a typed formula', () => {
  it('compiles to the presets that the forms would make', () => {
    const text = '(sum(value) - 20) * (1 + count(Wager))';
    const value = use('arithmetic', {
      a: use('arithmetic', {
        a: use('sum_attribute', { attribute: 'value', cards: '$group' }),
        op: '-',
        b: 20,
      }),
      op: '*',
      b: use('arithmetic', {
        a: 1,
        op: '+',
        b: use('count_cards', { cards: { cards: '$group', filter: { tags: ['wager'] } } }),
      }),
    });
    expect(readFormulaText(text, NUMBER, inGroup)).toEqual({ value });
    expect(writeFormulaText(value, inGroup)).toBe(text);
  });

  it.each([
    ['=SUM(value)', 'sum(value, Hand, Base camp)'],
    ['victory points*2+left.Victory points', 'Victory points * 2 + left.Victory points'],
    ['1 - (2 - 3) × -Coins', '1 - (2 - 3) * (0 - Coins)'],
    ['MAX(value, hand) + max(value, 3)', 'highest(value, Hand) + max(value, 3)'],
    ['IF(AND(coins >= 3, turn != 1), 5)', 'if(Coins >= 3 and turn <> 1, 5)'],
    ['if(not coins > 3 or wager, 1, 2)', 'if(not (Coins > 3) or Wager, 1, 2)'],
    ['count(hand, wager, "true", value > 1)', 'count(Hand, Wager, "True" and value > 1)'],
    ['count(hand, colour == deep_blue)', 'count(Hand, colour = "Deep blue")'],
    [
      'count(hand, colour = top(deck).colour)',
      'count(Hand, matches_card(cards(Deck, count: 1), attribute: colour))',
    ],
    ['count(hand, colour = trumps)', 'count(Hand, has_named_suit(tracker: Trumps, attribute: colour))'],
    ['twice(3) + own_sum() + round', 'twice_over(3) + own_sum() + Round'],
    ['by_player_count(2: 8, default: 12)', 'by_player_count(2: 8, default: 12)'],
  ])('reads %s', (typed, shown) => {
    const { value, mistake } = readFormulaText(typed, NUMBER, scope);
    expect(mistake).toBeUndefined();
    expect(writeFormulaText(value, scope)).toBe(shown);
    expect(describeValue(value, buildFor(GAME_DRAFT, labels))).not.toContain('?');
  });

  it.each([
    ['(1 + 2', /bracket is never closed/],
    ['1 +', /Something must follow “\+”/],
    ['max(count(hand) 2)', /operator or a comma is missing, after “max\(count\(hand\)”/],
    ['1, 2', /One value is needed/],
    ['coinz', /called “coinz”. Did you mean "Coins"/],
    ['hand + 1', /write count\(hand\)/],
    ['highest(valeu, hand)', /no attribute “valeu”/],
    ['points', /both a tracker and an attribute/],
    ['coins > 1', /a number is needed/],
    ['1 + (2 > 1)', /a number is needed/],
    ['cont(hand)', /no function “cont”. Did you mean "count"/],
    ['clamp(1, most: 2)', /no setting “most”/],
    ['clamp(1, max=2)', /with a colon/],
    ['count(hand, colour = Pink)', /No card has “Pink”/],
    ['count(hand, owner: nobody)', /cannot be “nobody”/],
    ['constructor(1)', /no function/],
    ['1e999', /too large/],
    ['('.repeat(20_000), /nested|bracket/],
  ])('refuses text %#', (typed, message) => {
    expect(readFormulaText(typed, NUMBER, scope).mistake).toMatch(message);
  });

  it('answers any text with a value or a mistake', () => {
    const piece = fc.constantFrom(
      ...'( ) [ ] { } , : . " + - = < 1 $ @ not and null hand coins value colour count sum if max worded top ? ;'.split(
        ' ',
      ),
      ' ',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 9 }), fc.constantFrom(NUMBER, CONDITION), (pieces, field) => {
        const text = pieces.join('');
        expect(Object.keys(readFormulaText(text, field, scope))).toHaveLength(1);
        expect(completeFormula(text, text.length, field, scope).start).toBeLessThanOrEqual(text.length);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('has no text for free JSON Logic', () => {
    expect(writeFormulaText(use('clamp', { value: { expr: { var: 'turn' } } }), scope)).toBeUndefined();
  });
});

describe('completion', () => {
  const offered = (text, field = NUMBER) =>
    completeFormula(text, text.length, field, scope, ['$chosen']).offers.map((offer) => offer.text);

  it.each([
    ['1 + vic', 'Victory points'],
    ['Victory p', 'Victory points'],
    ['su', 'sum('],
    ['sum(', 'colour'],
    ['sum(value, ', 'Hand'],
    ['count(hand, ca', 'cards: '],
    ['count(hand, owner: op', 'opponents'],
    ['count($', '$chosen'],
    ['if(coins > 1 and wa', 'Wager'],
    ['left.', 'Coins'],
  ])('after %s offers %s', (text, offer) => expect(offered(text)).toContain(offer));

  it('offers only what fits, and says what a function takes', () => {
    expect(offered('sum(ha')).toEqual([]);
    expect(completeFormula('clamp(1, ', 9, NUMBER, scope).help).toMatch(/^clamp\(value, min, max\)/);
  });
});

describe('a formula read from its own text compiles as before', () => {
  it('in every shipped game', () => {
    let count = 0;
    for (const draft of [...SHIPPED, ...CLASSICS].map(draftOf)) {
      const known = labelsOf(draft);
      const value = (part, field, keys) => {
        const isFormula =
          ['count', 'condition', 'uses', 'attribute_value'].includes(field.type) &&
          levelOfValue(part) === 'formula';
        if (!isFormula) return part;
        const holdsFreeLogic = /"expr"/.test(JSON.stringify(part));
        if (!holdsFreeLogic) expectRoundTrip(part, field, draft, known, keys);
        count += Number(!holdsFreeLogic);
        return part;
      };
      visit(draft, GAME, { value });
    }
    expect(count).toBeGreaterThan(500);
  });

  it('for random formulas of every preset', () => {
    const one = (...values) => fc.constantFrom(...values);
    const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
    const idOf = (kind) => one(...labels[kind].keys());
    const record = (slots, depth) =>
      fc.record(
        Object.fromEntries(Object.entries(slots).map(([name, slot]) => [name, slotOf(slot, depth)])),
        {
          requiredKeys: Object.keys(slots).filter((name) => slots[name].required),
        },
      );
    const memo = new Map();
    function formulaOf(kind, depth) {
      const plain = kind === 'number' ? one(0, 1, 7, -2, 0.5) : fc.boolean();
      if (depth === 0) return plain;
      if (!memo.has(kind + depth)) {
        const uses = [...FX_PRESETS.values(), labels.catalogs.formula.get('own:twice')]
          .filter(({ gives, id }) => gives === kind && id !== 'keyword_parameter')
          .map(({ id, slots }) => ({
            weight:
              /^(arithmetic|combine|compare|all|any|not|count_cards|tracker_value|card_attribute)$/.test(id)
                ? 5
                : 1,
            arbitrary: record(slots, depth - 1).map((params) => use(id, params)),
          }));
        const any = fc.oneof({ weight: 10, arbitrary: plain }, ...uses);
        const worded = fc.oneof(...uses).map((value) => ({ ...value, text: 'in "my" words' }));
        memo.set(kind + depth, fc.oneof({ weight: 15, arbitrary: any }, { weight: 1, arbitrary: worded }));
      }
      return memo.get(kind + depth);
    }
    function slotOf({ type, choices }, depth) {
      if (choices) return one(...Object.keys(choices));
      if (KIND_OF_ID[type]) return idOf(KIND_OF_ID[type]);
      if (KIND_OF_IDS[type]) return some(idOf(KIND_OF_IDS[type]));
      const { zones, cards, ...narrowing } = SELECTION_SLOTS;
      const selection = (place) => record({ ...place, ...narrowing }, depth);
      return {
        count: () => formulaOf('number', depth),
        counts: () => some(formulaOf('number', depth)),
        condition: () => formulaOf('condition', depth),
        conditions: () => some(formulaOf('condition', depth)),
        flag: () => fc.boolean(),
        player: () => one(...Object.keys(PLAYER_ENGLISH), '$target'),
        card_name: () => one('$chosen', '$group', '$two-words'),
        card_filter: () => record(FILTER_FIELDS, depth),
        event: () => record(EVENT_SLOTS, depth),
        cards: () =>
          fc.oneof(
            one('$chosen', '$group'),
            fc.record({ zones: slotOf(zones) }),
            selection({ zones: { ...zones, required: true } }),
            selection({ cards: { ...cards, required: true } }),
          ),
        literal: () => one('Red', 'Deep blue', 'true', 3),
        word: () => one('attack'),
        result: () => one('price', 'two-words'),
      }[type]();
    }
    for (const [kind, field] of Object.entries({ number: NUMBER, condition: CONDITION }))
      fc.assert(
        fc.property(formulaOf(kind, 3), (value) => {
          fc.pre(readValue(value, '', buildFor(GAME_DRAFT, labels)).value !== undefined);
          expectRoundTrip(value, field, GAME_DRAFT, labels, []);
        }),
        { seed: 1, numRuns: Number(process.env.RUNS ?? 200) },
      );
  });
});

it('a number of the game goes by its printed words too, and is suggested for a misspelling', () => {
  const read = (text) => readFormulaText(text, NUMBER, scope);
  expect(read('2 + number of players')).toEqual(read('2 + players'));
  expect(read('2 + playrs').mistake).toContain('Did you mean "players"?');
});
