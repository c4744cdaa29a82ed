import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/registry';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { GameLoop } from '../../src/sim/game-loop';
import { definitionFrom, draftOf } from '../support/games';
import { scenario } from '../support/scenario';
import { copies, dominion, emptyPiles, KINGDOM, sorted } from './dominion-table';

const BASIC = ['copper', 'silver', 'gold', 'estate', 'duchy', 'province', 'curse'];
const pileOf = (game, design) => game.cards('supply').filter((card) => card === design).length;
const endTurn = (game) => game.play('end_phase').play('end_phase');

describe('setup', () => {
  test('the 26 kingdom cards have their costs and types', () => {
    const cards = definitionFrom('dominion').cards.filter(({ id }) => KINGDOM.includes(id));
    const ids = (keep) =>
      cards
        .filter(keep)
        .map(({ id }) => id)
        .join(' ');
    expect([2, 3, 4, 5, 6].map((cost) => ids(({ attributes }) => attributes.cost === cost))).toEqual([
      'cellar chapel moat',
      'harbinger merchant vassal village workshop',
      'bureaucrat gardens militia moneylender poacher remodel smithy throne_room',
      'bandit council_room festival laboratory library market mine sentry witch',
      'artisan',
    ]);
    expect(ids(({ tags }) => tags.includes('attack'))).toBe('bandit bureaucrat militia witch');
    expect(ids(({ tags }) => !tags.includes('action'))).toBe('gardens');
  });

  test.each([
    [2, [46, 40, 30, 8, 8, 8, 10, 8, 10]],
    [3, [39, 40, 30, 12, 12, 12, 20, 12, 10]],
    [4, [32, 40, 30, 12, 12, 12, 30, 12, 10]],
  ])('piles and decks for %i players', (players, sizes) => {
    const game = scenario('dominion', { players });
    expect([...BASIC, 'gardens', 'smithy'].map((design) => pileOf(game, design))).toEqual(sizes);
    for (let seat = 0; seat < players; seat++) {
      const hand = game.cards(`hand:${seat}`);
      expect(hand).toHaveLength(5);
      expect(sorted([...hand, ...game.cards(`deck:${seat}`)])).toEqual([
        ...copies(7, 'copper'),
        ...copies(3, 'estate'),
      ]);
    }
  });

  test('a random kingdom has ten piles that vary with the seed, and those left out are not empty piles', () => {
    const seen = new Set();
    for (let seed = 1; seed <= 20; seed++) {
      const game = scenario('dominion', { seed, options: { kingdom: 'random' } });
      const kingdom = new Set(game.cards('supply').filter((card) => KINGDOM.includes(card)));
      expect(kingdom.size).toBe(10);
      for (const card of kingdom) seen.add(card);
      expect(endTurn(game).result.done).toBe(false);
    }
    expect(seen.size).toBe(26);
  });

  test('only the top of a discard pile is public, and hands and decks are hidden', () => {
    const game = endTurn(dominion());
    expect(game.cards('discard', 1).map((card) => card !== null)).toEqual([true, false, false, false, false]);
    expect([game.cards('hand', 1), game.cards('deck:1', 1)]).toEqual([copies(5, null), copies(5, null)]);
  });
});

