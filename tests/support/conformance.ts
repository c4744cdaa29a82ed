import assert from 'node:assert/strict';
import { BOT_NAMES, createBot } from '../../src/bots/registry';
import { Random } from '../../src/engine/chance';
import { rulesOf } from '../../src/engine/play/rules';
import { createEngine } from '../../src/engine/contract';
import { matchOf } from '../../src/engine/contract/bridge';
import { resampleState } from '../../src/engine/tools';
import { Visibility } from '../../src/engine/formulas/visibility';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { seatToMove } from '../../src/sim/game-loop';

const json = JSON.stringify;
const FAULTS = /^(overflow|bad_value)$/;

const designsIn = ({ zones }) => zones.flatMap(({ cards }) => cards.map(({ design }) => design));

function checkCardsConserved(first, state) {
  const made = state.history.slice(first.history.length).filter(({ type }) => type === 'create');
  const expected = [...designsIn(first), ...made.map(({ card }) => card)];
  assert.equal(json(designsIn(state).sort()), json(expected.sort()), 'cards are conserved');
  const ids = new Set(state.zones.flatMap(({ cards }) => cards.map(({ id }) => id)));
  assert.equal(ids.size, expected.length, 'each card is in one place');
}

/** Judged from the file and the viewer's own history, without the engine's record of who knows what. */
function checkNothingUnearned(definition, observation, viewer) {
  assert.equal(observation.rngSeed, null, 'the seed is hidden');
  assert.equal(observation.memory, null, "the kernel's state is hidden");
  const met = new Set(observation.history.map(({ id }) => id));
  const shuffled = new Set(
    observation.history.filter(({ type }) => type === 'shuffle').map(({ zone, owner }) => `${zone}:${owner}`),
  );
  for (const { zone, owner, cards } of observation.zones) {
    const { visibility, piles } = definition.zones.find(({ id }) => id === zone);
    const isOpen = piles || visibility === 'all' || (visibility === 'owner' && owner === viewer);
    for (const { id, design } of cards) {
      assert.equal(id === null, design === null, 'a hidden card has no id');
      if (isOpen) assert.notEqual(design, null, `${zone} is open to player ${viewer}`);
      else if (id !== null && !met.has(id))
        assert.ok(!shuffled.has(`${zone}:${owner}`), `player ${viewer} sees into ${zone}`);
    }
  }
  for (const { id, scope, visibility } of definition.trackers) {
    if (scope === 'card' || visibility === 'all') continue;
    [observation.trackers[id]].flat().forEach((value, owner) => {
      assert.equal(
        value !== null,
        visibility === 'owner' && scope === 'player' && owner === viewer,
        `who sees ${id}`,
      );
    });
  }
}

class Suite {
  /** How many times a resampled state differed in more than its seed. */
  redeals = 0;
  expertMoves = 0;

  constructor(definition, setup, bots) {
    this.definition = definition;
    this.setup = setup;
    this.engine = createEngine(definition);
    this.arena = createKernelArena(definition, setup);
    const { program } = rulesOf(definition, setup);
    const visibility = new Visibility(program);
    this.hasHiddenModifiers = [...program.survey.modifiedAttributes].some(
      (name) => !visibility.seesAttribute(name),
    );
    this.bots = bots.map((name) => [name, createBot(this.arena, name)]);
  }

  /** A known card shows its numbers as they stand, even where something hidden changes them. */
  comparable(observation) {
    return json({ ...observation, history: null }, (key, value) =>
      key === 'attributes' && this.hasHiddenModifiers ? undefined : value,
    );
  }

  checkHidden(state, seed) {
    const { definition, engine } = this;
    for (let viewer = 0; viewer < state.setup.players; viewer++) {
      const observation = engine.getObservation(state, viewer);
      checkNothingUnearned(definition, observation, viewer);
      const other = resampleState(definition, state, viewer, seed + viewer);
      if (json(other.zones) !== json(state.zones)) this.redeals++;
      assert.equal(
        this.comparable(engine.getObservation(other, viewer)),
        this.comparable(observation),
        `hidden things show in player ${viewer}'s observation`,
      );
    }
  }

