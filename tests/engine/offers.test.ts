import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/registry';
import { resampleState } from '../../src/engine/tools';
import { EngineFault } from '../../src/sim/contract/engine';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { legalMoveOf, GameLoop } from '../../src/sim/game-loop';
import { definitionFrom, SHIPPED } from '../support/games';
import { scenario } from '../support/scenario';
import { HIDDEN_GAMES } from './hidden-games';
import { add, tiny, value, verb } from './tiny';

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const guesses = (game) => SEEDS.map((seed) => resampleState(game.definition, game.state, 0, seed));
const designsOf = (game, zone, state) => game.zone(zone, state).cards.map(({ design }) => design);
const shuffle = { do: 'shuffle', zone: 'deck' };
const isA = { is_design: { designs: ['a'] } };

function expectOffersKept(game) {
  const states = guesses(game);
  for (const state of states) expect(state.legalActions).toEqual(game.state.legalActions);
  return states;
}

describe('a search', () => {
  const searching = (offer, deck) =>
    tiny([shuffle], { verbs: { find: verb([], { kind: 'card_in_zone', zone: 'deck', ...offer }) } })
      .set({ deck })
      .play('go');

  test('shows the searcher the cards that it offers, and tells nobody else how many there are', () => {
    const game = scenario(HIDDEN_GAMES['search-hidden-pile']);
    expect(game.cards('pile', 0)).toEqual(game.cards('pile').map((card) => (card === 'key' ? card : null)));
    expect(game.offered('search')).toEqual(['key']);
    expect(new Set(game.cards('pile', 1))).toEqual(new Set([null]));
    expect(game.engine.replayLog(game.engine.getObservation(game.state, 1))).not.toContain('shown');
  });

  test('shows nothing when any of the cards would have been offered', () => {
    for (const offer of [{}, { where: { is_design: { designs: ['a', 'b'] } } }])
      expect(
        searching(offer, ['a', 'b']).state.legalActions.filter(({ type }) => type === 'find'),
      ).toMatchObject([{ card: null }, { card: null }]);
  });

  test('that found nothing keeps the wanted cards out of the zone in every guess', () => {
    const deal = { do: 'move', cards: { zones: ['deck'], where: isA }, to: 'deck', owner: 'left' };
    const find = verb(
      [],
      { kind: 'card_in_zone', zone: 'deck', where: isA },
      { requires: { expr: value('coins') } },
    );
    const game = tiny([shuffle, deal, add('coins', 1)], { verbs: { find } })
      .set({ deck: [...'aaaaaabbbbbbcccccc'] })
      .play('go');
    expect(game.offered('find')).toEqual([]);
    const orders = expectOffersKept(game).map((state) => designsOf(game, 'deck', state).join(''));
    expect(orders.join()).not.toContain('a');
    expect(new Set(orders).size).toBeGreaterThan(15);
  });

  test('for an ability shows the face-down card that has it', () => {
    const game = scenario(HIDDEN_GAMES['face-down-ability']);
    expect(game.offered('use')).toEqual(['trap']);
    expect(game.cards('pile', 0).filter(Boolean)).toEqual(['trap']);
    expectOffersKept(game);
  });
});

describe('resampling', () => {
  const bribing = (tracker, bindings, stake) =>
    tiny([], {
      trackers: { stake: { visibility: 'nobody', ...tracker } },
      verbs: { bribe: verb([], undefined, bindings) },
    }).set({ stake });
  const stakes = (game) => new Set(expectOffersKept(game).map(({ trackers }) => trackers.stake[0]));
  const costing = (amount) => ({ play_costs: [{ tracker: 'stake', amount }] });

  test('guesses a hidden tracker among the values that give the same offers', () => {
    expect(stakes(bribing({ min: 0, max: 4 }, costing(3), 4))).toEqual(new Set([3, 4]));
    expect(stakes(bribing({ min: 0, max: 4 }, costing(3), 0))).toEqual(new Set([0, 1, 2]));
  });

  test('moves an unbounded one no further from its start than the offers demand', () => {
    expect(stakes(bribing({}, costing(300), 777))).toEqual(new Set([300]));
    const exactly = { requires: { expr: { '==': [value('stake'), 123_456_789] } } };
    expect(stakes(bribing({}, exactly, 123_456_789))).toEqual(new Set([123_456_789]));
  });

  test('keeps what a requirement says of hidden cards, and leaves no trace of the rest', () => {
    const requires = { expr: { is_design: { designs: ['a'], of: { zones: ['deck'] } } } };
    const lift = { do: 'move', cards: { zones: ['deck'], where: isA }, to: 'deck' };
    const game = tiny([shuffle, lift], { verbs: { boast: verb([], undefined, { requires }) } })
      .set({ deck: [...'abbbbbbccccccdddddd'] })
      .play('go');
    expect([game.offered('boast'), game.cards('deck', 0)[0]]).toEqual([['boast'], null]);
    const states = expectOffersKept(game);
    const again = (state) => designsOf(game, 'deck', resampleState(game.definition, state, 0, 99));
    for (const state of states) expect(again(state)).toEqual(again(game.state));
  });

  test('never takes two cards for alike on the strength of a hidden tracker', () => {
    const game = tiny([], { trackers: { curse: { scope: 'card', visibility: 'nobody', min: 0, max: 1 } } });
    expect(game.set({ hand: ['a', 'a'] }).offered('play')).toEqual(['a', 'a']);
    expectOffersKept(game);
  });
});

describe('the game loop', () => {
  const arenaOf = (game) => createKernelArena(definitionFrom(game));

  test.each(['search-hidden-pile', 'face-down-ability', 'duel-face-down'])('plays %s to its end', (name) => {
    const table = new GameLoop(arenaOf(HIDDEN_GAMES[name]));
    const bots = ['baseline', 'strong'].map((bot) => createBot(table.arena, bot));
    for (const seed of [1, 2, 3]) {
      table.start(seed);
      table.finish(bots);
      expect(table.position.outcome()).toMatchObject({ unfinished: false, winners: [expect.any(Number)] });
    }
  });

  test('refuses an illegal move as a fault of the engine', () => {
    const table = new GameLoop(arenaOf(HIDDEN_GAMES['search-hidden-pile']));
    table.start(1);
    const search = legalMoveOf({ choose: (seat) => seat.actionAt(1) }, table.position, 1);
    expect(table.position.describe(search).type).toBe('search');
    const stubborn = { choose: () => search };
    expect(() => table.finish([stubborn, stubborn])).toThrow(EngineFault);
    expect(() => legalMoveOf(stubborn, table.position, 1)).toThrow(
      /not legal, in turn 1 of the game with seed 1/,
    );
  });

  test('needs no check in any shipped game', () => {
    expect(SHIPPED.filter((name) => !arenaOf(name).offersAreSeen)).toEqual([]);
  });
});
