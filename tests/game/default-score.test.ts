import { describe, expect, it } from 'vitest';
import { valueOfSample } from '../../src/lab/quick-check/sample-hand';
import { effect, formula, fx } from '../support/authored';
import { definitionFrom } from '../support/games';
import { scenario } from '../support/scenario';

const life = { tracker: { id: 'life' } };
const ending = (result, when) => ({ id: result, result, when: formula(when) });
const card = (cost, points = 0) => ({ zone: 'market', copies: 4, attributes: { cost, points } });

const game = (changes = {}) => ({
  format_version: 1,
  zones: { hand: { visibility: 'owner' }, discard: {}, play: { in_play: true }, market: { scope: 'shared' } },
  trackers: { coins: { reset: 'turn' }, life: { start: 10 } },
  cards: { free: card(0), cheap: card(2), dear: card(4), prize: card(4, 1) },
  action_definitions: { buy: effect('buy'), play: effect('play_card'), done: effect('end_turn') },
  endings: [ending('player_loses', { '<=': [life, 0] })],
  ...changes,
});

/** How much a player gains by having these cards, by zone, and these trackers. */
function worthOf(draft, zones, trackers = {}) {
  const definition = definitionFrom(draft);
  const cards = Object.entries(zones).flatMap(([zone, designs]) =>
    designs.map((design) => ({ zone, design, count: 1 })),
  );
  const [having, lacking] = [
    { cards, trackers },
    { cards: [], trackers: {} },
  ].map((hand) => valueOfSample(definition, definition.bots.score_state, hand));
  return having - lacking;
}

describe('the way to win', () => {
  it.each([
    ['player_loses', { '<=': [life, 0] }, 1],
    ['nobody_wins', { '<': [life, 1] }, 1],
    ['player_wins', { '>=': [life, 20] }, 1],
    ['player_wins', { '<=': [life, 0] }, -1],
    ['player_wins', { '==': [life, 5] }, -1],
    ['player_loses', { '>': [life, 20] }, -1],
    ['survivors_win', { '<=': [life, 0] }, 0],
  ])('where %s if %j, one more life is worth %i', (result, when, worth) => {
    expect(worthOf(game({ endings: [ending(result, when)] }), {}, { life: 11 })).toBeCloseTo(worth);
  });

  it('a score takes the place of the endings, and the designer’s own formula that of both', () => {
    const scoring = { score: formula({ '*': [3, life] }) };
    expect(worthOf(game({ scoring }), {}, { life: 11 })).toBeCloseTo(3);
    expect(
      worthOf(game({ scoring, bots: { score_state: formula({ '*': [7, life] }) } }), {}, { life: 11 }),
    ).toBe(7);
  });
});

describe('cards', () => {
  const owned = (...designs) => worthOf(game(), { discard: designs });

  it('one costly card is worth more than two cheap ones, and a free one only dilutes', () => {
    expect(owned('dear')).toBeGreaterThan(owned('cheap', 'cheap'));
    expect(owned('cheap')).toBeGreaterThan(0);
    expect(owned('free')).toBeLessThan(0);
  });

  it('count for nothing where none can be bought', () => {
    expect(worthOf(game({ action_definitions: { done: effect('end_turn') } }), { discard: ['dear'] })).toBe(
      0,
    );
  });

  it('count for more in play, unless each turn clears them away', () => {
    const phases = [
      { id: 'main', on_exit: [effect('move_cards', { cards: { zones: ['play'] }, to: 'discard' })] },
    ];
    expect(worthOf(game(), { play: ['dear'] })).toBeGreaterThan(owned('dear'));
    expect(worthOf(game({ phases }), { play: ['dear'] })).toBeCloseTo(owned('dear'));
  });

  it('that score are not counted again for their price', () => {
    const scored = game({
      scoring: { score: fx('sum_attribute', { attribute: 'points', cards: { zones: ['discard'] } }) },
    });
    const [prize, free, dear] = ['prize', 'free', 'dear'].map((design) =>
      worthOf(scored, { discard: [design] }),
    );
    expect(prize - free).toBeCloseTo(1);
    expect(dear).toBeGreaterThan(prize);
  });

  it('fade as the end nears', () => {
    const worthAt = (left) => {
      const table = scenario(game());
      const [lacking, having] = [[], ['dear']].map((discard) =>
        table.set({ discard, 'life:1': left }, 'market').engine.scoreState(table.state, 0),
      );
      return having - lacking;
    };
    expect(worthAt(5)).toBeCloseTo(worthAt(10) / 2);
  });

  it('outweigh the coins that buy them', () => {
    const coins = worthOf(game(), {}, { coins: 2 });
    expect(coins).toBeGreaterThan(0);
    expect(coins).toBeLessThan(owned('cheap'));
  });
});
