import type { Strategy } from '../game/definition';
import type { Arena } from '../sim/arena';
import type { Bot } from '../sim/bot';
import type { KernelArena } from '../sim/kernel-arena';
import { createBaselineBot } from './baseline';
import { randomBot } from './random';
import { createStrategyBot } from './strategy';
import { createStrongBot } from './strong';

/** Goes up whenever a built-in bot would play a seed differently. */
export const BOT_REVISION = 1;

const BUILT_IN = new Map<string, (arena: Arena) => Bot>([
  ['random', () => randomBot],
  ['baseline', createBaselineBot],
  ['strong', createStrongBot],
]);

export const BOT_NAMES: readonly string[] = [...BUILT_IN.keys()];

/** A built-in bot's name, the id of one of the game's strategies, or a compiled strategy. */
export type BotSpec = string | Strategy;

export const nameOfBot = (spec: BotSpec): string => (typeof spec === 'string' ? spec : spec.id);

/** What is wrong with `spec`, for a game with these strategies; null if nothing is. */
export function findBotProblem(spec: BotSpec, strategies: readonly Strategy[]): string | null {
  const names = [...BOT_NAMES, ...strategies.map(({ id }) => id)];
  if (typeof spec !== 'string' || names.includes(spec)) return null;
  return `There is no bot "${spec}". This game has: ${names.join(', ')}.`;
}

const isKernel = (arena: Arena): arena is KernelArena => 'definition' in arena;

export function createBot(arena: Arena, spec: BotSpec): Bot {
  const builtIn = typeof spec === 'string' ? BUILT_IN.get(spec) : undefined;
  if (builtIn) return builtIn(arena);
  if (!isKernel(arena))
    throw new Error(`A hand-written engine can be played only by ${BOT_NAMES.join(', ')}.`);
  const { strategies } = arena.definition.bots;
  const strategy = typeof spec === 'string' ? strategies.find(({ id }) => id === spec) : spec;
  if (!strategy) throw new Error(findBotProblem(spec, strategies) ?? 'Unknown bot.');
  return createStrategyBot(arena, strategy, createBaselineBot(arena));
}
