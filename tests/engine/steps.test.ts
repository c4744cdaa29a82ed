import { describe, expect, test } from 'vitest';
import { add, draw, note, raw, tiny, value, verb } from './tiny';

const inPlay = { zones: ['play'] };

test('a remembered number stays as it was worked out', () => {
  const remember = { do: 'remember', value: value('coins'), as: 'before' };
  const game = tiny([remember, add('coins', 5), add('trail', { var: 'results.before' })]);
  expect(game.set({ coins: 2 }).play('go').value('trail')).toBe(2);
});

describe('moving', () => {
  test('a draw recycles under what is left, and takes fewer when there are too few', () => {
    const game = tiny([draw(5)])
      .set({ deck: ['a'], discard: ['b', 'b'] })
      .play('go');
    expect(game.cards('hand')).toEqual(['b', 'b', 'a']);
    expect(game.cards('discard')).toEqual([]);
  });

  test('a zone that has enough is not recycled', () => {
    expect(
      tiny([draw(1)])
        .set({ deck: ['a'], discard: ['b'] })
        .play('go')
        .cards('discard'),
    ).toEqual(['b']);
  });

  test('piles count as empty only once they have held cards', () => {
    const take = {
      do: 'move',
      cards: { zones: ['market'], where: { is_design: { designs: ['a'] } } },
      to: 'hand',
    };
    const game = tiny([take, add('coins', { empty_piles: { zone: 'market' } })], {
      zones: { market: { scope: 'shared', piles: true } },
    });
    expect(game.set({ market: ['b', 'a', 'b', 'a'] }).cards('market')).toEqual(['a', 'a', 'b', 'b']);
    expect(game.play('go').value('coins')).toBe(1);
  });

  test('a refill that falls short is an event', () => {
    const game = tiny([{ do: 'move', cards: { zones: ['market'], count: 1 }, to: 'hand' }], {
      zones: {
        market: { scope: 'shared', refill: { from: 'stock', target: 2 } },
        stock: { scope: 'shared' },
      },
      cards: { a: { zone: 'stock', copies: 3 } },
      triggers: { dry: { on: { event: 'refill_failed' }, effects: raw(add('coins', 1)) } },
    });
    expect([game.play('go').cards('market').length, game.value('coins')]).toEqual([2, 0]);
    expect([game.play('go').cards('market').length, game.value('coins')]).toEqual([1, 1]);
  });
});

describe('results and loops', () => {
  test('later steps read what earlier ones named', () => {
    const cost = (of) => ({ attribute: { name: 'cost', ...(of && { of }) } });
    const game = tiny(
      [
        { do: 'choose', what: 'cards', cards: { zones: ['hand'] }, as: 'old' },
        {
          do: 'choose',
          what: 'cards',
          cards: { zones: ['market'], where: { '<=': [cost(), { '+': [cost('$old'), 1] }] } },
        },
      ],
      {
        cards: {
          a: { attributes: { cost: 1 } },
          b: { attributes: { cost: 2 } },
          c: { attributes: { cost: 3 } },
        },
      },
    );
    game
      .set({ hand: ['a', 'c'], market: ['a', 'b', 'c'] })
      .play('go')
      .pick('a');
    expect(game.offered()).toEqual(['a', 'b']);
  });

  test('for_each goes round from the actor, and repeat tests before each pass', () => {
    const seat = { '+': [{ player_fact: { fact: 'seat' } }, 1] };
    const steps = [
      { do: 'for_each', players: 'all', steps: [note(seat)] },
      { do: 'repeat', until: { '>=': [value('coins'), 3] }, steps: [add('coins', 2)] },
    ];
    const game = tiny(steps, { players: { min: 3, max: 3, default: 3 } })
      .play('done')
      .play('go');
    expect([game.value('trail'), game.value('coins:1')]).toEqual([231, 4]);
  });

  test('trackers are floored and bounded, and report the real change', () => {
    const steps = [
      add('life', { '/': [-15, 2] }, { as: 'lost' }),
      add('coins', { var: 'results.lost' }),
      add('trail', { '/': [7, 2] }),
    ];
    const game = tiny(steps, { trackers: { life: { start: 5, min: 0 } } }).play('go');
    expect([game.value('life'), game.value('coins'), game.value('trail')]).toEqual([0, -5, 3]);
  });
});

