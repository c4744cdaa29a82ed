import { describe, expect, test } from 'vitest';
import { scenario } from '../support/scenario';

function sinceTheVerb(game, viewer) {
  const { history } = game.engine.getObservation(game.state, viewer);
  return history.slice(history.findIndex(({ type }) => type === 'action'));
}

describe('a stack', () => {
  const wells = ['well', 'well', 'well', 'well'];
  const duel = (hand, theirs, more = {}) =>
    scenario('starters/responses').set(
      { hand, 'hand:1': theirs, play: wells, 'play:1': wells, ...more },
      'discard',
    );
  const life = (game) => [game.value('life'), game.value('life:1')];

  test('a card waits while it can be answered, and a cancelled one goes to its own player', () => {
    const game = duel(['blaze'], ['ward']).play('cast', 'blaze');
    expect([game.state.currentPlayer, game.offered()]).toEqual([1, ['ward', 'decline']]);
    expect(game.card('stack', 'blaze').controller).toBe(0);
    game.pick('ward');
    expect(life(game)).toEqual([12, 12]);
    expect([game.cards('stack'), game.cards('discard')[0], game.cards('discard:1')[0]]).toEqual([
      [],
      'blaze',
      'ward',
    ]);
  });

  test('an answer can be answered, and the last card resolves first', () => {
    const game = duel(['spark', 'ward'], ['ward']).play('cast', 'spark').pick('ward', 'ward');
    game.pick({ card: 'ward', position: 1 });
    expect(life(game)).toEqual([12, 10]);
  });

  test('a card that needs a target is not offered without one, and does nothing if it has gone', () => {
    expect(duel(['ward', 'banish'], []).offered('cast')).toEqual([]);
    const game = duel(['banish', 'banish'], ['spark'], { 'play:1': ['imp', 'well'] }).play('cast', 'banish');
    expect(game.card('stack', 'banish').target).toEqual({ card: game.card('play:1', 'imp').id });
    game
      .edit({ edit: 'card', cardId: game.card('play:1', 'imp').id, to: { zone: 'deck', owner: 1 } })
      .decline();
    expect(game.cards('deck:1')[0]).toBe('imp');
  });

  test('letting a card pass looks the same as having no answer', () => {
    const seen = (game) => sinceTheVerb(game, 0);
    const without = duel(['blaze'], ['well']).play('cast', 'blaze');
    expect(seen(duel(['blaze'], ['ward']).play('cast', 'blaze').decline())).toEqual(seen(without));
  });
});

describe('a claim', () => {
  const table = (hand) =>
    scenario('starters/bluffing', { players: 3 }).set({ hand, 'hand:1': ['guard', 'guard'] });
  const coins = (game) => [0, 1, 2].map((seat) => game.value(`coins:${seat}`));

  test('stands if nobody challenges, true or not', () => {
    expect(coins(table(['thief', 'thief']).play('trade').decline().decline())).toEqual([5, 2, 2]);
  });

  test('costs the first challenger if it is true, and nobody else is asked', () => {
    const game = table(['merchant', 'thief']).play('trade').pick('challenge', 'merchant');
    expect([coins(game), game.state.pending]).toEqual([[5, 0, 2], null]);
  });

  test('falls if it is false, and giving in does not tell whether it was', () => {
    const seen = (game) => sinceTheVerb(game, 1);
    const caught = table(['thief', 'thief']).play('trade').decline().pick('challenge');
    expect(coins(caught)).toEqual([0, 2, 2]);
    expect(seen(table(['merchant', 'thief']).play('trade').decline().pick('challenge').decline())).toEqual(
      seen(caught),
    );
  });

  test('can block an action, unless it is challenged in its turn', () => {
    const blocked = (hand) =>
      table(['thief', 'thief'])
        .set({ 'hand:1': hand })
        .play('steal', { player: 1 })
        .decline()
        .decline()
        .pick('guard');
    expect(coins(blocked(['guard', 'guard']).decline().decline())).toEqual([2, 2, 2]);
    expect(coins(blocked(['merchant', 'merchant']).set({ 'coins:1': 6 }).pick('challenge'))).toEqual([
      4, 2, 2,
    ]);
  });
});
