import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine/chance';
import { createNarrator } from '../../src/engine/narrator';
import { compileGame } from '../../src/game/compile';
import { fitBand, SPACING } from '../../src/ui/table/band-fit';
import { logLines } from '../../src/ui/table/log-lines';
import { Recording } from '../../src/ui/table/recording';
import { sceneOf } from '../../src/ui/table/scene';
import { usesOf } from '../../src/ui/table/uses';
import { whyUnavailable } from '../../src/lab/reasons';
import { draftOf, SHIPPED } from '../support/games';
import { everyOffer } from './offers';

function sit(draft, seed = 1) {
  const compiled = compileGame(draft);
  expect(compiled.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const seats = Array(compiled.definition.players.default).fill(null);
  const recording = new Recording({ replay: { setup: {}, seed, seats, actions: [] } }, { draft, compiled });
  const { game, seating, timeline } = recording;
  const look = (viewer = undefined) => {
    const state = timeline.stateAt();
    viewer ??= state.currentPlayer;
    const seen = recording.observe(state, viewer);
    const scene = sceneOf(game, seen, viewer === state.currentPlayer ? state : null, viewer);
    const uses = (zone, design) => {
      const cards = scene.places.flatMap((place) => (place.zone.id === zone ? place.cards : []));
      return usesOf(
        game,
        seating,
        state,
        cards.find(({ card }) => card.design === design),
      );
    };
    const why = (verb) => whyUnavailable(game, state, game.verb(verb))?.text;
    return { state, seen, scene, uses, why };
  };
  return { game, seating, timeline, look };
}

test.each(SHIPPED)(
  '%s: the scene offers the legal actions and no others, and gives reasons for the rest',
  (name) => {
    const { game, seating, timeline, look } = sit(draftOf(name));
    const random = new Random(7);
    for (let move = 0; move < 25 && !timeline.isOver; move++) {
      const { state, scene } = look();
      const spots = scene.places.flatMap(({ look, spots, cards }) =>
        look === 'stack' && !state.pending ? cards : spots,
      );
      const offered = [...scene.buttons, ...[...spots, ...scene.tray].flatMap(({ actions }) => actions)];
      expect(new Set(offered)).toEqual(new Set(state.legalActions));
      const mute = spots
        .flatMap((spot) => usesOf(game, seating, state, spot))
        .filter((use) => !use.action && !use.reason);
      expect(mute).toEqual([]);
      for (const verb of game.verbs.filter(({ offer }) => offer.kind === 'none')) {
        const isLegal = [...state.legalActions, ...state.concessions].some(({ type }) => type === verb.id);
        expect(whyUnavailable(game, state, verb) === null).toBe(isLegal);
      }
      timeline.push(state.legalActions[(random.nextSeed() >>> 0) % state.legalActions.length]);
    }
  },
);

describe('reasons', () => {
  test('a price and a condition name what is needed and what is held', () => {
    const { uses, why } = sit(everyOffer()).look();
    expect(uses('market', 'ship')).toMatchObject([{ label: 'Buy', reason: 'Needs 5 Coins, you have 3' }]);
    expect(why('splurge')).toBe('Only if you have more than 7 Coins (now 3)');
  });

  test('a phase, a kind of card and an earlier verb', () => {
    const { timeline, look } = sit(draftOf('dominion'));
    expect(look().uses('hand', 'estate')[0].reason).toBe('Only for an Action card');
    timeline.push({ type: 'end_phase' });
    timeline.push({ edit: 'card', design: 'smithy', to: { zone: 'hand', owner: 0 } });
    expect(look().uses('hand', 'smithy')).toMatchObject([{ reason: 'Only in the Action phase' }]);
    timeline.push({ edit: 'tracker', tracker: 'buys', value: 2, player: 0 });
    timeline.push({ type: 'buy', card: 'copper', zone: 'supply' });
    expect(look().why('play_treasures')).toBe('Only if you have not bought a card this turn');
  });
});

test('each of two cards that are alike can be clicked, though the engine offers one', () => {
  const { state, scene } = sit(everyOffer()).look();
  const hand = scene.places.find(({ key }) => key === 'hand/0');
  expect(state.legalActions.filter(({ type }) => type === 'lay')).toHaveLength(1);
  expect(hand.spots.map(({ actions }) => actions.length)).toEqual([1, 1]);
});

test('the log names a card that an opponent plays onto a pile, and not one that they draw', () => {
  const { game, timeline, look } = sit(draftOf('crazy-eights'));
  const played = () => timeline.stateAt().legalActions.find(({ card }) => card);
  const draw = { type: 'draw' };
  while (!played() || timeline.stateAt().currentPlayer !== 0 || timeline.moves.length < 2)
    timeline.push(draw);
  const action = played();
  timeline.push(action);
  const lines = logLines(look(1).seen.history, 0, createNarrator(game.definition, undefined, 1)).map(
    ({ text }) => text,
  );
  expect(lines).toContain(`Player 1: Play, ${game.label('cards', action.card)}`);
  expect(lines).toContain("a card goes from Stock to Player 1's Hand");
  expect(lines).toContain("7 cards go from Stock to Player 1's Hand");
});

test.each([[[5]], [[5, 1]], [[17]], [[3, 8]]])('zones of %j cards fit their band', (counts) => {
  const { width, height, rows } = fitBand({ width: 900, height: 250 }, counts);
  const columns = counts.reduce((sum, count) => sum + Math.ceil(count / rows), 0);
  expect(columns * width + (columns - 1) * SPACING.card).toBeLessThanOrEqual(900);
  expect(SPACING.label + rows * height + (rows - 1) * SPACING.card).toBeLessThanOrEqual(250);
  expect(width).toBeGreaterThanOrEqual(90);
});
