import type { Definition, Strategy, Trained } from '../game/definition';
import type { Arena } from '../sim/arena';
import type { Bot } from '../sim/bot';
import { isKernel, type KernelArena } from '../sim/kernel-arena';
import { createBaselineBot } from './baseline';
import { createExpertBot, type ExpertSettings } from './expert/expert';
import { createNetworkPlayer } from './network/player';
import { randomBot } from './random';
import { createRestrictedBot, findTargetProblem, type Restriction } from './restricted';
import { StrategyBot } from './strategy';
import { createStrongBot } from './strong';
import { Policy } from './trained/policy';

/** Goes up whenever a built-in bot would play a seed differently. */
export const BOT_REVISION = 3;

/** The id of the strategy that training writes, and that Expert builds on. */
export const TRAINED = 'trained';

export const trainedOf = ({ bots }: Definition): Trained | null =>
  bots.strategies.find(({ id }) => id === TRAINED)?.trained ?? null;

/** Unless told otherwise, it builds on the game's own trained bot. */
function createExpert(arena: Arena, settings: ExpertSettings = {}): Bot {
  const { trained = isKernel(arena) ? trainedOf(arena.definition) : null } = settings;
  return createExpertBot(arena, { ...settings, trained });
}

const BUILT_IN = new Map<string, (arena: Arena) => Bot>([
  ['random', () => randomBot],
  ['baseline', createBaselineBot],
  ['strong', createStrongBot],
  ['expert', (arena) => createExpert(arena)],
]);

export const BOT_NAMES: readonly string[] = [...BUILT_IN.keys()];

export interface ExpertSpec {
  id: string;
  expert: ExpertSettings;
}

export interface RestrictedSpec extends Restriction {
  id: string;
  bot: BotSpec;
}

/**
 * A built-in bot's name, `expert:N` for N iterations, `trained:N` for the trained bot's Nth checkpoint, the id of one of the game's strategies, or an
 * object whose `id` names it in reports. All survive `structuredClone`.
 */
export type BotSpec = string | Strategy | ExpertSpec | RestrictedSpec;

export const nameOfBot = (spec: BotSpec): string => (typeof spec === 'string' ? spec : spec.id);

const iterationsIn = (name: string): number => Number(/^expert:([1-9]\d{0,5})$/.exec(name)?.[1] ?? 0);

const checkpointIn = (name: string): number => Number(/^trained:([1-9])$/.exec(name)?.[1] ?? 0);

/** The game's trained bot as it was at an earlier checkpoint, counted from 1. */
function earlierVersion(strategies: readonly Strategy[], name: string): Strategy | undefined {
  const { trained } = strategies.find(({ id }) => id === TRAINED) ?? {};
  const checkpoint = trained?.checkpoints?.[checkpointIn(name) - 1];
  return (
    trained && checkpoint && { id: name, label: name, rules: [], trained: { ...trained, ...checkpoint } }
  );
}

const createTrainedBot = (arena: KernelArena, { network, weights }: Trained): Bot =>
  network === undefined ? new Policy(arena, weights) : createNetworkPlayer(arena, network);

/** The name of the bot that does the thinking: a built-in one's, or a strategy's id. */
export function kindOfBot(spec: BotSpec): string {
  if (typeof spec === 'string') return iterationsIn(spec) > 0 ? 'expert' : spec;
  return 'bot' in spec ? kindOfBot(spec.bot) : 'expert' in spec ? 'expert' : spec.id;
}

/** What is wrong with `spec`, for a game with these strategies; null if nothing is. */
export function findBotProblem(spec: BotSpec, strategies: readonly Strategy[]): string | null {
  if (typeof spec !== 'string') return 'bot' in spec ? findBotProblem(spec.bot, strategies) : null;
  const names = [...BOT_NAMES, ...strategies.map(({ id }) => id)];
  if (names.includes(kindOfBot(spec)) || earlierVersion(strategies, spec)) return null;
  if (spec.startsWith('expert:'))
    return `Expert takes 1 to 999999 iterations, as in "expert:500", not "${spec}".`;
  const hint = spec === TRAINED ? ' Train one first.' : '';
  return `There is no bot "${spec}". This game has: ${names.join(', ')}.${hint}`;
}

export function createBot(arena: Arena, spec: BotSpec): Bot {
  if (typeof spec === 'string') {
    if (iterationsIn(spec) > 0) return createExpert(arena, { iterations: iterationsIn(spec) });
    const builtIn = BUILT_IN.get(spec);
    if (builtIn) return builtIn(arena);
  } else if ('expert' in spec) return createExpert(arena, spec.expert);
  if (!isKernel(arena))
    throw new Error(`A hand-written engine can be played only by ${BOT_NAMES.join(', ')}.`);

  if (typeof spec !== 'string' && 'bot' in spec) {
    for (const target of [...(spec.bar ?? []), ...(spec.steer ?? [])]) {
      const problem = findTargetProblem(target, arena.definition);
      if (problem) throw new Error(problem);
    }
    return createRestrictedBot(arena, spec, (restricted) => createBot(restricted, spec.bot));
  }
  const { strategies } = arena.definition.bots;
  const strategy =
    typeof spec === 'string'
      ? (strategies.find(({ id }) => id === spec) ?? earlierVersion(strategies, spec))
      : spec;
  if (!strategy) throw new Error(findBotProblem(spec, strategies) ?? 'Unknown bot.');
  const fallback = strategy.trained ? createTrainedBot(arena, strategy.trained) : createBaselineBot(arena);
  return strategy.rules.length === 0 ? fallback : new StrategyBot(arena, strategy, fallback);
}