  checkBotsCannotPeek(state, seed) {
    const states = [state, resampleState(this.definition, state, state.currentPlayer, seed)];
    for (const [name, bot] of this.bots) {
      // Expert thinks for a good part of a second, so one position has to do.
      if (name === 'expert' && this.expertMoves++ > 0) continue;
      const [move, otherMove] = states.map((each) => {
        const match = matchOf(this.definition, each, this.arena.createPosition());
        return json(match.describe(bot.choose(seatToMove(match, seed))));
      });
      assert.equal(move, otherMove, `${name}'s move depends on what it cannot see`);
      assert.ok(state.legalActions.map((action) => json(action)).includes(move), `${name}'s move is legal`);
    }
  }

  checkedStep(state, action) {
    const { engine } = this;
    const before = json(state);
    const next = engine.step(state, action).state;
    assert.ok(json(state) === before, 'step leaves its input alone');
    assert.ok(
      json(engine.step(JSON.parse(before), JSON.parse(json(action))).state) === json(next),
      'states survive JSON',
    );
    assert.ok(next.history.length > state.history.length, 'step adds to the history');
    assert.throws(() => engine.step(state, { ...action, type: 'no such verb' }), /not a legal action/);
    return next;
  }

  /** Checks get rarer as the game goes on, because each writes the whole history as JSON. */
  play(seed, closeness) {
    const { engine } = this;
    const random = new Random(seed);
    const first = engine.init(this.setup, seed);
    const actions = [];
    let state = first;
    while (!state.result.done) {
      const legal = engine.getLegalActions(state);
      assert.ok(legal.length > 0, 'a game that is not over has an action');
      assert.equal(new Set(legal.map((action) => json(action))).size, legal.length, 'actions are distinct');
      const action = legal[random.below(legal.length)];
      const isClose = random.float() * (actions.length + closeness) < closeness * (state.pending ? 2 : 1);
      if (isClose) {
        checkCardsConserved(first, state);
        this.checkHidden(state, random.below(1e6));
        if (legal.length > 1 && random.below(3) === 0) this.checkBotsCannotPeek(state, random.below(1e6));
      }
      state = isClose ? this.checkedStep(state, action) : engine.step(state, action).state;
      actions.push(action);
    }
    checkCardsConserved(first, state);
    this.checkHidden(state, seed);
    assert.doesNotMatch(state.result.reason, FAULTS, state.result.detail);
    assert.ok(engine.replayLog(state).length > 0);
    const again = actions.reduce(
      (replayed, action) => engine.step(replayed, action).state,
      engine.init(this.setup, seed),
    );
    assert.ok(json(again) === json(state), 'a replay is byte-identical');
    return state.result;
  }
}

/** Plays random games through the contract, and throws at the first broken invariant. */
export function checkConformance(definition, setup, { seeds = [1], closeness = 4, bots } = {}) {
  const suite = new Suite(
    definition,
    setup,
    bots ?? [...BOT_NAMES, ...definition.bots.strategies.map(({ id }) => id)],
  );
  const results = seeds.map((seed) => {
    try {
      return suite.play(seed, closeness);
    } catch (error) {
      throw new Error(`${definition.label}, ${json(setup)}, seed ${seed}: ${error.message.slice(0, 2000)}`, {
        cause: error,
      });
    }
  });
  return { results, redeals: suite.redeals };
}

/** Plays on the kernel alone, and counts the endings. `watch` sees each action before it is applied. */
export function playAtRandom(definition, setup, games, watch = null) {
  const match = createKernelArena(definition, setup).createPosition();
  const actions = [];
  const endings = {};
  for (let seed = 1; seed <= games; seed++) {
    const random = new Random(seed);
    match.start(seed);
    while (!match.isOver()) {
      const count = match.listActions(actions);
      const action = actions[random.below(count)];
      watch?.(match, action, count);
      match.apply(action);
    }
    const { reason, detail } = match.outcome();
    assert.doesNotMatch(reason, FAULTS, `${definition.label}, seed ${seed}: ${detail}`);
    endings[reason] = (endings[reason] ?? 0) + 1;
    watch?.(match, null, 0);
  }
  return endings;
}
