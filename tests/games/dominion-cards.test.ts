import { describe, expect, test } from 'vitest';
import { copies, dominion, emptyPiles, sorted } from './dominion-table';

/** Plays the first card of the hand. */
function play(arrangement, players = 2) {
  return dominion(arrangement, players).play('play_action', arrangement.hand[0]);
}

describe('the fixed part of each Action', () => {
  test.each([
    // Cards drawn, then Actions, Buys and Coins afterwards.
    ['moat', 2, 0, 1, 0],
    ['merchant', 1, 1, 1, 0],
    ['village', 1, 2, 1, 0],
    ['poacher', 1, 1, 1, 1],
    ['smithy', 3, 0, 1, 0],
    ['council_room', 4, 0, 2, 0],
    ['festival', 0, 2, 2, 2],
    ['laboratory', 2, 1, 1, 0],
    ['market', 1, 1, 2, 1],
    ['witch', 2, 0, 1, 0],
    ['harbinger', 1, 1, 1, 0],
    ['cellar', 0, 1, 1, 0],
    ['vassal', 0, 0, 1, 2],
    ['militia', 0, 0, 1, 2],
    ['sentry', 1, 1, 1, 0],
  ])('%s', (card, ...expected) => {
    const game = play({ hand: [card] });
    const trackers = ['actions', 'buys', 'coins'].map((id) => game.value(id));
    expect([game.cards('hand').length, ...trackers]).toEqual(expected);
  });
});

describe('cards that sift and trash', () => {
  test('Cellar discards together, so a reshuffle can bring them back', () => {
    const game = play({ hand: ['cellar', 'estate', 'duchy', 'gold'], deck: [] });
    expect(sorted(game.offered())).toEqual(['decline', 'duchy', 'estate', 'gold']);
    game.pick('estate', 'duchy').decline();
    expect(sorted(game.cards('hand'))).toEqual(['duchy', 'estate', 'gold']);
  });

  test('Cellar draws as many as were discarded', () => {
    const game = play({ hand: ['cellar', 'estate', 'duchy'], deck: ['gold', 'silver'] });
    expect(sorted(game.pick('estate').decline().cards('hand'))).toEqual(['duchy', 'gold']);
  });

  test('Chapel trashes up to four, and never itself', () => {
    const hand = ['chapel', ...copies(5, 'copper')];
    const game = play({ hand });
    expect(game.offered()).toEqual(['copper', 'decline']);
    expect(game.pick(...copies(4, 'copper')).cards('hand')).toEqual(['copper']);
    expect(game.state.pending).toBeNull();
    expect(play({ hand }).decline().cards('hand')).toHaveLength(5);
  });

  test('Harbinger may put any discarded card on the deck', () => {
    const arrangement = { hand: ['harbinger'], discard: ['estate', 'gold'] };
    expect(play(arrangement).pick('gold').cards('deck')[0]).toBe('gold');
    expect(play(arrangement).decline().cards('discard')).toHaveLength(2);
  });

  test('Moneylender pays only for a trashed Copper', () => {
    const hand = ['moneylender', 'copper', 'silver'];
    expect(play({ hand }).offered()).toEqual(['copper', 'decline']);
    const game = play({ hand }).pick('copper');
    expect([game.value('coins'), game.cards('hand')]).toEqual([3, ['silver']]);
    expect(play({ hand }).decline().value('coins')).toBe(0);
    expect(play({ hand: ['moneylender', 'silver'] }).value('coins')).toBe(0);
  });

  test('Poacher discards one for each empty pile, as far as the hand goes', () => {
    const poach = (hand) =>
      emptyPiles(dominion({ hand, deck: ['gold'] }), 'curse', 'duchy').play('play_action', 'poacher');
    expect(poach(['poacher', 'estate', 'copper']).pick('estate', 'copper').cards('hand')).toEqual(['gold']);
    expect(poach(['poacher']).cards('discard')).toEqual(['gold']);
  });

  test('Sentry looks privately, and trashes, discards or orders', () => {
    const arrangement = { hand: ['sentry'], deck: ['copper', 'gold', 'estate', 'silver'] };
    expect(play({ hand: ['sentry'] }).cards('looking', 1)).toEqual([null, null]);
    const game = play(arrangement);
    game.pick('estate').decline().pick('gold');
    expect([game.cards('trash')[0], game.cards('discard'), game.cards('deck')]).toEqual([
      'estate',
      ['gold'],
      ['silver'],
    ]);
    const kept = (first) => play(arrangement).decline().decline().pick(first).cards('deck');
    expect(kept('gold')).toEqual(['estate', 'gold', 'silver']);
    expect(kept('estate')).toEqual(['gold', 'estate', 'silver']);
  });

  test('Sentry with nothing to look at asks nothing', () => {
    expect(play({ hand: ['sentry'], deck: [] }).state.pending).toBeNull();
  });

  test('Library draws to seven, past the Actions set aside', () => {
    const deck = ['village', 'smithy', 'gold', 'silver'];
    const game = play({ hand: ['library', ...copies(5, 'copper')], deck });
    game.pick('yes').decline();
    expect(sorted(game.cards('hand'))).toEqual([...copies(5, 'copper'), 'gold', 'smithy']);
    expect([game.cards('discard'), game.cards('deck')]).toEqual([['village'], ['silver']]);
  });

  test('Library does not reshuffle what it set aside, and discards it when the cards run out', () => {
    const game = play({ hand: ['library'], deck: ['village'], discard: ['gold'] }).pick('yes');
    expect(['hand', 'discard', 'aside'].map((zone) => game.cards(zone))).toEqual([['gold'], ['village'], []]);
  });
});

