import type { Random } from '../../engine/chance';
import { sigmoid, softmax } from '../network/softmax';
import type { TrainableNetwork } from '../network/trainable';
import {
  ACTIONS,
  ADVANTAGE,
  CHOSEN,
  decisionSize,
  FIRST_GROUP,
  PROBABILITY,
  TARGETS,
  type Experience,
} from './self-play';

export interface UpdateSettings {
  rate: number;
  /** In units of the advantages' spread. */
  entropyBonus: number;
  imitates: boolean;
}

const MINIBATCH = 256;
/** What learning costs, in the engine's units of work. */
const WORK = { decision: 150, word: 2, row: 5 };
const CLIP = 0.25;
const REWARD_LOSS = 4;
const WIN_LOSS = 1;
/** A teacher's move is not learned as certain, so that others are still tried afterwards. */
const LABEL_SMOOTHING = 0.15;
/** A batch's share in the running spread of the advantages. */
const SPREAD_RENEWAL = 0.1;

/** Proximal policy optimisation, with the clipped objective and an entropy bonus. */
export class Ppo {
  /** Of the last pass: the policy's entropy, over that of choosing between two actions at random. */
  entropy = 1;
  private readonly network: TrainableNetwork;
  private readonly players: number;
  private readonly random: Random;
  private squaredAdvantage = 0;
  private readonly probabilities: number[] = [];
  private readonly slopes: number[] = [];
  private readonly headSlopes: Float64Array;

  constructor(network: TrainableNetwork, players: number, random: Random) {
    this.network = network;
    this.players = players;
    this.random = random;
    this.headSlopes = new Float64Array(players + 1);
  }

  /** One pass over the decisions, in random order. Returns the work that it took. */
  learn(experience: Experience, settings: UpdateSettings): number {
    const { decisions } = experience;
    const size = decisionSize(this.players);
    const count = decisions.length / size;
    if (count === 0) return 0;
    const order = new Int32Array(count);
    let squares = 0;
    for (let i = 0; i < count; i++) {
      order[i] = i * size;
      squares += (decisions[i * size + ADVANTAGE] * decisions[i * size + ADVANTAGE]) / count;
    }
    this.squaredAdvantage +=
      (this.squaredAdvantage === 0 ? 1 : SPREAD_RENEWAL) * (squares - this.squaredAdvantage);
    this.random.shuffle(order, 0, count);
    const batch = Math.ceil(count / Math.max(1, Math.round(count / MINIBATCH)));
    let entropy = 0;
    let moved = 0;
    for (let i = 0; i < count; i++) {
      entropy += this.addGradient(experience, order[i], settings);
      if ((i + 1) % batch === 0 || i === count - 1) moved += this.network.step(settings.rate);
    }
    this.entropy = entropy / count / Math.LN2;
    return WORK.decision * count + WORK.word * experience.words.length + WORK.row * moved;
  }

  /** Returns the policy's entropy in the decision at `at`. */
  private addGradient({ words, ends, decisions }: Experience, at: number, settings: UpdateSettings): number {
    const { network, probabilities, slopes, headSlopes, players } = this;
    const { logits, heads } = network;
    const count = decisions[at + ACTIONS];
    const chosen = decisions[at + CHOSEN];
    network.forward(words, ends, decisions[at + FIRST_GROUP], count, players);
    const normaliser = softmax(logits, count, 1, probabilities);
    let entropy = 0;
    for (let i = 0; i < count; i++) entropy -= probabilities[i] * (logits[i] - normaliser);
    const spread = Math.sqrt(this.squaredAdvantage) + 1e-3;
    const advantage = decisions[at + ADVANTAGE] / spread;
    const ratio = probabilities[chosen] / decisions[at + PROBABILITY];
    const isClipped = advantage > 0 ? ratio > 1 + CLIP : ratio < 1 - CLIP || ratio > 3;
    const push = isClipped ? 0 : ratio * advantage;
    for (let i = 0; i < count; i++) {
      const p = probabilities[i];
      const taken = i === chosen ? 1 : 0;
      const slope = settings.imitates
        ? p - (1 - LABEL_SMOOTHING) * taken - LABEL_SMOOTHING / count
        : push * (p - taken) + settings.entropyBonus * p * (logits[i] - normaliser + entropy);
      slopes[i] = slope / MINIBATCH;
    }
    headSlopes[0] = (REWARD_LOSS * (heads[0] + 0.5 - decisions[at + TARGETS])) / MINIBATCH;
    for (let head = 1; head <= players; head++)
      headSlopes[head] = (WIN_LOSS * (sigmoid(heads[head]) - decisions[at + TARGETS + head])) / MINIBATCH;
    network.backward(slopes, count, headSlopes);
    return entropy;
  }
}
