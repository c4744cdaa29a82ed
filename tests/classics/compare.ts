// Random play of a classic, against CardStock's figures for the same game in the Valet testbed.
import { Random } from '../../src/engine/chance';
import { CARDS_END, PLACE } from '../../src/engine/state/fields';
import { seedOfGame } from '../../src/sim/batch';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { definitionFrom, draftOf } from '../support/games';
import figures from './figures.json';

export { figures };

/**
 * Where the testbed's game is not simply ours under random play, `sheets/ID.ts` exports any of:
 * - `quirks(draft)`, which changes our game into the testbed's;
 * - `options`, for the setup;
 * - `move(match, random)`, which makes one of the testbed's decisions, in one or more of our actions;
 * - `score(scores, seat)`, the testbed's score for a seat. By default it is ours, summed over a team.
 */
const sheets = import.meta.glob('./sheets/*.ts', { eager: true });

export const isDirect = (id) => !(`./sheets/${id}.ts` in sheets);

export function legalActions(match) {
  const actions = [];
  actions.length = match.listActions(actions);
  return actions;
}

export const anyOf = (list, random) => list[random.below(list.length)];

/** One of our own actions, evenly. */
export const anyAction = (match, random) => match.apply(anyOf(legalActions(match), random));

const spares = new WeakMap();

/** Where each card is, and with which others. The engine makes forced picks itself, so only this tells moves apart. */
function arrangementOf({ table: { memory, layout } }) {
  const [words, firstWith] = [[], new Map()];
  for (let card = layout.cardsStart; card < memory[CARDS_END]; card += layout.cardSize) {
    const host = (layout.host && memory[card + layout.host]) || card;
    if (!firstWith.has(host)) firstWith.set(host, card);
    words.push(memory[card + PLACE], firstWith.get(host));
  }
  return words.join();
}

/**
 * The whole moves, of some verbs or of all: each is an action with all the picks that the same player
 * then makes. Picking the same things in another order is the same move.
 */
export function wholeMoves(match, verbs) {
  if (!spares.has(match)) spares.set(match, []);
  const positions = spares.get(match);
  const [seen, moves] = [new Set(), new Map()];
  const others = (names) => names.filter((name) => !name.includes('"zone"'));
  const explore = (position, path, names) => {
    const next = (positions[path.length] ??= new match.constructor(match.rules));
    for (const action of legalActions(position)) {
      const { type, card, position: _, decline, ...rest } = position.describe(action);
      if (path.length === 0 && verbs?.includes(type) === false) continue;
      const named = decline ? names : [...names, JSON.stringify([type, card, rest])].sort();
      const key = `${named} ${decline}`;
      if (seen.has(key)) continue;
      seen.add(key);
      next.copyFrom(position);
      next.apply(action);
      const goesOn = next.isChoosing() && next.decider() === match.decider() && next.turn() === match.turn();
      if (goesOn) explore(next, [...path, action], named);
      else moves.set(`${others(named)} ${path[0] ?? action} ${arrangementOf(next)}`, [...path, action]);
    }
  };
  explore(match, [], []);
  return [...moves.values()];
}

export function anyWholeMove(match, random) {
  for (const action of anyOf(wholeMoves(match), random)) match.apply(action);
}

/** Each figure of a classic, with its distance from ours in standard errors of the difference. */
export function compareWithFigures(id, games, seed = 1) {
  const { players, n, seats, tie_rate, teams, higher_wins } = figures.games[id];
  const sideOf = (seat) => teams?.find((team) => team.includes(seat)) ?? [seat];
  const sideScore = (scores, seat) => sideOf(seat).reduce((total, member) => total + scores[member], 0);
  const { quirks, options, move = anyAction, score = sideScore } = sheets[`./sheets/${id}.ts`] ?? {};
  const draft = draftOf(id);
  quirks?.(draft);
  const match = createKernelArena(definitionFrom(draft), { players, options }).createPosition();
  const random = new Random(seed);
  const results = Array.from({ length: games }, (_, game) => {
    match.start(seedOfGame(seed, game));
    while (!match.isOver()) move(match, random);
    const { scores, winners, unfinished, reason, detail } = match.outcome();
    if (unfinished) throw new Error(`${id}, game ${game}, stopped unfinished: ${reason}. ${detail}`);
    const shown = scores.map((value) => (higher_wins ? value : -value));
    return { scores: shown, winners, isTie: winners.length > sideOf(0).length };
  });

  const meanOf = (read) => results.reduce((total, result) => total + Number(read(result)), 0) / games;
  const row = (name, expected, measured, deviation) => {
    const distance = Math.abs(measured - expected);
    return {
      name,
      expected,
      measured,
      errors: distance && distance / (deviation * Math.sqrt(1 / n + 1 / games)),
    };
  };
  const rate = (name, expected, read) => {
    const pooled = (expected * n + meanOf(read) * games) / (n + games);
    return row(name, expected, meanOf(read), Math.sqrt(pooled * (1 - pooled)));
  };
  const rows = seats.flatMap(({ mean_score, sd_score, sole_win_rate }, seat) => {
    const mean = meanOf(({ scores }) => score(scores, seat));
    const [variance, fourth] = [2, 4].map((power) =>
      meanOf(({ scores }) => (score(scores, seat) - mean) ** power),
    );
    // The second term matters for a score of two values that are about equally likely.
    const spreadOfSd = Math.sqrt((fourth - variance ** 2) / (4 * variance) + variance / games);
    return [
      row(`seat ${seat} score`, mean_score, mean, sd_score),
      row(`seat ${seat} deviation`, sd_score, Math.sqrt(variance), spreadOfSd),
      ...(players === 1
        ? []
        : [
            rate(
              `seat ${seat} wins`,
              sole_win_rate,
              ({ winners, isTie }) => !isTie && winners.includes(seat),
            ),
          ]),
    ];
  });
  return players === 1 ? rows : [...rows, rate('ties', tie_rate, ({ isTie }) => isTie)];
}

/** Plays the game as it ships, with our own actions picked evenly, and returns how many there were. */
export function randomPlayer(definition, setup) {
  const match = createKernelArena(definition, setup).createPosition();
  const [random, actions] = [new Random(1), []];
  let game = 0;
  return (games) => {
    let taken = 0;
    for (const end = game + games; game < end; game++) {
      match.start(seedOfGame(1, game));
      for (; !match.isOver(); taken++) match.apply(actions[random.below(match.listActions(actions))]);
    }
    return taken;
  };
}
