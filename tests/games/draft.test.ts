import { describe, expect, test } from 'vitest';
import { BOT_NAMES, createBot } from '../../src/bots/registry';
import { formatLog } from '../../src/engine/narrator';
import { seatToMove } from '../../src/sim/game-loop';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { effect } from '../support/authored';
import { draftOf } from '../support/games';
import { scenario } from '../support/scenario';

/** Scores after a first day on which each seat picks these cards, in order. */
function scoresOf(...stalls) {
  const picks = stalls.map((stall) => stall.split(' '));
  const players = picks.length;
  // Hands go left, so a seat's pick number n comes from the hand dealt n seats to its right.
  const handOf = (seat) => picks[0].map((_, n) => picks[(seat + n) % players][n]);
  const take = (design) => effect('gain_named', { design, from: 'deck', to: 'hand' });
  const dealFrom = (seat) =>
    seat === players
      ? []
      : [
          ...handOf(seat).map(take),
          effect('for_each_player', { players: 'left', effects: dealFrom(seat + 1) }),
        ];
  const game = scenario(
    { ...draftOf('draft'), round_setup: [], setup: dealFrom(0), endings: ONE_DAY },
    { players },
  );
  while (!game.result.done) game.pick(picks[game.state.currentPlayer][game.state.turn - 1]);
  return game.state.trackers.points;
}

const ONE_DAY = [{ id: 'evening', timing: 'round_end', when: true }];
const times = (count, card) => Array(count).fill(card).join(' ');

describe('scoring', () => {
  test.each([1, 3, 6, 10, 15, 15].map((points, index) => [index + 1, points]))(
    '%i berries score %i',
    (count, points) => {
      const beans = Array.from({ length: count }, (_, index) => `bean_${index + 1}`).join(' ');
      expect(scoresOf(times(count, 'blackberry'), beans)).toEqual([points, 3 * count]);
    },
  );

  test('bees multiply the flowers of their own colour', () => {
    const flowers = 'poppy prize_poppy red_bee red_bee cornflower yellow_bee';
    expect(scoresOf(flowers, times(6, 'blackberry'))[0]).toBe((2 + 3) * 3 + 2);
  });

  test.each([
    ['giant_pumpkin plump_pumpkin small_pumpkin', [8, 4, 0]],
    ['giant_pumpkin giant_pumpkin small_pumpkin', [6, 6, 0]],
    ['giant_pumpkin small_pumpkin small_pumpkin', [8, 2, 2]],
    ['small_pumpkin red_bee red_bee', [8, 0, 0]],
    ['giant_pumpkin small_pumpkin', [8, 2]],
  ])('pumpkins: %s score %j', (cards, points) => {
    expect(scoresOf(...cards.split(' '))).toEqual(points);
  });

  test('a bean counts only if it is taller than the last', () => {
    expect(scoresOf('bean_2 bean_5 bean_5 bean_3 bean_6', times(5, 'magpie'))).toEqual([9, 0]);
  });

  test('a magpie scores the berries of the better neighbour, and of nobody else', () => {
    const stalls = ['magpie magpie red_bee', 'blackberry red_bee red_bee', times(3, 'blackberry')];
    expect(scoresOf(...stalls, 'blackberry blackberry blue_bee')[0]).toBe(2 * 2);
  });
});

test('hands go left, then right, then left, and the fair closes after three days', () => {
  const game = scenario('draft', { players: 4 });
  const receivers = [];
  while (!game.result.done) {
    const { round } = game.state;
    const { id } = game.zone('hand').cards.at(-1);
    for (let picks = 0; picks < 4; picks++) {
      game.play(
        'choose',
        game.state.legalActions.find(({ cardId }) => cardId !== id),
      );
    }
    receivers.push(game.state.zones.find(({ cards }) => cards.some((card) => card.id === id)).owner);
    while (game.state.round === round && !game.result.done) game.pick(game.offered()[0]);
  }
  expect(receivers).toEqual([1, 3, 1]);
  expect(game.result.reason).toBe('fair_closes');
});

// After a few passes the later picker knows every card in the earlier one's hand: the hardest case.
describe.each([
  [2, 0],
  [2, 3],
  [3, 4],
  [5, 5],
])('a secret pick among %i players, after %i passes', (players, passes) => {
  const SEEDS = [1, 2, 3, 4];

  test('leaves the same observation, log and legal actions, whatever was picked', () => {
    for (const seed of SEEDS) {
      const game = scenario('draft', { players, seed });
      const { engine, definition } = game;
      while (game.state.turn <= passes) game.pick(game.offered()[0]);
      for (let earlier = 1; earlier < players; earlier++) {
        const picker = game.state.currentPlayer;
        const outcomes = game.state.legalActions.map((action) => engine.step(game.state, action).state);
        for (let viewer = 0; viewer < players; viewer++) {
          const views = outcomes.map((state) => {
            const seen = engine.getObservation(state, viewer);
            return JSON.stringify([seen, formatLog(definition, seen.history), engine.getLegalActions(seen)]);
          });
          expect(new Set(views).size).toBe(viewer === picker ? outcomes.length : 1);
        }
        game.state = outcomes[0];
      }
      game.pick(game.offered()[0]);
      expect(game.cards('stall:1', 0)).toEqual(game.cards('stall:1'));
    }
  });

  test.each(BOT_NAMES)('makes no difference to the %s bot’s reply', (name) => {
    const { definition, state } = scenario('draft', { players });
    const arena = createKernelArena(definition, state.setup);
    const [position, next] = [arena.createPosition(), arena.createPosition()];
    const bot = createBot(arena, name);
    const actionsOf = (from, list = []) => list.slice(0, from.listActions(list));
    for (const seed of name === 'expert' ? [1] : SEEDS) {
      position.start(seed);
      while (position.turn() <= passes) position.apply(actionsOf(position)[0]);
      const replies = actionsOf(position).map((pick) => {
        next.copyFrom(position);
        next.apply(pick);
        return bot.choose(seatToMove(next, seed));
      });
      expect(new Set(replies).size).toBe(1);
    }
  });
});
