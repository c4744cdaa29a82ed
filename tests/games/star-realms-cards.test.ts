import { describe, expect, test } from 'vitest';
import { fly, nextTurn, realms, ROW, sorted, usable, use } from './star-realms-table';

describe('allies', () => {
  test('need another card of the faction, in either order, and work once', () => {
    expect(usable(fly({ hand: ['cutter', 'ram', 'scout', 'explorer'] }), 'ally')).toEqual([]);
    const game = fly({ hand: ['cutter', 'ram', 'federation_shuttle'] });
    expect(usable(game, 'ally')).toEqual(['cutter', 'federation_shuttle']);
    expect(usable(use(game, 'cutter', 'ally'), 'ally')).toEqual(['federation_shuttle']);
  });

  test('a second copy counts, and each has its own ability', () => {
    const game = fly({ hand: ['cutter', 'cutter'] });
    expect(use(use(game, 'cutter', 'ally'), 'cutter', 'ally').value('combat')).toBe(8);
  });

  test('an ally survives the scrapping of its partner', () => {
    const game = fly({ hand: ['trade_pod', 'ram'] }).play('scrap', 'ram');
    expect(usable(game, 'ally')).toEqual(['trade_pod']);
  });

  test('a card played after both partners have left gets nothing', () => {
    const game = realms({ hand: ['ram', 'battle_blob', 'trade_pod'] })
      .play('play', 'ram')
      .play('play', 'battle_blob');
    game.play('scrap', 'ram').play('scrap', 'battle_blob').play('play', 'trade_pod');
    expect(usable(game, 'ally')).toEqual([]);
  });

  test('two bases unlock each other as the turn starts, but a ship’s help does not last', () => {
    const game = nextTurn(fly({ hand: ['war_world', 'space_station', 'the_hive', 'ram'] }));
    expect(usable(game, 'ally')).toEqual(['space_station', 'war_world']);
  });

  test('Mech World is an ally to every faction', () => {
    const game = fly({ hand: ['cutter', 'ram', 'corvette', 'mech_world'] });
    expect(usable(game, 'ally')).toEqual(['corvette', 'cutter', 'ram']);
  });
});

describe('bases and outposts', () => {
  test('a base waits to be activated, once in each turn', () => {
    const game = fly({ hand: ['the_hive'] });
    expect(game.value('combat')).toBe(0);
    expect([use(game, 'the_hive').value('combat'), usable(game, 'primary')]).toEqual([3, []]);
    expect(usable(nextTurn(game), 'primary')).toEqual(['the_hive']);
  });

  test('a base takes its whole defense, goes to its owner’s discard pile, and shields nobody', () => {
    const game = realms({ 'play:1': ['barter_world', 'the_hive'], combat: 4 });
    expect([game.offered('attack_card'), game.offered('attack_opponent')]).toEqual([['barter_world'], [1]]);
    game.play('attack_card', 'barter_world');
    expect([game.cards('discard:1'), game.value('combat'), game.value('combat:1')]).toEqual([
      ['barter_world'],
      0,
      0,
    ]);
  });

  test('outposts shield their owner and other bases until the last is gone', () => {
    const game = realms({ 'play:1': ['trading_post', 'war_world', 'the_hive'], combat: 20 });
    expect(sorted(game.offered('attack_card'))).toEqual(['trading_post', 'war_world']);
    game.play('attack_card', 'war_world');
    expect([game.offered('attack_opponent'), game.offered('attack_in_part')]).toEqual([[], []]);
    game.play('attack_card', 'trading_post');
    expect([game.offered('attack_card'), game.offered('attack_opponent')]).toEqual([['the_hive'], [1]]);
  });

  test('destroying a base respects outposts, costs no Combat, and discards it', () => {
    const game = fly({ hand: ['missile_mech'], 'play:1': ['war_world', 'the_hive'] });
    expect(game.offered()).toEqual(['war_world', 'decline']);
    expect([game.pick('war_world').cards('discard:1'), game.value('combat')]).toEqual([['war_world'], 6]);
  });

  test('one’s own outposts neither narrow the targets nor are among them', () => {
    const game = fly({ hand: ['war_world', 'missile_mech'], 'play:1': ['the_hive'] });
    expect(game.offered()).toEqual(['the_hive', 'decline']);
  });

  test('a choice with no candidates is skipped, and the rest is done', () => {
    const game = use(fly({ hand: ['ram', 'blob_destroyer'], trade_row: ROW }), 'blob_destroyer', 'ally');
    expect(sorted(game.offered())).toEqual(sorted([...ROW, 'decline']));
    game.pick('cutter');
    expect([game.cards('scrap_heap')[0], game.cards('trade_row').length]).toEqual(['cutter', 5]);
  });
});

