// The kernel's quick paths, each held against the plain way of getting the same answer.
import assert from 'node:assert/strict';
import { createBot } from '../../src/bots/registry';
import { Random } from '../../src/engine/chance';
import { HistoryWriter } from '../../src/engine/contract/history';
import { ALL_SEEING, snapshot } from '../../src/engine/contract/snapshot';
import { CARDS_END, HEADER_SIZE } from '../../src/engine/state/fields';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { GameLoop } from '../../src/sim/game-loop';

const PROGRESS = 0.3;
const MOST_ACTIONS = 400;

function assertClose(quick, plain, what) {
  assert.ok(Math.abs(quick - plain) < 1e-9, `${what}: ${quick}, but in truth ${plain}`);
}

/** Plays random actions, and calls `visit` with the legal ones before each. */
function wander(match, seed, visit) {
  const random = new Random(seed);
  match.start(seed);
  for (let left = MOST_ACTIONS; left > 0 && !match.isOver(); left--) {
    const legal = [];
    legal.length = match.listActions(legal);
    const action = legal[random.below(legal.length)];
    visit(legal, action);
    match.apply(action);
  }
}

/** Checks every estimate and forecast on the way through a game, and returns how many forecasts there were. */
export function checkScores(definition, setup, seed) {
  const arena = createKernelArena(definition, setup);
  const [match, trial] = [arena.createPosition(), arena.createPosition()];
  const scoresIn = (position) => arena.sides.map((_, seat) => position.score(seat, PROGRESS));
  const checkEstimates = (position) =>
    scoresIn(position).forEach((score, seat) =>
      assertClose(position.estimate(seat, PROGRESS), score, 'estimate'),
    );
  let forecasts = 0;
  wander(match, seed, (legal) => {
    checkEstimates(match);
    const before = scoresIn(match);
    const gains = match.canForecast() ? legal.map((action) => match.forecast(action, PROGRESS)) : [];
    gains.forEach((gain, index) => {
      trial.copyFrom(match);
      trial.apply(legal[index]);
      checkEstimates(trial);
      if (Number.isNaN(gain)) return;
      forecasts++;
      assert.ok(!trial.isOver() && !trial.isChoosing() && trial.turn() === match.turn(), 'the turn goes on');
      scoresIn(trial).forEach((score, seat) =>
        assertClose(before[seat] + (seat === match.decider() ? gain : 0), score, 'forecast'),
      );
    });
    trial.copyFrom(match);
    trial.resample(match.decider(), seed);
    checkEstimates(trial);
  });
  return forecasts;
}

/** The same game with every quick path off. */
export const withoutQuickPaths = (definition) => ({ ...definition, quick_paths: false });

const arenasOf = (definition, setup) =>
  [definition, withoutQuickPaths(definition)].map((either) => createKernelArena(either, setup));

/** The trackers, counts and cards, with who knows which. What a place remembers for the quick paths may differ. */
function assertSameTable(quick, plain) {
  const { layout, memory } = quick.table;
  for (const [start, end] of [
    [HEADER_SIZE, layout.countsEnd],
    [layout.cardsStart, memory[CARDS_END]],
  ]) {
    for (let word = start; word < end; word++)
      if (memory[word] !== plain.table.memory[word])
        assert.fail(`word ${word} differs in turn ${quick.turn()}`);
  }
}

/**
 * Plays one random game three ways: with the quick paths, without them, and with them but recorded, as the
 * contract does. All must offer the same actions and show each player the same. Returns how many were taken.
 */
export function checkRandomPlay(definition, setup, seed) {
  const [quick, general] = arenasOf(definition, setup);
  const [match, recorded, plain] = [quick, quick, general].map((arena) => arena.createPosition());
  const viewsOf = (position) =>
    JSON.stringify(
      [ALL_SEEING, ...quick.sides.keys()].map((viewer) => ({ ...snapshot(position, [], viewer), memory: 0 })),
    );
  const histories = [recorded, plain].map((position) => {
    const writer = (position.table.recorder = new HistoryWriter(position.table));
    position.start(seed);
    return writer.events;
  });
  let steps = 0;
  wander(match, seed, (legal, action) => {
    for (const other of [recorded, plain]) {
      const offered = [];
      offered.length = other.listActions(offered);
      assert.deepEqual(offered, legal, `the actions after ${steps}`);
      assertSameTable(match, other);
    }
    if (steps++ % 40 === 0) assert.equal(viewsOf(match), viewsOf(plain));
    recorded.apply(action);
    plain.apply(action);
  });
  assert.equal(viewsOf(match), viewsOf(plain));
  assert.equal(viewsOf(match), viewsOf(recorded));
  assert.equal(JSON.stringify(histories[0]), JSON.stringify(histories[1]));
  return steps;
}

/** A bot, which also uses the quick scores and forecasts, must play the same game with them as without. */
export function checkBotPlay(definition, setup, seed, bot = 'baseline', turns = 30) {
  const short = {
    ...definition,
    limits: { ...definition.limits, turns: Math.min(turns, definition.limits.turns) },
  };
  const [quick, plain] = arenasOf(short, setup).map((arena) => {
    const table = new GameLoop(arena);
    const actions = [];
    table.start(seed);
    table.finish(Array(arena.players).fill(createBot(arena, bot)), (_, action) => actions.push(action));
    return { actions, outcome: table.position.outcome() };
  });
  assert.deepEqual(quick, plain);
  return quick.actions.length;
}
