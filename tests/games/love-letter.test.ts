import { describe, expect, test } from 'vitest';
import { resampleState } from '../../src/engine/tools';
import { scenario } from '../support/scenario';

/** Seat 0 is to play. Cards that are not named go face up, where no rule reads them. */
function table(hands, rest = {}) {
  const held = Object.fromEntries(hands.map((hand, seat) => [`hand:${seat}`, hand.split(' ')]));
  const arrangement = { ...held, deck: ['guard', 'guard', 'guard'], aside: [], ...rest };
  // Players remember the cards of the real deal, so take a deal in which nobody has seen another's.
  for (let seed = 0; ; seed++) {
    const game = scenario('love-letter', { players: hands.length, seed }).set(arrangement, 'face_up');
    const peeks = (viewer) =>
      hands.some((_, seat) => seat !== viewer && game.cards(`hand:${seat}`, viewer).some(Boolean));
    if (!hands.some((_, viewer) => peeks(viewer))) return game;
  }
}

const tokens = (game) => game.state.trackers.tokens;
const out = (game) => game.state.eliminated;

describe('setup', () => {
  test.each([
    [2, 10, 3],
    [3, 12, 0],
    [4, 11, 0],
  ])('%i players leave a deck of %i, with %i face up and one unseen', (players, deck, faceUp) => {
    const game = scenario('love-letter', { players });
    expect(game.cards('hand')).toHaveLength(2);
    expect(game.cards('deck')).toHaveLength(deck - 1);
    expect(game.cards('face_up', 1).filter(Boolean)).toHaveLength(faceUp);
    expect(game.cards('aside', 0)).toEqual([null]);
    expect(game.cards('hand:1', 0)).toEqual([null]);
  });

  test('the sixteen cards have their values and copies', () => {
    const { cards } = scenario('love-letter').definition;
    const figures = cards.map(({ id, attributes, copies }) => `${attributes.value} ${id} ${copies}`);
    expect(figures.sort().join(', ')).toBe(
      '1 guard 5, 2 priest 2, 3 baron 2, 4 handmaid 2, 5 prince 2, 6 king 1, 7 countess 1, 8 princess 1',
    );
  });
});

