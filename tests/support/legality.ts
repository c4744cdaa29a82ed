import assert from 'node:assert/strict';
import { createBot, nameOfBot } from '../../src/bots/registry';
import { Random } from '../../src/engine/chance';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { seatToMove } from '../../src/sim/game-loop';

function offersOf(match) {
  const actions = [];
  actions.length = match.listActions(actions);
  return [...actions, ...match.listConcessions()].map((action) => [action, match.describe(action)]);
}

/** A trained bot that has learned nothing still looks ahead as one that has. */
const UNTRAINED = { id: 'untrained', rules: [], trained: { weights: {}, score: {} } };
const QUICK_BOTS = ['random', 'random', 'baseline', 'baseline', 'strong', UNTRAINED];
/** Expert is slow to set up, so it joins one game in this many. */
const GAMES_PER_EXPERT = 25;
const DECISIONS = 40;

/**
 * Plays the start of a game, with the bots taking turns at random. At each decision, whatever the engine
 * has proved, resampling must keep the legal actions and the bot's move must be among them.
 * Returns the number of decisions, and of those at which the engine had no such proof.
 */
export function checkLegality(definition, seed) {
  const arena = createKernelArena(definition);
  const strategies = definition.bots.strategies.map(({ id }) => id);
  const specs = [...QUICK_BOTS, ...strategies, ...(seed % GAMES_PER_EXPERT === 0 ? ['expert:6'] : [])];
  const bots = specs.map((spec) => [nameOfBot(spec), createBot(arena, spec)]);
  const [match, imagined] = [arena.createPosition(), arena.createPosition()];
  const random = new Random(seed);
  const counts = { decisions: 0, unproved: 0 };
  for (match.start(seed); !match.isOver() && counts.decisions < DECISIONS; counts.decisions++) {
    const where = `${definition.label}, seed ${seed}, decision ${counts.decisions}`;
    const offers = offersOf(match);
    if (offers[0][1].type === 'halt') break;
    const seat = seatToMove(match, random.nextSeed());
    seat.imagine(imagined);
    assert.equal(
      JSON.stringify(offersOf(imagined)),
      JSON.stringify(offers),
      `${where}: resampling changes the legal actions`,
    );
    if (!match.rules.offerSight.holdsAt(match.table)) counts.unproved++;
    const [name, bot] = bots[random.below(bots.length)];
    const move = bot.choose(seat);
    assert.ok(
      offers.some(([action]) => action === move),
      `${where}: ${name}'s move is illegal`,
    );
    match.apply(move);
  }
  return counts;
}
