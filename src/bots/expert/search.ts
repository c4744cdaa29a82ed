import { Random } from '../../engine/chance';
import type { Arena, Position } from '../../sim/arena';
import { leadOf } from '../../engine/lead';
import type { Guide } from './guide';
import type { GameProfile } from './profile';
import { createNamer, type Key, type Namer, type Node } from './tree';

const EXPLORATION = 0.35;
/** In a long game a line is visited this often before anything but the guide's move is tried after it. */
const VISITS_BEFORE_BRANCHING = 12;
/** The share of a tiny game's playout that is random, so that it meets lines which the guide would not play. */
const EPSILON = 0.2;
const MOST_ACTIONS = 400;
/** A finished game's reward lies beyond any estimate, and within this much of it the margin counts. */
const MARGIN = 0.08;
/** Makes a win now better than the same win later. */
const HASTE = 0.0005;

export interface Plan {
  action: number;
  /** Whether the same move is made again whenever it can be. A plan that pays only when kept up is found so. */
  persists: boolean;
  /** The tree of what follows. */
  node: Node;
}

/** One iteration of information-set tree search: down the tree in one deal, on by playout, and back up. */
export class TreeSearch {
  private readonly name: Namer;
  private readonly line: Position;
  private readonly actions: number[] = [];
  private readonly keys: Key[] = [];
  private readonly rewards: number[] = [];
  private readonly path: Node[] = [];
  private readonly choosers: number[] = [];

  constructor(
    private readonly arena: Arena,
    private readonly guide: Guide,
    private readonly profile: GameProfile,
  ) {
    this.name = createNamer(arena);
    this.line = arena.createPosition();
  }

  /** Follows `plan` from `root`, and returns the decider's reward. */
  iterate(root: Position, { action, persists, node: start }: Plan, seed: number): number {
    const { line, path, choosers, rewards, actions, keys } = this;
    const { size } = this.profile;
    const random = new Random(seed);
    // A long game is followed until the decider's next turn has been played.
    const lastTurn = size === 'long' ? root.turn() + this.arena.players : Infinity;
    let node: Node | null = start;
    let depth = 0;
    let steps = 0;
    if (persists) this.name(root, [action], 1, keys);
    const habit = persists ? keys[0] : null;
    this.guide.begin(root, seed);
    line.copyFrom(root);
    line.apply(action);
    for (; steps < MOST_ACTIONS && !line.isOver() && line.turn() <= lastTurn; steps++) {
      if (node !== null && node.visits < (size === 'long' ? VISITS_BEFORE_BRANCHING : 1)) node = null;
      if (node === null && size === 'long') {
        line.apply(this.guide.favourite(line));
        continue;
      }
      const count = line.listActions(actions);
      const anyOne = random.below(count);
      const isGuided = size === 'tiny' && random.float() > EPSILON;
      let index = count === 1 ? 0 : this.indexOf(habit, count);
      if (index < 0 && node !== null) {
        index = this.select(node, count, anyOne);
        choosers[depth] = line.decider();
        node = path[depth++] = node.child(keys[index]);
      }
      line.apply(index >= 0 ? actions[index] : isGuided ? this.guide.favourite(line) : actions[anyOne]);
    }
    this.reward(root, steps);
    start.visits++;
    for (let i = 0; i < depth; i++) {
      path[i].visits++;
      path[i].total += rewards[choosers[i]];
    }
    return rewards[root.decider()];
  }

  private indexOf(habit: Key | null, count: number): number {
    if (habit === null) return -1;
    this.name(this.line, this.actions, count, this.keys);
    const index = this.keys.indexOf(habit);
    return index < count ? index : -1;
  }

  /** Among the actions that this deal allows. Ties go to the first from `offset` on. */
  private select(node: Node, count: number, offset: number): number {
    const { line, actions, keys } = this;
    const isLong = this.profile.size === 'long';
    const favourite = isLong ? this.guide.favourite(line) : -1;
    this.name(line, actions, count, keys);
    let best = 0;
    let bestValue = -Infinity;
    for (let step = 0; step < count; step++) {
      const index = (offset + step) % count;
      const child = node.child(keys[index]);
      const value = isLong ? guidedValue(child, actions[index] === favourite, count) : openValue(child);
      child.availability++;
      if (value <= bestValue) continue;
      best = index;
      bestValue = value;
    }
    return best;
  }

  private reward(root: Position, steps: number): void {
    const { line, rewards, arena, profile } = this;
    const isOver = line.isOver();
    const isAppraised = !isOver && this.guide.appraise(line, rewards);
    const progress = isOver ? 1 : isAppraised ? 0 : root.progress();
    for (let player = 0; player < arena.players; player++) {
      if (!isAppraised) {
        const lead = leadOf(arena, line, player, progress);
        rewards[player] = 0.5 + lead / (2 * (Math.abs(lead) + profile.lead));
      }
      if (!isOver) {
        rewards[player] = 2 * MARGIN + (1 - 4 * MARGIN) * rewards[player];
        continue;
      }
      const payoff = 0.5 + (line.payoff(player) - 0.5) * (1 - HASTE * Math.min(steps, 200));
      rewards[player] = (1 - MARGIN) * payoff + MARGIN * rewards[player];
    }
  }
}

/** An upper bound like UCB1's, with a fourth root for its logarithm: square roots are exact on every machine. */
const openValue = ({ visits, total, availability }: Node): number =>
  visits === 0 ? Infinity : total / visits + EXPLORATION * Math.sqrt(Math.sqrt(availability) / visits);

/** The guide's move is taken until others have had the chances to earn a try. */
function guidedValue({ visits, total, availability }: Node, isFavourite: boolean, count: number): number {
  if (visits === 0) return isFavourite ? Infinity : availability > 4 * count ? 1 : -1;
  return (
    total / visits + (EXPLORATION * (isFavourite ? 1 : 0.3 / count) * Math.sqrt(availability)) / (1 + visits)
  );
}
