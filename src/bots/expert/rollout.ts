import type { Match } from '../../engine/match';
import type { Position } from '../../sim/arena';
import type { Seat } from '../../sim/bot';
import type { KernelArena } from '../../sim/kernel-arena';
import { resultsOf, type RewardScale } from '../learner/reward';
import { createNetworkPlayer, type NetworkPlayer } from '../network/player';
import { softmax } from '../network/softmax';
import type { Candidate } from './guide';

/** The policy's likeliest actions are searched, if it gives them at least this chance. */
const MOST_CANDIDATES = 4;
const LEAST_PRIOR = 0.02;
/** What a candidate must gain, as a chance of winning, for each point by which its logit trails. */
const HANDICAP_PER_LOGIT = 0.004;
/** A line is followed past the end of the turn, and for at least this many decisions. */
const LEAST_DECISIONS = 4;
const MOST_ACTIONS = 200;

/** Expert's lines when it has a network: the policy plays on for everyone, and the value judges where it leads. */
export class NetworkRollout {
  private readonly arena: KernelArena;
  private readonly player: NetworkPlayer;
  private readonly line: Match;
  private readonly scale: RewardScale;

  constructor(arena: KernelArena, network: string) {
    this.arena = arena;
    this.player = createNetworkPlayer(arena, network);
    this.line = arena.createPosition();
    this.scale = { object: arena.definition.bots.object ?? 'win', ...this.player.margin };
  }

  /** The favourite comes first. */
  candidates(seat: Seat): Candidate[] {
    const { player } = this;
    const { actions, probabilities, network } = player;
    const count = player.list(seat);
    if (count === 1) return [{ action: actions[0], handicap: 0 }];
    seat.imagine(player.imagined);
    player.rate(player.imagined, count);
    softmax(network.logits, count, 1, probabilities);
    const ranked = Array.from({ length: count }, (_, i) => i).sort(
      (a, b) => network.logits[b] - network.logits[a],
    );
    return ranked
      .filter((i, rank) => rank === 0 || (rank < MOST_CANDIDATES && probabilities[i] >= LEAST_PRIOR))
      .map((i) => ({
        action: actions[i],
        handicap: HANDICAP_PER_LOGIT * (network.logits[ranked[0]] - network.logits[i]),
      }));
  }

  /** Plays on from `action`, and returns the decider's reward. */
  iterate(root: Position, { action }: { action: number }): number {
    const { line, player } = this;
    const searcher = root.decider();
    line.copyFrom(root as Match);
    line.apply(action);
    for (let steps = 0, decisions = 0; !line.isOver(); steps++) {
      const count = player.listIn(line);
      const isLast = steps >= MOST_ACTIONS;
      if (count === 1 && !isLast) {
        line.apply(player.actions[0]);
        continue;
      }
      const isOwn = line.decider() === searcher;
      if (isLast && !isOwn) player.appraise(line, searcher);
      else player.rate(line, count);
      if (isLast || (isOwn && line.turn() > root.turn() && decisions >= LEAST_DECISIONS))
        return player.reward;
      decisions++;
      line.apply(player.favourite(count));
    }
    return resultsOf(line, this.arena.sides, this.scale)[searcher].reward;
  }
}
