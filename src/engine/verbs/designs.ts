import type { Ability } from '../../game/definition';
import type { WatchStep } from '../../game/steps';
import type { Carried } from '../events/channel';
import { compileTrigger, compileWatch, type Subscription } from '../events/listeners';
import { Amount, compileTest } from '../formulas/values';
import type { Program } from '../program';
import type { Raiser, Routine } from '../routine';
import { Scope } from '../scope';
import type { Table } from '../state/table';
import { compileRoutine } from '../steps/compile';
import { Bill } from './bill';

export interface Activated {
  id: string;
  routine: Routine;
  requires: ((table: Table) => boolean) | null;
  costs: Bill;
  usesPerTurn: Amount | null;
}

export interface CompiledDesign {
  /** The index of its starting zone, or -1. */
  home: number;
  /** All its `played` abilities, in order. */
  played: Routine | null;
  activated: Activated[];
  /** The abilities that a `run` step may name. */
  byId: Map<string, Routine>;
}

function carry(
  program: Program,
  design: number,
  { listener, channels }: Subscription,
  about: Carried['about'],
  zones?: string[],
): void {
  const listed = zones?.length ? zones : undefined;
  const table = about === 'self' && !listed ? null : program.zoneTable(listed);
  for (const channel of channels) channel.addCarried(design, { listener, about, zones: table });
}

function addListeners(program: Program, design: number, ability: Ability, raiser: Raiser): void {
  const scope = new Scope(program, ability.script.path);
  const { steps } = ability.script;
  if (ability.kind === 'triggered') {
    // A card's own play is always its owner's doing.
    const on =
      ability.self && ability.on.event === 'play' ? { by: 'player' as const, ...ability.on } : ability.on;
    const trigger = compileTrigger({ on, if: ability.if, steps }, scope, raiser, true);
    carry(program, design, trigger, ability.self ? 'self' : 'any', ability.zones);
  } else if (ability.kind === 'passive') {
    for (const step of steps as WatchStep[]) {
      const about = step.cards === '$source' ? 'self' : step.cards === '$host' ? 'host' : 'any';
      carry(program, design, compileWatch(step, scope, raiser, true), about, ability.zones);
    }
  }
}

export function compileDesign(program: Program, design: number, home: string | undefined): CompiledDesign {
  const { id, label, abilities } = program.definition.cards[design];
  const raiser: Raiser = { kind: 'card', id, label };
  const byId = new Map<string, Routine>();
  const activated: Activated[] = [];
  for (const ability of abilities) {
    addListeners(program, design, ability, raiser);
    if (
      ability.kind === 'passive' ||
      (ability.kind !== 'activated' && !program.survey.runByName.has(ability.id))
    )
      continue;
    const routine = compileRoutine(program, [ability.script], raiser);
    byId.set(ability.id, routine);
    if (ability.kind !== 'activated') continue;
    const scope = new Scope(program, ability.script.path);
    activated.push({
      id: ability.id,
      routine,
      requires: ability.requires == null ? null : compileTest(ability.requires, scope.field('requires')),
      costs: new Bill(ability.costs, scope.field('costs')),
      usesPerTurn:
        ability.uses_per_turn === null
          ? null
          : new Amount(ability.uses_per_turn, scope.field('uses_per_turn')),
    });
  }
  const played = abilities.filter(({ kind, script }) => kind === 'played' && script.steps.length > 0);
  return {
    home: home === undefined ? -1 : program.indexOf('zones', home),
    played:
      played.length === 0
        ? null
        : compileRoutine(
            program,
            played.map(({ script }) => script),
            raiser,
          ),
    activated,
    byId,
  };
}