describe('cards', () => {
  test('a Guard names 2 to 8, and a match is shown and discarded without effect', () => {
    const game = table(['guard baron', 'handmaid', 'king']).play('play', 'guard');
    expect(game.offered()).toEqual([1, 2]);
    expect(game.pick({ player: 1 }).offered()).toEqual([2, 3, 4, 5, 6, 7, 8]);
    game.pick(4);
    expect(out(game)).toEqual([1]);
    expect(game.cards('discard:1', 2)).toEqual(['handmaid']);
    expect(game.state.turnPlayer).toBe(2);
  });

  test('a wrong guess tells nothing', () => {
    const game = table(['guard baron', 'handmaid', 'king']).play('play', 'guard').pick({ player: 2 }, 4);
    expect(out(game)).toEqual([]);
    expect(game.cards('hand:2', 0)).toEqual([null]);
  });

  test('a Priest shows the card to its player alone, who keeps that knowledge in every guess', () => {
    const game = table(['priest baron', 'handmaid', 'king']).play('play', 'priest').pick({ player: 2 });
    expect(game.cards('hand:2', 0)).toEqual(['king']);
    expect(game.cards('hand:2', 1)).toEqual([null]);
    for (let seed = 0; seed < 20; seed++) {
      const guess = resampleState(game.definition, game.state, 0, seed);
      expect(game.zone('hand:2', guess).cards[0].design).toBe('king');
    }
  });

  test.each([
    ['king', 'handmaid', [2]],
    ['priest', 'handmaid', [0]],
    ['guard', 'priest', [0]],
    ['handmaid', 'handmaid', []],
  ])('a Baron compares the card kept: %s against %s puts out %j', (kept, theirs, losers) => {
    const game = table([`baron ${kept}`, 'prince', theirs])
      .play('play', 'baron')
      .pick({ player: 2 });
    expect(out(game)).toEqual(losers);
  });

  test('only the two players see a Baron’s comparison', () => {
    const game = table(['baron priest', 'prince', 'priest']).play('play', 'baron').pick({ player: 2 });
    expect([game.cards('hand:2', 0), game.cards('hand', 2)]).toEqual([['priest'], ['priest']]);
    expect([game.cards('hand:2', 1), game.cards('hand', 1)]).toEqual([[null], [null]]);
  });

  test('a Handmaid protects through every other turn, until her player’s next', () => {
    const deck = ['guard', 'guard', 'guard', 'guard', 'guard'];
    const game = table(['handmaid priest', 'priest', 'king', 'baron'], { deck }).play('play', 'handmaid');
    for (const targets of [
      [2, 3],
      [1, 3],
      [1, 2],
    ]) {
      expect(game.play('play', 'guard').offered().sort()).toEqual(targets);
      game.pick({ player: targets[0] }, 8);
    }
    game.play('play', 'guard').pick({ player: 1 }, 8);
    expect(game.play('play', 'guard').offered()).toContain(0);
  });

  test.each(['guard', 'priest', 'baron', 'king'])('with every foe protected, a %s does nothing', (card) => {
    const game = table(['handmaid princess', card], { deck: ['priest', 'guard', 'guard'] });
    game.play('play', 'handmaid').play('play', card);
    expect([game.state.pending, game.state.turnPlayer, out(game)]).toEqual([null, 0, []]);
    expect(game.cards('hand:1')).toEqual(['priest']);
    expect(game.cards('hand', 1)).toEqual([null, null]);
  });

  test('a Prince may pick anyone still in; the card is discarded unused, and replaced', () => {
    const game = table(['prince baron', 'priest', 'king']).play('play', 'prince');
    expect(game.offered()).toEqual([0, 1, 2]);
    game.pick({ player: 2 });
    expect([game.cards('discard:2'), game.cards('hand:2')]).toEqual([['king'], ['guard']]);
    expect(game.cards('hand')).toEqual(['baron']);
  });

  test('with every foe protected, a Prince hits its own player', () => {
    const game = table(['handmaid king', 'prince'], { deck: ['baron', 'priest', 'guard', 'guard'] });
    game.play('play', 'handmaid').play('play', 'prince');
    expect([game.cards('discard:1'), game.cards('hand:1')]).toEqual([['baron', 'prince'], ['priest']]);
  });

  test('with the deck empty, a Prince’s target takes the card set aside', () => {
    const game = table(['prince king', 'guard'], { deck: [], aside: ['princess'] });
    expect(tokens(game.play('play', 'prince').pick({ player: 1 }))).toEqual([0, 1]);
  });

  test('a Prince on the Princess puts her holder out, with no new card', () => {
    const game = table(['prince baron', 'priest', 'princess']).play('play', 'prince').pick({ player: 2 });
    expect([out(game), game.cards('hand:2')]).toEqual([[2], []]);
    expect(game.cards('deck')).toHaveLength(2);
  });

  test('a King swaps cards, and passing the Princess puts nobody out', () => {
    const game = table(['king princess', 'priest', 'baron']).play('play', 'king').pick({ player: 2 });
    expect([game.cards('hand', 2), game.cards('hand:2', 0)]).toEqual([['baron'], ['princess']]);
    expect([out(game), game.cards('hand:2', 1)]).toEqual([[], [null]]);
  });

  test.each([
    ['king', ['countess']],
    ['prince', ['countess']],
    ['baron', ['baron', 'countess']],
    ['princess', ['countess', 'princess']],
  ])('the Countess beside a %s allows %j', (other, legal) => {
    expect(
      table([`countess ${other}`, 'guard'])
        .offered('play')
        .sort(),
    ).toEqual(legal);
  });

  test('playing the Princess puts you out, and you are then neither a target nor given a turn', () => {
    const game = table(['princess baron', 'priest', 'king', 'prince']).play('play', 'princess');
    expect([out(game), game.cards('discard')]).toEqual([[0], ['baron', 'princess']]);
    expect(game.play('play', 'priest').offered()).toEqual([2, 3]);
    game.pick({ player: 2 }).play('play', 'guard').pick({ player: 1 }, 8);
    game
      .set({ deck: ['handmaid', 'handmaid'] })
      .play('play', 'guard')
      .pick({ player: 1 }, 8);
    expect(game.state.turnPlayer).toBe(1);
  });
});

describe('rounds', () => {
  test('the last player in takes a token, and starts a fresh round', () => {
    const game = table(['baron guard', 'king']).play('play', 'baron');
    expect([tokens(game), game.state.round, game.state.turnPlayer, out(game)]).toEqual([[0, 1], 2, 1, []]);
    expect(['deck', 'discard', 'discard:1'].map((zone) => game.cards(zone).length)).toEqual([9, 0, 0]);
  });

  test('the last card drawn is still played, and then the highest card wins', () => {
    const game = table(['countess princess', 'handmaid'], { deck: ['king'] }).play('play', 'countess');
    expect([game.state.round, game.state.turnPlayer]).toEqual([1, 1]);
    game.play('play', 'king');
    expect([tokens(game), game.state.turnPlayer]).toEqual([[0, 1], 1]);
  });

  test('a Handmaid does not outlast the round', () => {
    const game = table(['handmaid guard', 'king'], { deck: [] }).play('play', 'handmaid');
    game.set({ 'hand:1': ['guard', 'priest'], hand: ['baron'] }, 'deck').play('play', 'guard');
    expect(tokens(game.pick(3))).toEqual([0, 2]);
  });

  test.each([
    [['baron'], [1, 0]],
    [['prince'], [0, 1]],
    [
      ['baron', 'guard'],
      [1, 1],
    ],
  ])('on equal cards, discards worth 4 against %j give %j', (discards, expected) => {
    const game = table(['handmaid priest', 'priest'], { deck: [], 'discard:1': discards });
    expect(tokens(game.play('play', 'handmaid'))).toEqual(expected);
  });

  test.each([
    [2, 7],
    [3, 5],
    [4, 4],
  ])('%i players play to %i tokens', (players, target) => {
    const hands = ['handmaid princess', 'guard', 'guard', 'guard'].slice(0, players);
    const after = (held) => table(hands, { deck: [], tokens: held }).play('play', 'handmaid').result;
    expect(after(target - 2).done).toBe(false);
    expect(after(target - 1)).toMatchObject({ done: true, winners: [0], reason: 'tokens' });
  });
});
