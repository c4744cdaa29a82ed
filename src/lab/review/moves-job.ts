// Trials of single moves, in positions from the trained bot's games against itself.
import { NetworkRollout } from '../../bots/expert/rollout';
import { resultsOf } from '../../bots/learner/reward';
import { createNetworkPlayer, type NetworkPlayer } from '../../bots/network/player';
import { Random } from '../../engine/chance';
import type { Match } from '../../engine/match';
import type { Setup } from '../../engine/setup';
import type { Definition } from '../../game/definition';
import { seedOfGame } from '../../sim/batch';
import { GameLoop } from '../../sim/game-loop';
import { createMeteredArena, type KernelArena } from '../../sim/kernel-arena';
import { Moments } from '../statistics';

export interface MovesJob {
  kind: 'moves';
  network: string;
  setup: Setup;
  seed: number;
  /** Games, of which each gives at most one position. */
  count: number;
  work: number;
  /** An index into the verbs. Left out, the bot's favourite is tried against any other move. */
  verb?: number;
}

export interface MovesJobResult {
  kind: 'moves';
  games: number;
  /** Without a verb: for each position, whether the favourite was clearly better. */
  clear: boolean[];
  /** With one: for each position, what taking it gains over the best move of another verb. */
  gains: { win: number; margin: number }[];
}

/** Both moves are followed in this many deals of what the player cannot see. */
const DEALS = 10;
/** Clearly better is by this much of a win, and by this many standard errors. */
const CLEAR = { gain: 0.02, errors: 1.5 };
/** A verb is tried in this share of the games: those in which the bot came nearest to taking it. */
const BEST_SHARE = 0.1;

interface Fork {
  position: Match;
  move: number;
  other: number;
  /** The fork with the highest is the one that its game gives. */
  priority: number;
}

class MoveTrials {
  private readonly arena: KernelArena;
  private readonly player: NetworkPlayer;
  private readonly loop: GameLoop;
  private readonly deal: Match;
  private readonly random: Random;
  private readonly firstWork: number;
  private games = 0;

  constructor(
    definition: Definition,
    private readonly job: MovesJob,
  ) {
    this.arena = createMeteredArena(definition, job.setup, true);
    this.player = createNetworkPlayer(this.arena, job.network);
    this.loop = new GameLoop(this.arena);
    this.deal = this.arena.createPosition();
    this.random = new Random(job.seed);
    this.firstWork = this.arena.kernel.work;
  }

  private hasUsed(share: number): boolean {
    return this.arena.kernel.work - this.firstWork >= share * this.job.work;
  }

  /** Plays a game. `forkAt` sees each decision, as indices into the player's actions, best liked first. */
  private findFork(forkAt: (ranked: number[]) => Omit<Fork, 'position'> | null): Fork | null {
    const { loop, player, arena } = this;
    const position = arena.createPosition();
    let best: Fork | null = null;
    loop.start(seedOfGame(this.job.seed, this.games++));
    loop.finish(
      arena.sides.map(() => player),
      (seat) => {
        const { logits } = player.network;
        const ranked = Array.from({ length: player.list(seat) }, (_, index) => index);
        const fork = ranked.length > 1 ? forkAt(ranked.sort((a, b) => logits[b] - logits[a])) : null;
        if (!fork || fork.priority <= (best?.priority ?? -Infinity)) return;
        position.copyFrom(loop.position);
        best = { ...fork, position };
      },
    );
    return best;
  }

  private dealAgain({ position }: Fork, seed: number): Match {
    this.deal.copyFrom(position);
    this.deal.resample(position.decider(), seed);
    return this.deal;
  }

  tryFavourites(): MovesJobResult {
    const { player, random, job } = this;
    const rollout = new NetworkRollout(this.arena, job.network);
    const clear: boolean[] = [];
    while (this.games < job.count && !this.hasUsed(1)) {
      const fork = this.findFork(([first, ...rest]) => ({
        move: player.actions[first],
        other: player.actions[rest[random.below(rest.length)]],
        priority: random.float(),
      }));
      if (!fork) continue;
      const gain = new Moments();
      while (gain.count < DEALS) {
        const deal = this.dealAgain(fork, random.nextSeed());
        gain.add(
          rollout.iterate(deal, { action: fork.move }) - rollout.iterate(deal, { action: fork.other }),
        );
      }
      clear.push(gain.mean >= Math.max(CLEAR.gain, (CLEAR.errors * Math.sqrt(gain.squares)) / DEALS));
    }
    return { kind: 'moves', games: this.games, clear, gains: [] };
  }

  private playOut(fork: Fork, action: number, seed: number): { win: number; margin: number } {
    const { loop, player, arena } = this;
    loop.start(seed);
    loop.position.copyFrom(this.dealAgain(fork, seed));
    loop.position.apply(action);
    loop.finish(arena.sides.map(() => player));
    const scale = { object: arena.definition.bots.object ?? 'win', ...player.margin };
    return resultsOf(loop.position as Match, arena.sides, scale)[fork.position.decider()];
  }

  tryVerb(verb: number): MovesJobResult {
    const { player, loop, job } = this;
    const forks: Fork[] = [];
    while (this.games < job.count && !this.hasUsed(1 / 3)) {
      const fork = this.findFork((ranked) => {
        const isOfVerb = (index: number): boolean => loop.position.verbOf(player.actions[index]) === verb;
        const [move, other] = [ranked.find(isOfVerb), ranked.find((index) => !isOfVerb(index))];
        if (move === undefined || other === undefined) return null;
        const { actions, network } = player;
        const priority = network.logits[move] - network.logits[other];
        return { move: actions[move], other: actions[other], priority };
      });
      if (fork) forks.push(fork);
    }
    const likeliest = forks
      .sort((a, b) => b.priority - a.priority)
      .slice(0, Math.ceil(BEST_SHARE * this.games));
    const gains = likeliest.map((fork) => {
      const gain = { win: 0, margin: 0 };
      for (let deal = 0; deal < DEALS; deal++) {
        const seed = this.random.nextSeed();
        const [taken, left] = [fork.move, fork.other].map((action) => this.playOut(fork, action, seed));
        gain.win += (taken.win - left.win) / DEALS;
        gain.margin += (taken.margin - left.margin) / DEALS;
      }
      return gain;
    });
    return { kind: 'moves', games: this.games, clear: [], gains };
  }
}

export function runMovesJob(definition: Definition, job: MovesJob): MovesJobResult {
  const trials = new MoveTrials(definition, job);
  return job.verb === undefined ? trials.tryFavourites() : trials.tryVerb(job.verb);
}