describe('scrapping and discarding', () => {
  test('a scrap ability works only from play, after the others if wanted', () => {
    const game = realms({ hand: ['space_station'] });
    expect(game.offered('scrap')).toEqual([]);
    use(game.play('play', 'space_station'), 'space_station').play('scrap', 'space_station');
    expect([game.value('combat'), game.value('trade'), game.cards('scrap_heap')[0]]).toEqual([
      2,
      4,
      'space_station',
    ]);
  });

  test('a card scrapped by another gives nothing', () => {
    const game = fly({ hand: ['missile_bot'], discard: ['ram'] }).pick('ram');
    expect([game.value('trade'), game.cards('scrap_heap')[0]]).toEqual([0, 'ram']);
  });

  test.each(['hand', 'discard', 'play'])('an Explorer scrapped from %s returns to its pile', (zone) => {
    const game = realms({
      play: ['junkyard'],
      [zone]: ['explorer', 'junkyard'].slice(0, zone === 'play' ? 2 : 1),
    });
    expect(game.cards('explorers')).toHaveLength(9);
    if (zone === 'play') game.play('scrap', 'explorer');
    else use(game, 'junkyard');
    expect(game.cards('explorers')).toHaveLength(10);
  });

  test('forced discards add up, are the victim’s choice, pass outposts, and spare an empty hand', () => {
    const hand = ['imperial_fighter', 'imperial_fighter', 'imperial_frigate'];
    const game = realms({ hand, 'hand:1': ['scout', 'viper'], 'play:1': ['war_world'] }).play(
      'play',
      hand[0],
    );
    expect(game.state.currentPlayer).toBe(1);
    game.pick('viper').play('play', hand[1]).play('play', hand[2]);
    expect([game.state.pending, game.cards('discard:1')]).toEqual([null, ['scout', 'viper']]);
    expect(game.play('end_phase').cards('hand:1')).toEqual([]);
  });

  test('Machine Base must scrap from the hand, and the drawn card qualifies', () => {
    const game = use(
      realms({ play: ['machine_base'], hand: ['scout'], deck: ['ram'], discard: ['viper'] }),
      'machine_base',
    );
    expect(sorted(game.offered())).toEqual(['ram', 'scout']);
    expect(game.pick('ram').cards('hand')).toEqual(['scout']);
  });

  test('Brain World scraps up to two from hand and discard pile, then draws as many', () => {
    const think = () =>
      use(
        realms({ play: ['brain_world'], hand: ['scout'], discard: ['viper'], deck: ['ram', 'cutter'] }),
        'brain_world',
      );
    expect(sorted(think().pick('scout', 'viper').cards('hand'))).toEqual(['cutter', 'ram']);
    expect(sorted(think().pick('viper').decline().cards('hand'))).toEqual(['ram', 'scout']);
    expect(think().decline().cards('hand')).toEqual(['scout']);
  });

  test('Recycling Station discards up to two, then draws as many, even the same ones', () => {
    const recycle = (deck) =>
      use(
        realms({ play: ['recycling_station'], hand: ['scout', 'viper', 'ram'], deck }),
        'recycling_station',
      ).pick('recycle');
    expect(sorted(recycle(['cutter']).pick('viper').decline().cards('hand'))).toEqual([
      'cutter',
      'ram',
      'scout',
    ]);
    expect(sorted(recycle([]).pick('viper', 'scout').cards('hand'))).toEqual(['ram', 'scout', 'viper']);
  });
});

