import fc from 'fast-check';
import { expect, test } from 'vitest';
import { effect, fx } from '../support/authored';
import { CLASSICS, SHIPPED, draftOf } from '../support/games';
import { roundTrip, starterWith } from './card-texts';

/** It narrows a redirect in a way that its text leaves unsaid, and that makes no difference to play. */
const READ_OTHERWISE = ['games/star-realms explorer'];

test('the generated text of every shipped card reads back as the same rule', { timeout: 60_000 }, () => {
  const results = [...SHIPPED, ...CLASSICS].flatMap((name) => {
    const draft = draftOf(name);
    return Object.entries(draft.cards ?? {}).flatMap(
      ([id, { abilities = [], attributes = {}, keywords = {} }]) => {
        const formulas = Object.entries(attributes).filter(([, value]) => typeof value === 'object');
        if (abilities.length + formulas.length + Object.keys(keywords).length === 0) return [];
        const generated = abilities.map(({ text, ...ability }) => ability);
        return {
          card: `${name} ${id}`,
          ...roundTrip(
            draft,
            { abilities: generated, attributes: Object.fromEntries(formulas), keywords },
            id,
          ),
        };
      },
    );
  });
  const exceptions = results.filter(({ isSame }) => !isSame);
  expect(exceptions.filter(({ isRead }) => isRead).map(({ card }) => card)).toEqual(READ_OTHERWISE);
  expect(exceptions.length / results.length, exceptions.map(({ card }) => card).join(', ')).toBeLessThan(
    0.05,
  );
});

const one = (...values) => fc.constantFrom(...values);
const given = (model) => fc.record(model, { noNullPrototype: true });
const some = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
const withParams = (make, preset, needed, optional = {}) =>
  fc.tuple(given(needed), some(optional)).map(([a, b]) => make(preset, { ...a, ...b }));

const small = fc.integer({ min: 1, max: 5 });
const tracker = one('coins', 'combat', 'life');
const pile = one(['hand'], ['discard'], ['hand', 'discard']);
const filter = one(
  { tags: ['red'] },
  { tags: ['red', 'blue'] },
  { without_tags: ['blue'] },
  { designs: ['penny'] },
);
const cards = fc
  .tuple(one(['hand'], ['play'], ['discard'], ['market']), some({ filter }))
  .map(([zones, rest]) => ({ zones, ...rest }));
const measure = fc.oneof(
  withParams(fx, 'count_cards', { cards }),
  withParams(fx, 'tracker_value', { tracker }),
  withParams(fx, 'sum_attribute', { attribute: one('cost'), cards }),
  filter.map((kind) => fx('events_this_turn', { on: { event: 'play', by: 'player', filter: kind } })),
);
const amount = fc.oneof(
  { weight: 4, arbitrary: small },
  measure,
  withParams(fx, 'arithmetic', { a: fc.integer({ min: 2, max: 4 }), op: one('+', '*'), b: measure }),
);
const simple = withParams(fx, 'compare', {
  a: measure,
  op: one('>=', '<=', '>', '==', '<'),
  b: fc.integer({ min: 2, max: 6 }),
});
const condition = fc.oneof(
  { weight: 3, arbitrary: simple },
  withParams(fx, 'has_cards', { cards }),
  fc.tuple(one('all', 'any'), simple, simple).map(([preset, ...conditions]) => fx(preset, { conditions })),
);
const order = fc.oneof(
  withParams(effect, 'gain', { tracker, amount }),
  withParams(effect, 'lose', { tracker, amount }),
  withParams(effect, 'draw', { count: amount }),
  withParams(effect, 'mill', { count: small }),
  withParams(effect, 'move_cards', { cards, to: one('deck', 'scrap_heap') }),
);
const plain = fc.oneof(
  { weight: 4, arbitrary: order },
  withParams(effect, 'discard', { count: small }, { filter, optional: fc.boolean() }),
  withParams(effect, 'trash', { count: small, from: pile }, { filter, optional: fc.boolean() }),
  withParams(
    effect,
    'gain_card',
    {},
    { max_cost: small, filter, optional: fc.boolean(), to: one('hand', 'deck') },
  ),
  withParams(
    effect,
    'choose_and_move',
    { from: pile, to: one('deck') },
    { filter, count: small, position: one('top', 'bottom') },
  ),
  withParams(
    effect,
    'force_discard',
    {},
    { players: one('opponents', 'left', 'all'), count: small, aimed: one('attack') },
  ),
  withParams(effect, 'lose', { tracker, amount: small, owner: one('opponents', 'left') }),
  withParams(effect, 'deal', { count: small }, { players: one('others', 'opponents') }),
  withParams(effect, 'redirect_next', {}, { filter, to: one('hand', 'deck') }),
  withParams(
    effect,
    'aura',
    { attribute: one('cost'), amount: one(-1, 2), until: one('turn', 'next_turn') },
    { filter },
  ),
);
const listOf = (item, maxLength = 2) => fc.array(item, { minLength: 1, maxLength });
const { nested } = fc.letrec((tie) => ({
  nested: fc.oneof(
    { maxDepth: 2 },
    { weight: 5, arbitrary: plain },
    withParams(effect, 'if', { condition, then: listOf(tie('nested')) }, { else: listOf(plain) }),
    withParams(effect, 'may', { effects: listOf(order) }),
    withParams(effect, 'discard', { optional: fc.boolean(), then: listOf(tie('nested')) }),
    withParams(effect, 'repeat', { times: fc.integer({ min: 2, max: 3 }), effects: listOf(plain) }),
    withParams(effect, 'for_each_player', { effects: listOf(order) }, { players: one('all', 'others') }),
    withParams(effect, 'choose_one', {
      options: fc.array(given({ effects: listOf(plain) }), { minLength: 2, maxLength: 3 }),
    }),
  ),
}));
const event = fc.oneof(
  given({ event: one('turn_start', 'turn_end'), by: one('player', 'opponents') }),
  given({ event: one('play'), by: one('player', 'opponents'), filter }),
);
const effects = listOf(nested, 3);
const ability = fc
  .oneof(
    { weight: 3, arbitrary: given({ effects }) },
    fc.tuple(given({ kind: one('triggered'), on: event, effects }), some({ if: condition })),
    fc.tuple(
      given({ kind: one('activated'), effects }),
      some({
        requires: condition,
        uses_per_turn: one(2, 'unlimited'),
        costs: given({ tracker, amount: small }).map((cost) => [cost]),
      }),
    ),
  )
  .map((parts) => Object.assign({}, ...[parts].flat()));

test('so does that of random abilities', { timeout: 600_000 }, () => {
  const draft = starterWith({}, { players: { min: 2, max: 4 }, tags: { red: {}, blue: {} } });
  const { ROUND_TRIPS = 30, ROUND_TRIP_SEED = 1 } = process.env;
  fc.assert(
    fc.property(ability, (made) => {
      const { text, isSame } = roundTrip(draft, { abilities: [made] });
      expect(isSame, text).toBe(true);
    }),
    { seed: Number(ROUND_TRIP_SEED), numRuns: Number(ROUND_TRIPS), endOnFailure: true },
  );
});
