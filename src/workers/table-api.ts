import { createBot, type BotSpec } from '../bots/registry';
import { mixSeed, toSeed } from '../engine/chance';
import type { Action, GameState } from '../engine/contract';
import type { Setup } from '../engine/setup';
import { loadState } from '../engine/tools';
import type { Replay } from '../files/replay';
import type { Definition } from '../game/definition';
import type { Bot } from '../sim/bot';
import { GameLoop, legalMoveOf } from '../sim/game-loop';
import { createKernelArena } from '../sim/kernel-arena';
import { createChances, type Chances } from './table-chances';

/** Even with no pause between moves, the page gets something to show this often. */
const THINK_MS = 100;

export interface BotRequest {
  state: GameState;
  /** A null seat is a person's, and the bots stop there. */
  seats: (string | null)[];
  /** The moves made so far. With the game's seed it fixes the bots' dice, so undo and reload change nothing. */
  move: number;
  most: number;
}

/** The bots of one game at one setup. */
export function createTableBots(definition: Definition, setup: Setup) {
  const arena = createKernelArena(definition, setup);
  const match = arena.createPosition();
  const bots = new Map<BotSpec, Bot>();
  const botOf = (spec: BotSpec): Bot => bots.get(spec) ?? bots.set(spec, createBot(arena, spec)).get(spec)!;
  let chances: ((replay: Replay) => Chances) | undefined;

  return {
    /** The next moves, while they are the bots' to make. */
    decide({ state, seats, move, most }: BotRequest): Action[] {
      loadState(definition, state, match);
      const started = performance.now();
      const actions: Action[] = [];
      while (!match.isOver() && actions.length < most) {
        const bot = seats[match.decider()];
        if (bot === null || (actions.length > 0 && performance.now() - started > THINK_MS)) break;
        const action = legalMoveOf(botOf(bot), match, mixSeed(state.rngSeed ?? 0, move + actions.length));
        actions.push(match.describe(action));
        match.apply(action);
      }
      return actions;
    },

    /** The very game that a run of the lab plays from this seed. */
    playOut(seed: number, seats: BotSpec[]): Action[] {
      const loop = new GameLoop(arena);
      const actions: Action[] = [];
      loop.start(toSeed(seed));
      loop.finish(seats.map(botOf), (_, action) => actions.push(loop.position.describe(action) as Action));
      return actions;
    },

    chances: (replay: Replay): Chances => (chances ??= createChances(arena))(replay),
  };
}

export type TableBots = ReturnType<typeof createTableBots>;
