import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse } from '../../src/game/facts';
import { effect, fx } from '../support/authored';
import { tinyDraft } from './tiny';
import { scenario } from '../support/scenario';

const fromCards = (gives, to?) => ({ zones: [to ? 'hand' : 'play'], gives, to });
const shop = (to?) =>
  tinyDraft([], {
    trackers: {
      wood: {
        resource: {
          price: 'wood',
          cards: fromCards('logs', to),
          discount: fx('sum_attribute', { attribute: 'saws', cards: { zones: 'play' } }),
        },
      },
      stone: { resource: { price: 'stone', cards: fromCards('rocks', to) } },
      any: { resource: { price: 'any', kind: 'generic' } },
      gold: { resource: { kind: 'wild', cards: fromCards('nuggets', to) } },
    },
    cards: {
      hut: { attributes: { wood: 2, stone: 1, any: 2 } },
      mill: { attributes: { stone: 1, saws: 1 } },
      forest: { attributes: { logs: 1 } },
      quarry: { attributes: { rocks: 2 } },
      mine: { attributes: { nuggets: 1 } },
    },
    verbs: { buy: effect('buy_with_resources', { to: 'discard' }) },
  });
const SHOP = shop();
const start = (means, draft = SHOP) => scenario(draft).set({ market: ['hut'], ...means });
const purse = (game) => ['wood', 'stone', 'gold'].map((id) => game.value(id));
const ready = (game) => game.zone('play').cards.flatMap(({ design, tags }) => (tags ? [] : design));

test('a price is offered exactly when it can be met, and gold goes only where nothing else will do', () => {
  const amount = fc.integer({ min: 0, max: 4 });
  const holds = fc.property(amount, amount, amount, (wood, stone, gold) => {
    const game = start({ wood, stone, gold });
    const needed = Math.max(Math.max(0, 2 - wood) + Math.max(0, 1 - stone), 5 - wood - stone);
    expect(game.offered('buy')).toEqual(gold >= needed ? ['hut'] : []);
    if (gold < needed) return;
    const left = purse(game.play('buy', 'hut'));
    expect([left[0] + left[1] + left[2], left[2]]).toEqual([wood + stone + gold - 5, gold - needed]);
    expect(Math.min(...left)).toBeGreaterThanOrEqual(0);
  });
  fc.assert(holds, { seed: 1, numRuns: 60 });
});

test('a discount lowers one resource, and never below nothing', () => {
  const game = start({ play: ['mill', 'mill', 'mill'], stone: 2 });
  expect(game.whyNot('buy', game.card('market', 'hut').id)).toEqual({
    kind: 'cost',
    tracker: 'any',
    needs: 2,
    has: 1,
  });
  expect(purse(game.set({ stone: 3 }).play('buy', 'hut'))).toEqual([0, 0, 0]);
});

test('only the cards that are needed are exhausted, wild ones last, and change is kept', () => {
  const game = start({
    market: ['hut', 'hut'],
    play: ['mine', 'forest', 'forest', 'quarry', 'quarry', 'quarry'],
  }).play('buy', 'hut');
  expect([ready(game), purse(game), game.offered('buy')]).toEqual([['mine', 'quarry'], [0, 1, 0], []]);
});

test('cards can be given up in payment', () => {
  const game = start({ hand: ['forest', 'a', 'quarry', 'mine'], stone: 1 }, shop('box')).play('buy', 'hut');
  expect(game.cards('hand')).toEqual(['a']);
});

test('the analysis sees each resource as a part of the price, and no discount', () => {
  const { definition } = start({});
  const { cards, priceAttributes } = analyse(definition);
  const priceOf = (id) =>
    cards[definition.cards.findIndex((card) => card.id === id)].price.map(
      ({ tracker, amount }) => `${amount} ${tracker}`,
    );
  expect([priceOf('hut'), priceOf('mill')]).toEqual([['2 any', '1 stone', '2 wood'], ['1 stone']]);
  expect(priceAttributes).toEqual(['any', 'stone', 'wood']);
});