describe('marks', () => {
  test('they end at their expiry, or when the card leaves play', () => {
    const marks = [
      { do: 'mark', cards: inPlay, add_tags: ['lit'], until: 'turn' },
      { do: 'mark', cards: inPlay, exhausted: true },
    ];
    const game = tiny(marks, { verbs: { drop: verb([{ do: 'move', cards: inPlay, to: 'discard' }]) } });
    expect(
      game
        .set({ play: ['a'] })
        .play('go')
        .card('play', 'a').tags,
    ).toEqual(['exhausted', 'lit']);
    expect(game.play('done').card('play', 'a').tags).toEqual(['exhausted']);
    expect(game.play('done').play('drop').card('discard', 'a').tags).toBeUndefined();
  });

  test('a copy acts as its model', () => {
    const copy = [
      {
        do: 'for_each',
        cards: { zones: ['market'] },
        steps: [{ do: 'mark', cards: inPlay, copy_of: '$each' }],
      },
      { do: 'run', cards: inPlay },
    ];
    const game = tiny(copy, { cards: { b: { abilities: [{ effects: raw(add('coins', 7)) }] } } });
    expect(
      game
        .set({ play: ['a'], market: ['b'] })
        .play('go')
        .value('coins'),
    ).toBe(7);
  });
});

describe('lasting effects', () => {
  test('rules, then cards, then installed triggers, and all before the played ability', () => {
    const on = { event: 'play' };
    const installs = [3, 4].map((digit) => ({
      do: 'watch',
      kind: 'trigger',
      on,
      uses: 1,
      steps: [note(digit)],
    }));
    const game = tiny(installs, {
      triggers: { first: { on, effects: raw(note(1)) } },
      cards: {
        a: { abilities: [{ effects: raw(note(5)) }] },
        b: { abilities: [{ kind: 'triggered', on, effects: raw(note(2)) }] },
      },
    });
    expect(
      game
        .set({ hand: ['a', 'a'], play: ['b'] })
        .play('go')
        .play('play', 'a')
        .value('trail'),
    ).toBe(12345);
    expect(game.play('play', 'a').value('trail')).toBe(12345125);
  });

  test('a redirect is used up, and a modifier never turns a loss into a gain', () => {
    const game = tiny([
      { do: 'watch', kind: 'redirect', on: { to: ['hand'] }, to: 'play', uses: 1 },
      { do: 'watch', kind: 'modifier', tracker: 'coins', direction: 'loss', add: 5 },
      draw(2),
      add('coins', -2),
      add('coins', 1),
    ]);
    game.set({ deck: ['a', 'b'] }).play('go');
    expect([game.cards('play'), game.cards('hand'), game.value('coins')]).toEqual([['a'], ['b'], 1]);
  });

  test('a bar lasts until its installer’s next turn', () => {
    const hit = verb([], { kind: 'player', players: 'opponents', aimed: 'attack' });
    const game = tiny([{ do: 'watch', kind: 'bar', player: true, until: 'next_turn' }], { verbs: { hit } });
    expect(game.play('go').play('done').offered('hit')).toEqual([]);
    expect(game.play('done').play('done').offered('hit')).toEqual([0]);
  });
});

test.each([
  [false, 1],
  [true, 5],
])('a card’s tracker with kept: %s is %i after the card moves', (kept, left) => {
  const steps = [
    { do: 'create', design: 'a', to: 'hand', as: 'made' },
    add('charge', 4, { cards: '$made' }),
    { do: 'move', cards: '$made', to: 'discard' },
    add('coins', { tracker: { id: 'charge', of: '$made' } }),
  ];
  const game = tiny(steps, { trackers: { charge: { scope: 'card', start: 1, kept } } }).play('go');
  expect(game.state.trackers.coins[0]).toBe(left);
});
