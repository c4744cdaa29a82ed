import { createNetworkPlayer } from '../bots/network/player';
import { createBot, trainedOf } from '../bots/registry';
import type { Match } from '../engine/match';
import { begin } from '../engine/positions';
import { makeRecorded } from '../engine/recorded';
import { editMatch } from '../engine/tools';
import { isEdit, type Replay } from '../files/replay';
import { sumOf } from '../lab/math';
import { fitCurve } from '../lab/verify/curves';
import type { Position } from '../sim/arena';
import { seedOfGame } from '../sim/batch';
import { GameLoop } from '../sim/game-loop';
import type { KernelArena } from '../sim/kernel-arena';
import type { Snapshot, Trace } from '../sim/trace';

/** The curve is fitted to this many games, or to fewer if they take this many decisions. */
const FIT_GAMES = 300;
const FIT_DECISIONS = 40_000;

/** For each side, its chance of winning at the start and after each turn. */
export type Chances = { players: number[]; values: number[] }[];

/** The game as a duel between one side and the best of the rest, which is what a curve is fitted to. */
function snapshotFor(position: Position, teams: number[][], side: number, mover: number): Snapshot {
  const lead = (progress: number): number => {
    const scores = teams.map((team) => sumOf(team, (player) => position.score(player, progress)));
    const [own] = scores.splice(side, 1);
    return own - (scores.length > 0 ? Math.max(...scores) : 0);
  };
  const progress = position.progress();
  return {
    gap: lead(progress),
    fading: lead(0) - lead(1),
    progress,
    mover: teams[side].includes(mover) ? 0 : 1,
  };
}

/** Lets `play` go on from a started position, and gives each side's trace. */
function trace(position: Position, teams: number[][], play: () => void): Trace[] {
  const points = teams.map((): Snapshot[] => []);
  const note = (mover: number): void =>
    points.forEach((list, side) => list.push(snapshotFor(position, teams, side, mover)));
  note(teams.flat().length - 1);
  position.onTurnEnd = () => note(position.turnOwner());
  try {
    play();
  } finally {
    position.onTurnEnd = null;
  }
  return teams.map(([player], side) => {
    const payoff = position.payoff(player);
    return { game: 0, seed: 0, winner: payoff === 0.5 ? null : 1 - payoff, points: points[side] };
  });
}

/** Each side's chances by turn, in the game that `play` goes through. It tells `onDecision` of each position. */
type Judge = (match: Match, play: (onDecision?: () => void) => void) => number[][];

/** Learns from Baseline's games who goes on to win, for any number of players and sides. */
function fittedJudge(arena: KernelArena, teams: number[][]): Judge {
  const loop = new GameLoop(arena);
  const bots = arena.sides.map(() => createBot(arena, 'baseline'));
  const games: Trace[][] = [];
  let decisions = 0;
  while (games.length < FIT_GAMES && decisions < FIT_DECISIONS) {
    loop.start(seedOfGame(0, games.length));
    games.push(trace(loop.position, teams, () => loop.finish(bots, () => decisions++)));
  }
  const curves = teams.map((_, side) => fitCurve(games.map((traces) => traces[side])));
  return (match, play) => trace(match, teams, play).map((traced, side) => curves[side](traced));
}

/** A network learns from decisions, so it is asked at the first one after each turn. */
function networkJudge(arena: KernelArena, teams: number[][], network: string): Judge {
  const player = createNetworkPlayer(arena, network);
  return (match, play) => {
    const byTurn: number[][] = [];
    let turns = 0;
    const catchUp = (): void => {
      if (byTurn.length > turns) return;
      if (!match.isOver()) player.rate(match, player.listIn(match));
      while (byTurn.length <= turns) byTurn.push(player.chances());
    };
    match.onTurnEnd = () => turns++;
    play(catchUp);
    catchUp();
    return teams.map(([seat]) => byTurn.map((chances) => chances[seat]));
  };
}

export function createChances(arena: KernelArena): (replay: Replay) => Chances {
  const teams = [...new Set(arena.sides)].map((side) =>
    arena.sides.flatMap((other, player) => (other === side ? [player] : [])),
  );
  const network = trainedOf(arena.definition)?.network;
  const judge = network ? networkJudge(arena, teams, network) : fittedJudge(arena, teams);

  return ({ seed, position, actions }) => {
    const match = arena.createPosition();
    begin(match, { seed, position });
    const raw = judge(match, (onDecision) => {
      for (const move of actions) {
        onDecision?.();
        if (isEdit(move)) editMatch(match, [move]);
        else if (!makeRecorded(match, move, (action) => match.apply(action))) return;
      }
    });
    const total = (turn: number): number => (teams.length > 1 && sumOf(raw, (values) => values[turn])) || 1;
    // Once a game is over its result is known, whatever the position looks like.
    if (match.isOver())
      raw.forEach((values, side) => (values[values.length - 1] = match.payoff(teams[side][0])));
    return teams.map((players, side) => ({
      players,
      values: raw[side].map((value, at) => value / total(at)),
    }));
  };
}