describe('a turn', () => {
  test('an Action costs the one Action', () => {
    const game = dominion({ hand: ['smithy', 'smithy'] }).play('play_action', 'smithy');
    expect(game.offered('play_action')).toEqual([]);
  });

  test('any of the Treasures can be played, but none after a purchase', () => {
    const game = dominion({ hand: ['gold', 'silver', 'copper'], buys: 2 }).play('end_phase');
    expect(game.play('play_treasure', 'silver').value('coins')).toBe(2);
    game.play('buy', 'estate');
    expect([game.offered('play_treasure'), game.offered('play_treasures')]).toEqual([[], []]);
    expect(sorted(game.cards('hand'))).toEqual(['copper', 'gold']);
  });

  test('a free card still uses a Buy, and nothing carries over', () => {
    const game = dominion({ hand: ['gold', 'silver', 'copper'] })
      .play('end_phase')
      .play('play_treasures');
    game.play('buy', 'curse');
    expect([game.value('coins'), game.offered('buy')]).toEqual([6, []]);
    game.play('end_phase');
    expect(['actions', 'buys', 'coins'].map((id) => game.value(id))).toEqual([1, 1, 0]);
    expect(sorted(game.cards('discard'))).toEqual(['copper', 'curse', 'gold', 'silver']);
    expect([game.cards('play'), game.cards('hand').length]).toEqual([[], 5]);
  });

  test('the discard pile is shuffled only when a card is needed, and without the cards in play', () => {
    const draw = (deck) =>
      dominion({ hand: ['smithy'], deck, discard: ['gold'] }).play('play_action', 'smithy');
    expect(draw(copies(3, 'copper')).cards('discard')).toEqual(['gold']);
    expect(sorted(draw(['copper']).cards('hand'))).toEqual(['copper', 'gold']);
  });

  test('a Silver played before a Merchant leaves it without a bonus', () => {
    // The base set has no way to play a Treasure first, so this variant lets Actions be played late.
    const draft = draftOf('dominion');
    draft.action_definitions.play_action.phase_types.push('buy');
    const game = scenario(draft, { options: { kingdom: KINGDOM.slice(5, 15) } });
    game
      .set({ hand: ['merchant', 'silver', 'silver'] })
      .play('end_phase')
      .play('play_treasure', 'silver');
    expect(game.play('play_action', 'merchant').play('play_treasure', 'silver').value('coins')).toBe(4);
  });
});

describe('the end', () => {
  test('is checked at the end of the turn only', () => {
    const game = emptyPiles(dominion({ hand: ['province'] }), 'province').play('end_phase');
    expect(game.play('buy', 'copper').result.done).toBe(false);
    expect(game.play('end_phase').result).toMatchObject({ done: true, reason: 'provinces', winners: [0] });
  });

  test.each([2, 4])('takes three empty piles of any kind with %i players', (players) => {
    const game = endTurn(emptyPiles(dominion({}, players), 'curse', 'smithy'));
    expect(game.result.done).toBe(false);
    expect(endTurn(emptyPiles(game, 'copper')).result.reason).toBe('piles');
  });

  test('a tie goes to fewer turns, or else is shared', () => {
    expect(endTurn(emptyPiles(dominion(), 'province')).result.winners).toEqual([1]);
    expect(endTurn(emptyPiles(endTurn(dominion()), 'province')).result.winners).toEqual([0, 1]);
  });

  test.each([
    [15, 7],
    [16, 9],
  ])('Gardens count themselves, beside %i Coppers', (coppers, score) => {
    const cards = {
      hand: ['gardens', 'gardens'],
      discard: ['province', 'curse'],
      deck: copies(coppers, 'copper'),
    };
    expect(endTurn(emptyPiles(dominion(cards), 'province')).result.scores[0]).toBe(score);
  });
});

describe('bots', () => {
  function tableFor(names, setup) {
    const arena = createKernelArena(definitionFrom('dominion'), setup);
    return { table: new GameLoop(arena), bots: names.map((name) => createBot(arena, name)) };
  }

  test.each(['smithy_money', 'double_witch'])(
    '%s beats Big Money from the second seat or the first',
    (style) => {
      let points = 0;
      for (const seat of [0, 1]) {
        const { table, bots } = tableFor(seat === 0 ? [style, 'big_money'] : ['big_money', style]);
        for (let seed = 0; seed < 50; seed++) {
          table.start(seed);
          table.finish(bots);
          points += table.position.payoff(seat);
        }
      }
      expect(points).toBeGreaterThan(60);
    },
  );

  test('nothing carries over from one simulated game to the next', () => {
    const { table, bots } = tableFor(['random', 'random'], { options: { kingdom: 'random' } });
    const outcomes = [1, 2, 1].map((seed) => {
      table.start(seed);
      table.finish(bots);
      return [table.position.turn(), table.position.outcome()];
    });
    expect(outcomes[2]).toEqual(outcomes[0]);
  });
});
