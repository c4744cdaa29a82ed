/** The default budget, in the engine's units of work. Measuring the bot counts too. */
export const DEFAULT_TRAINING_WORK = 4_000_000_000;
/** After an edit, a bot is fit again in this share of it. */
export const REFIT_SHARE = 0.2;

/** Shares of the budget. Practice has what is left after the closing comparison. */
export const CLOSING_SHARE = 0.1;
export const CHECKPOINTS = [0.04, 0.15, 0.35, 0.6];
export const BOUT_SHARE = 0.008;
export const COMPARISON_SHARE = 0.06;
export const MOST_BOUT_GAMES = 2000;
export const OBSERVATION_SHARE = 0.02;
export const OBSERVED_GAMES = 2000;
/** From this checkpoint on, a run that has gone wrong is tried another way, if enough games show it. */
export const FIRST_REVIEW = CHECKPOINTS[1];
export const FEWEST_GAMES = 30;
/** The checkpoints that are stored, to be played as easier opponents. */
export const KEPT_CHECKPOINTS = [0, 2];
export const STRENGTHS = ['beginner', 'improving'];

/** A row is stored only if it was used in this share of the steps. Most rows are rare, and have learned little. */
export const LEAST_USE = { checkpoint: 0.25, finished: 0.005 };

/** A way of learning. If the first fails, the second takes over. */
export interface Method {
  /** The share of the budget spent imitating a teacher, if there is one that beats Random. */
  imitation: number;
  rate: number;
  /** What gains in the lead count for at first, beside the result. */
  shaping: number;
  /** The policy's entropy in bits is steered from the first of these to the second. */
  entropy: [number, number];
  leastEntropyBonus: number;
}

export const USUAL: Method = {
  imitation: 0.04,
  rate: 0.003,
  shaping: 4,
  entropy: [1.1, 0.55],
  leastEntropyBonus: 0.01,
};
/** For a policy that settled too early, or was thrown off by large steps. */
export const CAUTIOUS: Method = {
  imitation: 0.1,
  rate: 0.001,
  shaping: 0,
  entropy: [1.3, 0.8],
  leastEntropyBonus: 0.1,
};
/** For a network that has learned the game, or one like it. */
export const RESUMED: Method = {
  imitation: 0,
  rate: 0.002,
  shaping: 0,
  entropy: [0.9, 0.55],
  leastEntropyBonus: 0.01,
};

const FIRST_ENTROPY_BONUS = 0.05;
const MOST_ENTROPY_BONUS = 0.5;
/** The fewer the decisions in a game, the more each must be kept from settling. */
const BONUS_PER_GAME = 1.2;
const MOST_LEAST_BONUS = 0.15;
/** Both bounds of the bonus fall to this share, since the bonus pulls the policy away from an equilibrium. */
const LAST_SHARE = { least: 0.15, most: 0.06 };
const BONUS_STEP = 1.04;
/** The lead shows good moves in far fewer games than the result does, but only the result is sure to be right. */
const SHAPED_UNTIL = 0.55;

/** A method under way. `done` runs from 0 to 1 over the practice that is left to it. */
export class Schedule {
  readonly method: Method;
  entropyBonus: number;

  constructor(method: Method) {
    this.method = method;
    this.entropyBonus = Math.max(FIRST_ENTROPY_BONUS, method.leastEntropyBonus);
  }

  rateAt(done: number): number {
    return this.method.rate * Math.min(1, 1.3 * (1 - Math.min(1, done)) + 0.1);
  }

  shapingAt(done: number): number {
    return this.method.shaping * Math.max(0, 1 - done / SHAPED_UNTIL);
  }

  /** A game of bluff needs a large bonus to stay mixed, and a game of calculation a small one to get sharp. */
  steer(entropy: number, done: number, decisionsPerSeat: number): void {
    const [first, last] = this.method.entropy;
    const step = entropy < first + (last - first) * done ? BONUS_STEP : 1 / BONUS_STEP;
    const fading = (last: number): number => last + (1 - last) * Math.max(0, Math.min(1, 1.6 - 2 * done));
    const bonus = Math.min(MOST_ENTROPY_BONUS * fading(LAST_SHARE.most), this.entropyBonus * step);
    const least = Math.min(MOST_LEAST_BONUS, BONUS_PER_GAME / decisionsPerSeat) * fading(LAST_SHARE.least);
    this.entropyBonus = Math.max(this.method.leastEntropyBonus, least, bonus);
  }
}