describe('cards that gain', () => {
  test('Workshop gains up to cost 4, whatever the Coins, and uses no Buy', () => {
    const game = play({ hand: ['workshop'], coins: 5 });
    expect(game.offered()).toContain('smithy');
    expect(game.offered()).not.toContain('duchy');
    expect(game.offered()).not.toContain('decline');
    game.pick('silver');
    expect([game.cards('discard'), game.value('coins'), game.value('buys')]).toEqual([['silver'], 5, 1]);
  });

  test('Remodel gains up to 2 more than the trashed card, and nothing from an empty hand', () => {
    const game = play({ hand: ['remodel', 'gold', 'silver'] }).pick('silver');
    expect(game.offered()).toContain('duchy');
    expect(game.offered()).not.toContain('gold');
    expect(game.pick('duchy').cards('discard')).toEqual(['duchy']);
    const empty = play({ hand: ['remodel'] });
    expect([empty.state.pending, empty.cards('discard')]).toEqual([null, []]);
  });

  test('Mine may turn a Treasure into one costing up to 3 more, in hand', () => {
    const hand = ['mine', 'copper', 'estate'];
    const game = play({ hand });
    expect(game.offered()).toEqual(['copper', 'decline']);
    expect(sorted(game.pick('copper').offered())).toEqual(['copper', 'silver']);
    expect(sorted(game.pick('silver').cards('hand'))).toEqual(['estate', 'silver']);
    expect(play({ hand }).decline().state.pending).toBeNull();
  });

  test('Artisan gains up to cost 5 to hand, then puts any card on the deck', () => {
    const game = play({ hand: ['artisan', 'copper'] });
    expect(game.offered()).not.toContain('gold');
    expect(sorted(game.pick('duchy').offered())).toEqual(['copper', 'duchy']);
    game.pick('copper');
    expect([game.cards('hand'), game.cards('deck')[0]]).toEqual([['duchy'], 'copper']);
  });
});

describe('cards that play others', () => {
  const cash = (game) => game.play('end_phase').play('play_treasures').value('coins');

  test('Merchants all pay on the first Silver only', () => {
    const arrangement = { hand: ['merchant', 'merchant', 'silver', 'silver'], deck: copies(2, 'estate') };
    expect(cash(play(arrangement).play('play_action', 'merchant'))).toBe(6);
  });

  test('Merchant lasts one turn', () => {
    const game = play({ hand: ['merchant'], deck: ['estate', 'silver', ...copies(4, 'estate')] });
    for (let phase = 0; phase < 4; phase++) game.play('end_phase');
    expect(cash(game)).toBe(2);
  });

  test('Vassal may play a discarded Action, for no Action', () => {
    const arrangement = { hand: ['vassal'], deck: ['festival'] };
    const game = play(arrangement).pick('yes');
    expect([game.cards('play'), game.value('actions'), game.value('coins')]).toEqual([
      ['festival', 'vassal'],
      2,
      4,
    ]);
    expect(play(arrangement).decline().cards('discard')).toEqual(['festival']);
    expect(play({ hand: ['vassal'], deck: ['gold'] }).cards('discard')).toEqual(['gold']);
    expect(play({ hand: ['vassal'], deck: [] }).state.pending).toBeNull();
  });

  test('Throne Room is optional, and legal with no other Action', () => {
    expect(play({ hand: ['throne_room', 'copper'] }).cards('play')).toEqual(['throne_room']);
    expect(play({ hand: ['throne_room', 'market'] }).offered()).toEqual(['market', 'decline']);
  });

  test('Throne Room on Market leaves two Actions, and on Merchant pays 2', () => {
    expect(
      play({ hand: ['throne_room', 'market'] })
        .pick('market')
        .value('actions'),
    ).toBe(2);
    const game = play({ hand: ['throne_room', 'merchant', 'silver'], deck: copies(2, 'estate') });
    expect(cash(game.pick('merchant'))).toBe(4);
  });

  test('Throne Room makes choices afresh', () => {
    const game = play({ hand: ['throne_room', 'workshop'] }).pick('workshop', 'silver', 'estate');
    expect(game.cards('discard')).toEqual(['estate', 'silver']);
  });

  test('Throne Room on Throne Room plays two Actions twice each', () => {
    const game = play({ hand: ['throne_room', 'throne_room', 'festival', 'moat'] });
    expect(game.pick('throne_room', 'festival').offered()).toEqual(['moat', 'decline']);
    game.pick('moat');
    expect([game.value('coins'), game.cards('hand').length]).toEqual([4, 4]);
  });
});

