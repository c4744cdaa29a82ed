import type { Features } from '../../engine/features';
import type { Match } from '../../engine/match';
import { unpackNetwork } from '../../game/network-file';
import type { Bot, Seat } from '../../sim/bot';
import type { KernelArena } from '../../sim/kernel-arena';
import { areFreeGainsHarmless } from '../hazards';
import { Network } from './network';
import { dropUnlikely, sample, sigmoid, softmax } from './softmax';

/** By seat, its side's chance of winning. Between rival sides they add up to 1. */
export function chancesFrom(
  logits: readonly number[],
  sides: readonly number[],
  confidence: number,
): number[] {
  const bySide = [...new Set(sides)].map(() => 0);
  sides.forEach((side, seat) => {
    bySide[side] += sigmoid(confidence * logits[seat]) / sides.filter((other) => other === side).length;
  });
  const total = bySide.length === 1 ? 1 : bySide.reduce((sum, chance) => sum + chance);
  return sides.map((side) => (total > 0 ? bySide[side] / total : 1 / bySide.length));
}

/** Plays by a network's policy, in one position that its seat imagines. */
export class NetworkPlayer implements Bot {
  readonly features: Features;
  readonly network: Network;
  /** These three are as in `StoredNetwork`. */
  temperature = 1;
  confidence = 1;
  margin = { mean: 0, spread: 1 };
  /** In practice it tries unlikely actions too, and its decisions' features pile up in their list. */
  isPractising = false;
  /** Of the decision last rated. */
  readonly actions: number[] = [];
  readonly probabilities: number[] = [];
  readonly imagined: Match;
  private viewer = 0;
  private readonly sides: readonly number[];
  /** Whether free gains are taken without thought. */
  private readonly takesFreeGains: boolean;

  constructor(arena: KernelArena) {
    this.features = arena.kernel.createFeatures();
    this.network = new Network(this.features.traits);
    this.imagined = arena.createPosition();
    this.sides = arena.sides;
    this.takesFreeGains = areFreeGainsHarmless(arena.definition);
  }

  choose(seat: Seat): number {
    const count = this.list(seat);
    if (count === 1) return this.actions[0];
    seat.imagine(this.imagined);
    this.rate(this.imagined, count);
    return this.actions[sample(this.probabilities, count, seat.random.float())];
  }

  /** Lists the actions to choose among, and returns their number. With one, there is nothing to rate. */
  list(seat: Seat): number {
    const free = this.takesFreeGains ? (seat.freeAction?.() ?? -1) : -1;
    const count = free >= 0 ? 1 : seat.countActions();
    for (let i = 0; i < count; i++) this.actions[i] = free >= 0 ? free : seat.actionAt(i);
    return count;
  }

  /** As `list`, for whoever must decide in an imagined position. */
  listIn(position: Match): number {
    this.actions[0] = this.takesFreeGains ? position.freeAction() : -1;
    return this.actions[0] >= 0 ? 1 : position.listActions(this.actions);
  }

  /** Evaluates an imagined position and the listed actions, for the player who must decide. */
  rate(position: Match, count: number): void {
    this.evaluate(position, position.decider(), count);
    softmax(this.network.logits, count, this.temperature, this.probabilities);
    if (!this.isPractising) dropUnlikely(this.probabilities, count);
  }

  /** Evaluates an imagined position for a waiting player. It learns only from decisions, so this is rougher. */
  appraise(position: Match, viewer: number): void {
    this.evaluate(position, viewer, 0);
  }

  /** The best liked of the `count` actions last rated. */
  favourite(count: number): number {
    const { logits } = this.network;
    let best = 0;
    for (let i = 1; i < count; i++) if (logits[i] > logits[best]) best = i;
    return this.actions[best];
  }

  /** What the viewer of the position last evaluated can expect. See reward.ts. */
  get reward(): number {
    return this.network.heads[0] + 0.5;
  }

  /** By seat, of the position last evaluated. */
  winLogits(): number[] {
    const { sides, viewer, network } = this;
    return sides.map((_, seat) => network.heads[1 + ((seat - viewer + sides.length) % sides.length)]);
  }

  /** By seat, its side's chance of winning the position last evaluated. */
  chances(): number[] {
    return chancesFrom(this.winLogits(), this.sides, this.confidence);
  }

  private evaluate(position: Match, viewer: number, count: number): void {
    const { list } = this.features;
    if (!this.isPractising) list.clear();
    const first = list.groups;
    this.viewer = viewer;
    this.features.describe(position, viewer, this.actions, count);
    this.network.forward(list.words, list.ends, first, count, this.sides.length);
  }
}

/** From a network as `packNetwork` wrote it. */
export function createNetworkPlayer(arena: KernelArena, packed: string): NetworkPlayer {
  const stored = unpackNetwork(packed);
  if (!stored) throw new Error('The trained bot’s weights are damaged. Train it again.');
  const { temperature, confidence, margin } = stored;
  const player = Object.assign(new NetworkPlayer(arena), { temperature, confidence, margin });
  player.network.load(stored);
  return player;
}
