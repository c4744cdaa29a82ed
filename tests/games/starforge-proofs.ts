/* Plays two versions of Starforge side by side. Each proof throws at the first difference. */
import { Random } from '../../src/engine/chance';
import { designIdOf, whereIs } from '../../src/engine/play/describe';
import { BELOW, TOP } from '../../src/engine/state/fields';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { engine } from './starforge-engine';

const TRACKERS = ['life', 'coins', 'combat'];
/** Elsewhere, no rule of Starforge reads the order. */
const ORDERED_ZONES = ['deck', 'market_deck', 'play'];

function same(what, actual, expected) {
  if (actual !== expected) throw new Error(`${what} differ: ${actual} against ${expected}`);
}

function legalActions(match) {
  const actions = [];
  return actions.slice(0, match.listActions(actions));
}

/** At random, but mostly playing out the hand first, so that costly cards are bought too. */
function choose(described, random) {
  const indices = described.map((_, index) => index);
  const plays = indices.filter((index) => described[index].type === 'play');
  const others = indices.filter((index) => described[index].type !== 'end_phase');
  const roll = random.float();
  const among = roll < 0.8 && plays.length > 0 ? plays : roll < 0.97 && others.length > 0 ? others : indices;
  return among[random.below(among.length)];
}

function cardsAt(table, place) {
  const ids = [];
  for (let card = table.memory[place + TOP]; card !== 0; card = table.memory[card + BELOW]) {
    ids.push(designIdOf(table, card));
  }
  return ids;
}

const trackersOf = ({ table: { memory, program } }) =>
  [0, 1].map((seat) => TRACKERS.map((id) => memory[program.counter(id).wordOf(seat, 0)])).join();

const zonesOf = ({ table }) => table.layout.places.map((place) => cardsAt(table, place).join()).join('|');

/** Runs `playGame` for each seed, and returns every `verb`, `verb card` and `ability card` that was played. */
function eachSeed(seeds, playGame) {
  const played = new Set();
  const note = ({ type, ability, card }) => played.add(type).add(`${ability ?? type} ${card}`);
  for (let seed = 1; seed <= seeds; seed++) {
    try {
      playGame(seed, new Random(seed), note);
    } catch (error) {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    }
  }
  return played;
}

export function compareDefinitions(first, second, seeds) {
  const [a, b] = [first, second].map((definition) => createKernelArena(definition).createPosition());
  return eachSeed(seeds, (seed, random, note) => {
    a.start(seed);
    b.start(seed);
    while (!a.isOver()) {
      const actions = legalActions(a);
      same('Actions', legalActions(b).join(), actions.join());
      const described = actions.map((action) => a.describe(action));
      const index = choose(described, random);
      same('Moves', JSON.stringify(b.describe(actions[index])), JSON.stringify(described[index]));
      note(described[index]);
      a.apply(actions[index]);
      b.apply(actions[index]);
      same('Trackers', trackersOf(b), trackersOf(a));
      if (described[index].type === 'end_phase') same('Zones', zonesOf(b), zonesOf(a));
    }
    same('Outcomes', JSON.stringify(b.outcome()), JSON.stringify(a.outcome()));
  });
}

const keyOf = ({ type, card, zone, owner, ability, option, player }) =>
  `${type} ${card ?? option ?? player} ${zone} ${owner} ${ability}`;
const offerOf = (actions) => [...new Set(actions.map(keyOf))].sort().join();

function compareZones({ table }, state) {
  for (const place of table.layout.places) {
    const { zone, owner } = whereIs(table, place);
    const held = (owner === undefined ? state : state.players[owner])[zone].map((card) => card.id ?? card);
    const listed = (ids) => (ORDERED_ZONES.includes(zone) ? ids : ids.sort()).join();
    same(`Cards in ${zone}`, listed(held), listed(cardsAt(table, place)));
  }
}

/** Makes the match write each shuffle's outcome to the list that `shuffles()` gives. */
function recordShuffles({ table }, shuffles) {
  const ignore = () => {};
  const events = ['began', 'moved', 'created', 'revealed', 'adjusted', 'marked', 'eliminated'];
  table.recorder = {
    ...Object.fromEntries(events.map((event) => [event, ignore])),
    shuffled: (place) => shuffles().push(cardsAt(table, place)),
  };
}

/** The kernel moves first, and the hand-written engine is given its shuffles. */
export function compareWithHandWritten(definition, seeds) {
  const match = createKernelArena(definition).createPosition();
  let shuffles = [];
  recordShuffles(match, () => shuffles);
  return eachSeed(seeds, (seed, random, note) => {
    shuffles = [];
    match.start(seed);
    let state = engine.init({ shuffles }, seed);
    while (!match.isOver()) {
      const actions = legalActions(match);
      // To hide what a hand holds, the kernel may ask a question that has one answer.
      if (match.isChoosing() && actions.length === 1) {
        match.apply(actions[0]);
        continue;
      }
      const described = actions.map((action) => match.describe(action));
      same('Deciders', state.currentPlayer, match.decider());
      same('Actions', offerOf(engine.getLegalActions(state)), offerOf(described));
      same(
        'Trackers',
        state.players.map((player) => TRACKERS.map((id) => player[id])).join(),
        trackersOf(match),
      );
      const index = choose(described, random);
      if (described[index].type === 'end_phase') compareZones(match, state);
      note(described[index]);
      match.apply(actions[index]);
      const stepped = engine.step(state, described[index]);
      if (stepped.info) throw new Error(`${JSON.stringify(described[index])} was refused.`);
      state = stepped.state;
    }
    compareZones(match, state);
    const [ours, theirs] = [engine.getResult(state), match.outcome()];
    same('Results', `${ours.reason} ${ours.winners}`, `${theirs.reason} ${theirs.winners}`);
    same('Shuffles', state.shufflesUsed, shuffles.length);
  });
}
