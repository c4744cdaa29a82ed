import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { definitionFrom } from '../support/games';
import { scenario } from '../support/scenario';
import { fly, realms, ROW, sorted } from './star-realms-table';

describe('setup and turns', () => {
  test('49 designs, with 20 cards of each faction', () => {
    const { cards } = definitionFrom('star-realms');
    const factions = ['trade_federation', 'blob', 'star_empire', 'machine_cult'].map((faction) =>
      cards.filter(({ tags }) => tags.includes(faction)),
    );
    expect(cards).toHaveLength(49);
    expect(factions.map(({ length }) => length)).toEqual([12, 11, 11, 12]);
    expect(factions.map((list) => list.reduce((sum, { copies }) => sum + copies, 0))).toEqual([
      20, 20, 20, 20,
    ]);
  });

  test('the first player is dealt 3 and the second 5; then both draw 5', () => {
    const game = scenario('star-realms');
    const zones = ['hand', 'hand:1', 'deck', 'trade_row', 'trade_deck', 'explorers'];
    expect(zones.map((zone) => game.cards(zone).length)).toEqual([3, 5, 7, 5, 75, 10]);
    expect(game.state.trackers.authority).toEqual([50, 50]);
    expect(game.play('end_phase').cards('hand')).toHaveLength(5);
  });

  test('ships, the hand and the pools go at the end of the turn; bases stay', () => {
    const game = realms({ hand: ['cutter', 'blob_wheel', 'viper'], combat: 3 });
    game.play('play', 'cutter').play('play', 'blob_wheel').play('end_phase');
    expect([game.cards('play'), sorted(game.cards('discard'))]).toEqual([
      ['blob_wheel'],
      ['cutter', 'viper'],
    ]);
    expect([game.value('trade'), game.value('combat'), game.value('authority')]).toEqual([0, 0, 54]);
  });

  test('a draw reshuffles only when it must, and takes fewer if there are none', () => {
    expect(fly({ hand: ['corvette'], deck: ['viper'], discard: ['ram'] }).cards('discard')).toEqual(['ram']);
    expect(fly({ hand: ['command_ship'], deck: [], discard: ['ram'] }).cards('hand')).toEqual(['ram']);
  });

  test('a purchase is discarded unplayed, and its slot is refilled while the trade deck lasts', () => {
    const game = realms({ trade_row: ROW, trade_deck: ['flagship'], trade: 7 });
    game.play('buy', 'ram').play('buy', 'cutter').play('buy', 'explorer');
    expect(game.cards('discard')).toEqual(['explorer', 'cutter', 'ram']);
    expect(sorted(game.cards('trade_row'))).toEqual(['blob_wheel', 'corvette', 'dreadnaught', 'flagship']);
    expect([game.value('combat'), game.offered('buy')]).toEqual([0, []]);
  });

  test('the Explorer pile can run out', () => {
    const game = realms({ explorers: ['explorer'], trade: 4 }).play('buy', 'explorer');
    expect(game.offered('buy')).not.toContain('explorer');
  });

  test('any part of the Combat can hit the opponent, who loses at once at 0', () => {
    const game = realms({ combat: 5, 'authority:1': 5 }).play('attack_in_part').pick(2);
    expect([game.value('combat'), game.value('authority:1')]).toEqual([3, 3]);
    expect(game.play('attack_opponent').result).toMatchObject({ winners: [0], reason: 'authority' });
  });
});

const SHEET = '../shared/games/star-realms.md';

describe.skipIf(!existsSync(SHEET))(`every figure of ${SHEET} (skipped if it is absent)`, () => {
  const rows = (existsSync(SHEET) ? readFileSync(SHEET, 'utf8') : '')
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    )
    .filter((cells) => cells.length === 9 && /^\d+$/.test(cells[4]));
  const figures = (game) => [
    ...['trade', 'combat', 'authority'].map((id) => game.value(id)),
    game.cards('hand').length,
  ];
  const { cards: designs } = definitionFrom('star-realms');

  test.each(rows)('%s', (name, faction, type, cost, copies, defense, ...columns) => {
    const id = name.toLowerCase().replaceAll(' ', '_');
    const design = designs.find((card) => card.id === id);
    expect([design.attributes.cost, design.attributes.defense ?? 0]).toEqual([
      Number(cost) || 0,
      Number(defense) || 0,
    ]);
    expect(design.tags).toContain(type);
    if (faction !== 'none') expect(design.tags).toContain(faction.toLowerCase().replace(' ', '_'));
    if (cost !== '-') expect(design.copies).toBe(Number(copies));

    ['primary', 'ally', 'scrap'].forEach((ability, column) => {
      const text = columns[column];
      if (text === '-') return expect(design.abilities.map((each) => each.id)).not.toContain(ability);
      text.split(' / ').forEach((branch, option) => {
        const parts = branch.split(', ');
        if (parts.some((part) => part.startsWith('note'))) return;
        const isPlayed = ability === 'primary' && type === 'ship';
        const table = {
          discard: ['scout', 'viper'],
          'play:1': ['blob_wheel', 'barter_world'],
          'hand:1': ['scout', 'viper'],
        };
        if (id === 'barter_world' || id === 'blob_wheel') table['play:1'] = [];
        const game = realms({ ...table, hand: isPlayed ? [id] : ['mech_world'], play: isPlayed ? [] : [id] });
        if (!isPlayed) game.play('play', 'mech_world');
        if (isPlayed) game.play('play', id);
        else game.play(ability === 'scrap' ? 'scrap' : 'activate', id, { ability });
        if (text.includes(' / ')) game.pick(game.offered()[option]);

        const ASKS = { OD: 'hand', THIN: 'discard', ROW: 'trade_row', KILL: 'play' };
        for (const part of parts.filter((each) => ASKS[each.replace('?', '')])) {
          const [first] = game.state.legalActions;
          expect([first.zone, game.offered().includes('decline')]).toEqual([
            ASKS[part.replace('?', '')],
            part.endsWith('?'),
          ]);
          game.pick(first);
        }
        const amount = (pattern) =>
          parts.reduce((sum, part) => sum + Number(pattern.exec(part)?.[1] ?? 0), 0);
        expect(figures(game)).toEqual([
          amount(/^(\d)T$/),
          amount(/^(\d)C$/),
          50 + amount(/^(\d)A$/),
          amount(/^D(\d)$/),
        ]);
      });
    });
  });
});
