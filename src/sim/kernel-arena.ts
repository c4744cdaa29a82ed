import { Match } from '../engine/match';
import { rulesOf, type Rules } from '../engine/play/rules';
import type { Setup } from '../engine/setup';
import type { Definition } from '../game/definition';
import type { Arena } from './arena';
import { isSimultaneous } from './observe/drafting';

export interface KernelArena extends Arena<Match> {
  readonly definition: Definition;
  readonly rules: Rules;
  /** Whether a player may have to decide in another's turn. */
  readonly hasOffTurnChoices: boolean;
  readonly isSimultaneous: boolean;
}

/** Throws a `SetupError` for a setup that the game does not allow. */
export function createKernelArena(definition: Definition, setup?: Setup): KernelArena {
  const rules = rulesOf(definition, setup);
  const { program } = rules;
  return {
    definition,
    rules,
    players: program.setup.players,
    sides: program.sides,
    verbs: rules.verbs.map(({ verb: { id, label, category, core }, concedes }) => ({
      id,
      label,
      category,
      core: core && !concedes,
    })),
    gainFirst: definition.bots.gain_first,
    offersAreSeen: rules.offerSight.isComplete && program.isQuick,
    hasOffTurnChoices: program.hasOffTurnChoices,
    isSimultaneous: isSimultaneous(definition),
    createPosition: () => new Match(rules),
  };
}

export const isKernel = (arena: Arena): arena is KernelArena => 'definition' in arena;
