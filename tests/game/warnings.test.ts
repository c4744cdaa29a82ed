import { describe, expect, test } from 'vitest';
import { compileGame } from '../../src/game/compile';
import { checkDeals } from '../../src/lab/quick-check/trial-games';
import { add, draw, raw, tinyDraft, value, verb } from '../engine/tiny';
import { effect } from '../support/authored';
import { definitionFrom } from '../support/games';

/** The paths under `prefix` that are warned of. */
function warned(prefix, parts, steps = []) {
  const { definition, problems } = compileGame(tinyDraft(steps, parts));
  expect(definition).not.toBeNull();
  return problems.map(({ path }) => path).filter((path) => path.startsWith(prefix));
}

describe('an ability', () => {
  const about = (ability, attributes) =>
    warned('cards', { cards: { a: { abilities: [ability], attributes } } });
  const buff = { effects: [effect('buff', { attribute: 'might' })] };

  test.each([
    ['has no effects', { effects: [] }],
    ['gains 0', { effects: [effect('gain', { tracker: 'coins', amount: 0 })] }],
    ['draws nothing, twice', { effects: raw({ do: 'repeat', count: 2, steps: [draw(0)] }) }],
    ['raises an attribute that no card has', buff],
  ])('is warned of if it %s', (_, ability) => {
    expect(about(ability)).toEqual(['cards.a.abilities.0.effects']);
  });

  test('is left alone if it prints a rule, or any of it works', () => {
    expect(about({ effects: [], text: 'Scores 3 at the end.' })).toEqual([]);
    expect(about({ effects: raw(add('coins', 0), draw(1)) })).toEqual([]);
    expect(about(buff, { might: 1 })).toEqual([]);
  });
});

describe('a tracker', () => {
  const about = (fame, parts, steps = [add('fame', 1)]) =>
    warned('trackers.fame', { trackers: { fame }, ...parts }, steps);
  const paying = { verbs: { boast: verb([], undefined, { play_costs: [{ tracker: 'fame' }] }) } };

  test('is warned of if rules only change it, unless its notes say why', () => {
    expect(about({})).toEqual(['trackers.fame']);
    expect(about({ notes: 'For the players to see.' })).toEqual([]);
  });

  test.each([
    ['a cost', paying],
    ['the score', { scoring: { score: { expr: value('fame') } } }],
    ['a trigger', { triggers: { t: { on: { event: 'adjust', tracker: 'fame' }, effects: raw(draw(1)) } } }],
    ['an attribute', { cards: { a: { attributes: { worth: { expr: value('fame') } } } } }],
  ])('is read by %s', (_, parts) => expect(about({}, parts)).toEqual([]));

  test('is warned of if it starts outside its bounds', () => {
    expect(about({ start: 9, max: 5 }, paying)).toEqual(['trackers.fame.start']);
    expect(about({ min: 1 }, paying)).toEqual(['trackers.fame.start']);
    expect(about({ start: 5, min: 5, max: 5 }, paying)).toEqual([]);
  });
});

describe('a price', () => {
  const about = (b, params = {}) =>
    warned('cards', {
      zones: {
        market: { scope: 'shared', refill: { from: 'stock', target: 2 } },
        stock: { scope: 'shared' },
      },
      cards: { a: { zone: 'stock', tags: ['ware'], attributes: { cost: 0 } }, b: { zone: 'stock', ...b } },
      verbs: { buy: effect('buy', { from: 'market', currency: 'coins', ...params }) },
    });

  test.each([[{}], [{ cost: 'three' }]])('is warned of on a card for sale with %j', (attributes) => {
    expect(about({ attributes })).toEqual(['cards.b.attributes.cost']);
  });

  test('is not asked of a card that is never for sale', () => {
    expect(about({ zone: 'deck' })).toEqual([]);
    expect(about({}, { filter: { tags: 'ware' } })).toEqual([]);
  });
});

test('dealing finds a game that is over before a move', () => {
  const dealt = (start) => checkDeals(definitionFrom(tinyDraft([], { trackers: { coins: { start } } })));
  expect(dealt(100)).toMatchObject([
    { path: 'endings.0', message: expect.stringContaining('before anyone') },
  ]);
  expect(dealt(99)).toEqual([]);
});