describe('attacks', () => {
  test('Bureaucrat puts a Silver on the deck, and the victim shows a Victory card of their choice', () => {
    const game = play({ hand: ['bureaucrat'], 'hand:1': ['estate', 'gardens', 'curse', 'gold'] });
    expect([game.state.currentPlayer, sorted(game.offered())]).toEqual([1, ['estate', 'gardens']]);
    game.pick('gardens');
    expect([game.cards('deck')[0], game.cards('deck:1', 0)[0]]).toEqual(['silver', 'gardens']);
  });

  test('a Curse is no Victory card: its holder shows the hand', () => {
    const game = play({ hand: ['bureaucrat'], 'hand:1': ['curse', 'gold'] });
    expect(sorted(game.cards('hand:1', 0))).toEqual(['curse', 'gold']);
  });

  test('Militia makes each foe in turn discard down to three', () => {
    const hand = ['gold', 'silver', 'copper', 'estate', 'duchy'];
    const game = play(
      { hand: ['militia'], 'hand:1': hand, 'hand:2': hand.slice(2), 'hand:3': hand.slice(1) },
      4,
    );
    expect(game.state.currentPlayer).toBe(1);
    expect(game.pick('estate', 'duchy').state.currentPlayer).toBe(3);
    game.pick('duchy');
    expect([1, 2, 3].map((seat) => game.cards(`hand:${seat}`).length)).toEqual([3, 3, 3]);
  });

  test('Bandit gains a Gold, and the victim picks the Treasure to trash', () => {
    const game = play({ hand: ['bandit'], 'deck:1': ['gold', 'silver', 'estate'] });
    expect([game.state.currentPlayer, sorted(game.cards('aside:1', 0))]).toEqual([1, ['gold', 'silver']]);
    game.pick('silver');
    expect([game.cards('discard'), game.cards('discard:1'), game.cards('trash')[0]]).toEqual([
      ['gold'],
      ['gold'],
      'silver',
    ]);
  });

  test('Bandit spares Copper, and reshuffles for its second card', () => {
    const game = play({ hand: ['bandit'], 'deck:1': ['copper'], 'discard:1': ['estate'] });
    expect([sorted(game.cards('discard:1')), game.cards('deck:1')]).toEqual([['copper', 'estate'], []]);
  });

  test('Witch hands out the last Curse in turn order, and draws twice even when throned without any', () => {
    const game = dominion({ hand: ['throne_room', 'witch'], aside: ['curse'] }, 3);
    emptyPiles(game, 'curse').edit({
      edit: 'card',
      cardId: game.card('aside', 'curse').id,
      to: { zone: 'supply' },
    });
    game.play('play_action', 'throne_room').pick('witch');
    expect([game.cards('discard:1'), game.cards('discard:2')]).toEqual([['curse'], []]);
    expect(game.cards('hand')).toHaveLength(4);
  });

  test('Moat is shown before the attack, stays in hand, and saves only its holder', () => {
    const game = play({ hand: ['witch'], 'hand:1': ['moat', 'gold'] }, 3);
    expect([game.state.currentPlayer, game.cards('hand')]).toEqual([1, []]);
    game.pick('yes');
    expect(game.cards('hand:1', 0)).toContain('moat');
    expect([game.cards('discard:1'), game.cards('discard:2')]).toEqual([[], ['curse']]);
    expect(game.cards('hand')).toHaveLength(2);
  });

  test.each(['bureaucrat', 'militia', 'bandit', 'witch'])(
    'Moat stops one %s, and can be withheld',
    (card) => {
      const victim = { 'hand:1': ['moat', 'estate', 'gold', 'gold'], 'deck:1': ['gold', 'copper'] };
      const game = play({ hand: [card, card], actions: 2, ...victim }).pick('yes');
      const holdings = () => ['hand:1', 'deck:1', 'discard:1'].map((zone) => game.cards(zone).length);
      expect([game.state.pending, holdings()]).toEqual([null, [4, 2, 0]]);
      game.play('play_action', card).decline();
      if (game.state.pending) game.pick('estate');
      expect(holdings()).not.toEqual([4, 2, 0]);
    },
  );

  test('one Moat of two is enough, and the second protects once the first has gone', () => {
    const game = play({
      hand: ['militia', 'witch', 'witch'],
      actions: 3,
      'hand:1': ['moat', 'moat', 'gold', 'gold'],
    });
    game.decline().decline().pick('moat');
    game.play('play_action', 'witch').pick('yes');
    expect(game.cards('discard:1')).toEqual(['moat']);
    const both = play({ hand: ['witch'], 'hand:1': ['moat', 'moat'] }).pick('yes');
    expect([both.state.pending, both.cards('discard:1')]).toEqual([null, []]);
  });

  test('Moat does not stop Council Room', () => {
    const game = play({ hand: ['council_room'], 'hand:1': ['moat'] });
    expect([game.state.pending, game.cards('hand:1').length]).toEqual([null, 2]);
  });
});
