// The kernel's quick paths, each held against the plain way of getting the same answer.
import assert from 'node:assert/strict';
import { Random } from '../../src/engine/chance';
import { HistoryWriter } from '../../src/engine/contract/history';
import { ALL_SEEING, snapshot } from '../../src/engine/contract/snapshot';
import { createKernelArena } from '../../src/sim/kernel-arena';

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

/** With a recorder every card is moved on its own. Each player must see the same with one as without. */
export function checkBulkMoves(definition, setup, seed) {
  const arena = createKernelArena(definition, setup);
  const [match, recorded] = [arena.createPosition(), arena.createPosition()];
  const viewsOf = (position) =>
    JSON.stringify(
      [ALL_SEEING, ...arena.sides.keys()].map((viewer) => ({ ...snapshot(position, [], viewer), memory: 0 })),
    );
  let steps = 0;
  recorded.table.recorder = new HistoryWriter(recorded.table);
  recorded.start(seed);
  wander(match, seed, (_, action) => {
    if (steps++ % 20 === 0) assert.equal(viewsOf(match), viewsOf(recorded));
    recorded.apply(action);
  });
  assert.equal(viewsOf(match), viewsOf(recorded));
  return steps;
}
