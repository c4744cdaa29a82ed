import { MOST_OVERRUN } from '../../bots/learner/bout';
import { resultsOf } from '../../bots/learner/reward';
import { NetworkPlayer } from '../../bots/network/player';
import { createBot, type BotSpec } from '../../bots/registry';
import type { Match, Outcome } from '../../engine/match';
import type { Setup } from '../../engine/setup';
import type { Definition } from '../../game/definition';
import { seedOfGame } from '../../sim/batch';
import { GameLoop } from '../../sim/game-loop';
import { createMeteredArena } from '../../sim/kernel-arena';
import { CourseRecorder, type Course } from './course';

/** `bot` plays one side after another, against `rival` in every other seat. */
export interface MatchJob {
  kind: 'match';
  bot: BotSpec;
  /** Null for a mirror, whose games are followed move by move. */
  rival: BotSpec | null;
  /** Taken in turn, each for one rotation of the sides. */
  setups: Setup[];
  firstSetup: number;
  /** Jobs start from different sides, so that a match stays even if they cannot afford a whole rotation. */
  firstSide: number;
  seed: number;
  /** It ends after this many games, or sooner once a rotation of the sides has used up the work. */
  count: number;
  work: number;
}

export interface GameRecord {
  seed: number;
  /** An index into the setups. */
  setup: number;
  /** The side that `bot` played. */
  side: number;
  outcome: Outcome;
  turns: number;
  /** By side: its share of the win, and its lead. */
  wins: number[];
  margins: number[];
  course?: Course;
}

export interface MatchJobResult {
  kind: 'match';
  games: GameRecord[];
}

/** Whether the margin counts and not the win: so the designer says, or a lone side has only a score to play for. */
export const isPlayedForPoints = ({ bots, endings }: Definition, sides: number): boolean =>
  bots.object === 'points' || (sides === 1 && endings.every(({ result }) => result === 'highest_score'));

/** Plays one setup's games. */
function createHost(definition: Definition, setup: Setup, { bot, rival }: MatchJob) {
  const arena = createMeteredArena(definition, setup, true);
  const loop = new GameLoop(arena);
  const own = createBot(arena, bot);
  const other = rival === null ? own : createBot(arena, rival);
  const sides = [...new Set(arena.sides)];
  const object = isPlayedForPoints(definition, sides.length) ? 'points' : 'win';

  function play(seed: number, side: number): Omit<GameRecord, 'setup'> & { work: number } {
    const before = arena.kernel.work;
    const recorder =
      rival === null ? new CourseRecorder(arena, own instanceof NetworkPlayer ? own : null) : null;
    loop.start(seed);
    loop.finish(
      arena.sides.map((seated) => (seated === side ? own : other)),
      recorder?.watch,
    );
    const match = loop.position as Match;
    const bySeat = resultsOf(match, arena.sides, { object, mean: 0, spread: 1 });
    const results = sides.map((each) => bySeat[arena.sides.indexOf(each)]);
    const wins = results.map(({ win }) => win);
    return {
      seed,
      side,
      outcome: match.outcome(),
      turns: match.turn(),
      wins,
      margins: results.map(({ margin }) => margin),
      course: recorder?.finish(wins),
      work: arena.kernel.work - before,
    };
  }
  return { sides, play };
}

export function runMatchJob(definition: Definition, job: MatchJob): MatchJobResult {
  const hosts: ReturnType<typeof createHost>[] = [];
  const games: GameRecord[] = [];
  for (let round = 0, spent = 0; games.length < job.count && spent < job.work; round++) {
    const setup = (job.firstSetup + round) % job.setups.length;
    const { sides, play } = (hosts[setup] ??= createHost(definition, job.setups[setup], job));
    const rotation = sides.map((_, at) => sides[(job.firstSide + at) % sides.length]);
    for (const side of job.rival === null ? [0] : rotation) {
      if (spent > job.work + MOST_OVERRUN) break;
      const { work, ...game } = play(seedOfGame(job.seed, games.length), side);
      games.push({ ...game, setup });
      spent += work;
    }
  }
  return { kind: 'match', games };
}
