export const DEFAULT_TRAINING_GAMES = 20_000;

export interface Round {
  games: number;
  /** Games in each job. */
  batch: number;
  /** About how far one weight may move. */
  pace: number;
  curiosity: number;
  /** Whether the bot is tried against the best so far, and measured, after this round. */
  isCheckpoint: boolean;
}

/** How a budget is spent. The parts add up to `games` exactly. */
export interface Schedule {
  games: number;
  rounds: Round[];
  /** At each checkpoint. The last two are played at the start as well. */
  challengeGames: number;
  curveGames: number;
  habitGames: number;
}

const FIRST_PACE = 0.25;
const LAST_PACE = FIRST_PACE / 6;
const FIRST_CURIOSITY = 0.01;
const MOST_CHECKPOINTS = 10;
const GAMES_PER_CHECKPOINT = 500;
const JOBS_PER_ROUND = 8;
const SMALLEST_JOB = 20;
const LARGEST_JOB = 250;

const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, Math.floor(value)));

export function planTraining(games: number): Schedule {
  const checkpoints = clamp(games / GAMES_PER_CHECKPOINT, 1, MOST_CHECKPOINTS);
  const each = games / (checkpoints + 1);
  const challengeGames = clamp(each / 12, 0, 2000);
  const curveGames = clamp(each / 16, 0, 200);
  const habitGames = curveGames === 0 ? 0 : clamp(each / 25, 1, 300);
  const practice = games - checkpoints * challengeGames - (checkpoints + 1) * (curveGames + habitGames);
  // A larger budget buys both more steps and surer ones.
  const count = clamp(Math.sqrt(practice), checkpoints, Math.max(1, Math.floor(practice / SMALLEST_JOB)));
  // Checkpoints crowd towards the start, where most is learned.
  const marks = Array.from({ length: checkpoints }, (_, i) => {
    const share = (i + 1) / checkpoints;
    return i + Math.round(share * Math.sqrt(share) * (count - checkpoints));
  });
  const rounds = Array.from({ length: count }, (_, round): Round => {
    const size = Math.floor(((round + 1) * practice) / count) - Math.floor((round * practice) / count);
    const left = 1 - round / count;
    return {
      games: size,
      batch: Math.ceil(
        size / clamp(size / SMALLEST_JOB, 1, Math.max(JOBS_PER_ROUND, Math.ceil(size / LARGEST_JOB))),
      ),
      pace: LAST_PACE + (FIRST_PACE - LAST_PACE) * left,
      curiosity: FIRST_CURIOSITY * left,
      isCheckpoint: marks.includes(round),
    };
  });
  return { games, rounds, challengeGames, curveGames, habitGames };
}
