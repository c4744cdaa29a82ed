import { legalActionsIn } from '../../engine/actions';
import { Random } from '../../engine/chance';
import type { Match, SeatView } from '../../engine/match';
import type { Trained } from '../../game/definition';
import type { Arena, Position } from '../../sim/arena';
import { actionsOf, type Seat } from '../../sim/bot';
import type { KernelArena } from '../../sim/kernel-arena';
import { Greedy } from '../greedy';
import { createStrongBot } from '../strong';
import { LinearValue } from '../trained/linear-value';
import { Policy } from '../trained/policy';

/** An action worth searching, and how far behind the favourite it starts, as a chance of winning. */
export interface Candidate {
  action: number;
  handicap: number;
}

/** What the search knows of a game beside its rules. */
export interface Guide {
  /** The favourite comes first. */
  candidates(seat: Seat): Candidate[];
  /** Called before each line is played out from `root`. Lines with the same `tieSeed` break ties alike. */
  begin(root: Position, tieSeed: number): void;
  /** The move that it would make in an imagined position. */
  favourite(position: Position): number;
  /** Each player's chance of winning. False if it has no opinion beyond the game's own score. */
  appraise(position: Position, chances: number[]): boolean;
}

/** The order of routine actions can be most of a game's decisions, and little of its skill. */
const isRoutine = (arena: Arena, seat: Seat, action: number): boolean =>
  arena.verbs[seat.verbOf(action)]?.facts?.routine === true;

/** Without training, Strong's move is the one to beat, and Baseline plays on. */
export function createGreedyGuide(arena: Arena): Guide {
  const greedy = new Greedy(arena);
  const strong = createStrongBot(arena);
  return {
    candidates(seat) {
      const favourite = strong.choose(seat);
      if (isRoutine(arena, seat, favourite)) return [{ action: favourite, handicap: 0 }];
      const others = actionsOf(seat).filter((action) => action !== favourite);
      return [favourite, ...others].map((action) => ({ action, handicap: 0 }));
    },
    begin(root, tieSeed) {
      greedy.progress = root.progress();
      greedy.tieSeed = tieSeed;
    },
    favourite: (position) => greedy.choose(position, true),
    appraise: () => false,
  };
}

/** The deciding seat of an imagined position, which has nothing more to hide. */
function openSeat(position: Match, random: Random): Seat<SeatView> {
  const actions = legalActionsIn(position);
  return {
    player: position.decider(),
    view: position.view,
    random,
    isChoosing: () => position.isChoosing(),
    countActions: () => actions.length,
    actionAt: (index) => actions[index],
    verbOf: (action) => position.verbOf(action),
    imagine: (into) => into.copyFrom(position),
  };
}

/** What one point of logit is worth as a chance of winning, and the most points that count. */
const HANDICAP_PER_LOGIT = 0.006;
const LARGEST_GAP = 12;

export function createTrainedGuide(arena: KernelArena, { weights, score }: Trained): Guide {
  const policy = new Policy(arena, weights);
  const value = new LinearValue(arena, score);

  const random = new Random(0);
  return {
    candidates(seat) {
      const count = policy.rate(seat as Seat<SeatView>);
      const { actions, logits } = policy;
      const best = policy.bestOf(count);
      if (count === 1 || isRoutine(arena, seat, actions[best]))
        return [{ action: actions[best], handicap: 0 }];
      return actions
        .slice(0, count)
        .map((action, i) => ({ action, gap: logits[best] - logits[i] }))
        .sort((a, b) => a.gap - b.gap)
        .map(({ action, gap }) => ({ action, handicap: HANDICAP_PER_LOGIT * Math.min(LARGEST_GAP, gap) }));
    },
    begin() {},
    favourite: (position) => policy.choose(openSeat(position as Match, random)),
    appraise(position, chances) {
      value.read(position as Match);
      for (let player = 0; player < arena.players; player++) chances[player] = value.chanceOf(player);
      return true;
    },
  };
}
