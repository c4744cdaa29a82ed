import { kernelOf, type Kernel } from '../engine/kernel';
import type { Match } from '../engine/match';
import type { Setup } from '../engine/setup';
import type { Definition } from '../game/definition';
import { hasFlow } from '../game/steps';
import type { Arena } from './arena';
import { isSimultaneous } from './observe/drafting';

export interface KernelArena extends Arena<Match> {
  readonly definition: Definition;
  readonly kernel: Kernel;
  readonly isSimultaneous: boolean;
}

/** Throws a `SetupError` for a setup that the game does not allow. */
export function createKernelArena(definition: Definition, setup?: Setup): KernelArena {
  const kernel = kernelOf(definition, setup);
  return {
    definition,
    kernel,
    players: kernel.setup.players,
    sides: kernel.sides,
    verbs: definition.verbs.map(({ id, label, category, core, script }, verb) => ({
      id,
      label,
      category,
      core: core && !hasFlow(script.steps, 'concede'),
      facts: kernel.facts.verbs[verb],
    })),
    gainFirst: definition.bots.gain_first,
    offersAreSeen: kernel.offersAreSeen,
    isSimultaneous: isSimultaneous(definition),
    createPosition: () => kernel.createMatch(),
  };
}

/** The ladder's bots skip moves whose worth is cached, so with them the count of work must start from no caches. */
export function createMeteredArena(definition: Definition, setup: Setup, isFresh: boolean): KernelArena {
  const shared = createKernelArena(definition, setup);
  const arena = isFresh ? createKernelArena({ ...definition }, setup) : shared;
  arena.kernel.meterLike(shared.kernel);
  return arena;
}

export const isKernel = (arena: Arena): arena is KernelArena => 'definition' in arena;