describe('the next ship on top', () => {
  const freight = (more = {}) =>
    use(
      fly({ hand: ['freighter', 'freighter'], trade_row: ROW, deck: ['viper'], ...more }),
      'freighter',
      'ally',
    );

  test('ignores bases, applies to Explorers, and serves one ship', () => {
    const game = freight().play('buy', 'blob_wheel').play('buy', 'explorer').play('buy', 'cutter');
    expect([game.cards('deck'), game.cards('discard')]).toEqual([
      ['explorer', 'viper'],
      ['cutter', 'blob_wheel'],
    ]);
  });

  test('two of them serve one ship each', () => {
    const game = use(freight(), 'freighter', 'ally')
      .play('buy', 'ram')
      .play('buy', 'cutter')
      .play('buy', 'corvette');
    expect(game.cards('deck')).toEqual(['cutter', 'ram', 'viper']);
  });

  test('expires with the turn', () => {
    const game = nextTurn(freight()).set({ trade: 2 }).play('buy', 'cutter');
    expect(game.cards('discard')).toEqual(['cutter']);
  });

  test('is optional on Central Office', () => {
    const office = () => use(realms({ play: ['central_office'] }), 'central_office');
    expect(office().pick('on_top').play('buy', 'explorer').cards('deck')[0]).toBe('explorer');
    expect(office().decline().play('buy', 'explorer').cards('discard')).toEqual(['explorer']);
  });

  test('Blob Carrier takes any ship of the row for nothing, which uses up a pending effect', () => {
    const game = freight({ play: ['blob_carrier', 'blob_wheel'] });
    expect(sorted(use(game, 'blob_carrier', 'ally').offered())).toEqual([
      'corvette',
      'cutter',
      'dreadnaught',
      'ram',
    ]);
    game.pick('dreadnaught');
    expect([game.value('trade'), game.cards('trade_row').length]).toEqual([8, 5]);
    expect(game.play('buy', 'ram').cards('deck')).toEqual(['dreadnaught', 'viper']);
  });
});

describe('cards that count', () => {
  const blobDraws = (game) => use(game, 'blob_world').pick('draw').cards('hand').length;

  test('Embassy Yacht draws with two bases of any kind, and needs no ally', () => {
    expect(fly({ hand: ['the_hive', 'war_world', 'embassy_yacht'] }).cards('hand')).toHaveLength(2);
    expect(
      fly({ hand: ['barter_world', 'cutter', 'embassy_yacht'], 'play:1': ['the_hive'] }).cards('hand'),
    ).toEqual([]);
  });

  test('Blob World counts itself when played, and cards since scrapped', () => {
    expect(blobDraws(fly({ hand: ['ram', 'blob_world', 'trade_pod'] }).play('scrap', 'ram'))).toBe(3);
  });

  test('Blob World does not count earlier bases, Mech World or a Needle’s copy', () => {
    const game = nextTurn(fly({ hand: ['blob_world', 'the_hive'] })).set({
      hand: ['ram', 'mech_world', 'stealth_needle'],
    });
    game.play('play', 'ram').play('play', 'mech_world').play('play', 'stealth_needle');
    expect([game.card('play', 'stealth_needle').copyOf, blobDraws(game)]).toEqual(['ram', 1]);
  });

  test('Fleet HQ gives Combat for its owner’s later ships only', () => {
    const game = fly({
      hand: ['scout', 'fleet_hq', 'scout', 'barter_world', 'explorer'],
      'hand:1': ['scout'],
    });
    expect(game.value('combat')).toBe(2);
    expect(game.play('end_phase').play('play', 'scout').state.trackers.combat).toEqual([0, 0]);
  });
});

describe('Stealth Needle', () => {
  test('copies another own ship that is in play, never itself or a base', () => {
    const game = realms({ hand: ['ram', 'cutter', 'scout', 'the_hive', 'stealth_needle'] });
    for (const card of ['ram', 'cutter', 'scout', 'the_hive']) game.play('play', card);
    game.play('scrap', 'ram').play('play', 'stealth_needle');
    expect(sorted(game.offered())).toEqual(['cutter', 'scout']);
  });

  test('has the primary, ally and scrap abilities, and both factions', () => {
    const game = fly({ hand: ['ram', 'stealth_needle'], play: ['battle_mech'] }).pick('ram');
    expect(game.value('combat')).toBe(10);
    expect(usable(game, 'ally')).toEqual(['battle_mech', 'ram', 'stealth_needle']);
    use(game, 'stealth_needle', 'ally').play('scrap', 'stealth_needle');
    expect([game.value('combat'), game.value('trade')]).toEqual([12, 3]);
  });

  test('alone it is a blank Machine Cult ship', () => {
    const game = fly({ hand: ['stealth_needle', 'missile_mech'] });
    expect([game.value('combat'), usable(game, 'ally')]).toEqual([6, ['missile_mech']]);
  });

  test('is itself again on leaving play, even as an Explorer', () => {
    const scrapped = fly({ hand: ['explorer', 'stealth_needle'] }).play('scrap', 'stealth_needle');
    expect([scrapped.value('combat'), scrapped.cards('scrap_heap')[0]]).toEqual([2, 'stealth_needle']);
    const kept = fly({ hand: ['ram', 'stealth_needle'] }).play('end_phase');
    expect(kept.card('discard', 'stealth_needle').copyOf).toBeUndefined();
  });

  test('counts once for Fleet HQ', () => {
    expect(fly({ hand: ['fleet_hq', 'scout', 'stealth_needle'] }).value('combat')).toBe(2);
  });
});
