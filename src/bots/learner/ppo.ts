import type { Random } from '../../engine/chance';
import { sigmoid, softmax } from '../network/softmax';
import type { TrainableNetwork } from '../network/trainable';
import {
  ACTIONS,
  ADVANTAGE,
  CHOSEN,
  decisionSize,
  FIRST_GROUP,
  GAIN_ADVANTAGE,
  gainHead,
  PROBABILITY,
  TARGETS,
} from './credit';
import type { Experience } from './self-play';

export interface UpdateSettings {
  rate: number;
  /** In units of the advantages' spread. */
  entropyBonus: number;
  /** What gains in the lead count for beside the result, if the two agree in full. */
  shaping: number;
  imitates: boolean;
}

const MINIBATCH = 512;
/** What learning costs, in the engine's units of work. */
const WORK = { decision: 150, word: 2, row: 20 };
/** Where games are dear, each is learned from more often. */
const PASSES = { least: 2, most: 4 };
/** In nats. A decision in which the policy is surer than this has little to teach, and gets one pass. */
const SETTLED_ENTROPY = 0.15;
/** The pull of a log barrier. The entropy bonus hardly lifts an action that was given up early, and this does. */
const BARRIER = 0.007;
const CLIP = 0.25;
const REWARD_LOSS = 4;
const WIN_LOSS = 1;
const GAIN_LOSS = 3;
/** A teacher's move is not learned as certain, so that others are still tried afterwards. */
const LABEL_SMOOTHING = 0.15;
/** A batch's share in the running spread of the advantages. */
const SPREAD_RENEWAL = 0.1;

/** Proximal policy optimisation, with the clipped objective and an entropy bonus. */
export class Ppo {
  /** Of the decisions last learned from: the policy's entropy, over that of choosing between two actions at random. */
  entropy = 1;
  private readonly network: TrainableNetwork;
  private readonly players: number;
  private readonly random: Random;
  /** Running means of the squares of a decision's two advantages, and of their product. */
  private readonly moments = { result: 0, gain: 0, both: 0 };
  /** What each is multiplied by, so that their sum has a spread of 1. */
  private weights = { result: 1, gain: 0 };
  private readonly probabilities: number[] = [];
  private readonly slopes: number[] = [];
  private readonly headSlopes: Float64Array;

  constructor(network: TrainableNetwork, players: number, random: Random) {
    this.network = network;
    this.players = players;
    this.random = random;
    this.headSlopes = new Float64Array(gainHead(players) + 1);
  }

  /** Learns from the decisions in several passes. Returns the work that it took. */
  learn(experience: Experience, settings: UpdateSettings): number {
    const size = decisionSize(this.players);
    const all = new Int32Array(experience.decisions.length / size).map((_, i) => i * size);
    if (all.length === 0) return 0;
    this.weighAdvantages(experience.decisions, settings.shaping);
    const entropies: number[] = [];
    let work = this.pass(experience, all, settings, entropies);
    this.entropy = entropies.reduce((sum, entropy) => sum + entropy) / all.length / Math.LN2;
    const open = all.filter((_, i) => entropies[i] > SETTLED_ENTROPY);
    for (
      let passes = 1;
      passes < PASSES.least || (passes < PASSES.most && 3 * work < experience.work);
      passes++
    )
      work += this.pass(experience, open, settings, entropies);
    return work;
  }

  /** Shuffles `order`, and writes the policy's entropy in each of its decisions. */
  private pass(
    experience: Experience,
    order: Int32Array,
    settings: UpdateSettings,
    entropies: number[],
  ): number {
    const { ends, decisions } = experience;
    const count = order.length;
    this.random.shuffle(order, 0, count);
    const batch = Math.ceil(count / Math.max(1, Math.round(count / MINIBATCH)));
    let work = WORK.decision * count;
    for (let i = 0; i < count; i++) {
      const first = decisions[order[i] + FIRST_GROUP];
      entropies[i] = this.addGradient(experience, order[i], settings);
      work += WORK.word * (ends[first + decisions[order[i] + ACTIONS]] - (first === 0 ? 0 : ends[first - 1]));
      if ((i + 1) % batch === 0 || i === count - 1) work += WORK.row * this.network.step(settings.rate);
    }
    return work;
  }

  private weighAdvantages(decisions: Float32Array, shaping: number): void {
    const { moments } = this;
    const size = decisionSize(this.players);
    const sums = { result: 0, gain: 0, both: 0 };
    for (let at = 0; at < decisions.length; at += size) {
      const [result, gain] = [decisions[at + ADVANTAGE], decisions[at + GAIN_ADVANTAGE]];
      sums.result += result * result;
      sums.gain += gain * gain;
      sums.both += result * gain;
    }
    const renewal = moments.result === 0 ? 1 : SPREAD_RENEWAL;
    for (const key of ['result', 'gain', 'both'] as const)
      moments[key] += renewal * ((sums[key] * size) / decisions.length - moments[key]);
    const [result, gain] = [moments.result, moments.gain].map((square) => Math.sqrt(square) + 1e-3);
    // A lead that says nothing of the result gets no weight.
    const correlation = Math.max(0, moments.both / result / gain);
    const share = shaping * correlation;
    const spread = Math.sqrt(1 + share * share + 2 * share * correlation);
    this.weights = { result: 1 / result / spread, gain: share / gain / spread };
  }

  /** Returns the policy's entropy in the decision at `at`. */
  private addGradient({ words, ends, decisions }: Experience, at: number, settings: UpdateSettings): number {
    const { network, probabilities, slopes, headSlopes, players, weights } = this;
    const { logits, heads } = network;
    const count = decisions[at + ACTIONS];
    const chosen = decisions[at + CHOSEN];
    network.forward(words, ends, decisions[at + FIRST_GROUP], count, players);
    const normaliser = softmax(logits, count, 1, probabilities);
    let entropy = 0;
    for (let i = 0; i < count; i++) entropy -= probabilities[i] * (logits[i] - normaliser);
    const advantage =
      weights.result * decisions[at + ADVANTAGE] + weights.gain * decisions[at + GAIN_ADVANTAGE];
    const ratio = probabilities[chosen] / decisions[at + PROBABILITY];
    const isClipped = advantage > 0 ? ratio > 1 + CLIP : ratio < 1 - CLIP || ratio > 3;
    const push = isClipped ? 0 : ratio * advantage;
    for (let i = 0; i < count; i++) {
      const p = probabilities[i];
      const taken = i === chosen ? 1 : 0;
      const slope = settings.imitates
        ? p - (1 - LABEL_SMOOTHING) * taken - LABEL_SMOOTHING / count
        : push * (p - taken) +
          settings.entropyBonus * p * (logits[i] - normaliser + entropy) +
          BARRIER * (p - 1 / count);
      slopes[i] = slope / MINIBATCH;
    }
    headSlopes[0] = (REWARD_LOSS * (heads[0] + 0.5 - decisions[at + TARGETS])) / MINIBATCH;
    for (let head = 1; head <= players; head++)
      headSlopes[head] = (WIN_LOSS * (sigmoid(heads[head]) - decisions[at + TARGETS + head])) / MINIBATCH;
    const last = gainHead(players);
    const gainError = settings.shaping > 0 ? heads[last] - decisions[at + TARGETS + last] : 0;
    headSlopes[last] = (GAIN_LOSS * gainError) / MINIBATCH;
    network.backward(slopes, count, headSlopes);
    return entropy;
  }
}
