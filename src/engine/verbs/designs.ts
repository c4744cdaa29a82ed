import type { Ability } from '../../game/definition';
import type { WatchStep } from '../../game/steps';
import type { Compiler } from '../compiler/compiler';
import { compileTrigger, compileWatch, type Subscription } from '../events/listeners';
import { Amount, compileTest } from '../formulas/values';
import type { Carried } from '../state/channel';
import type { Program } from '../state/program';
import type { Raiser, Routine } from '../state/routine';
import type { Table } from '../state/table';
import { Bill } from '../formulas/bill';

export interface Activated {
  id: string;
  routine: Routine;
  requires: ((table: Table) => boolean) | null;
  costs: Bill;
  usesPerTurn: Amount | null;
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

function addListeners(compiler: Compiler, design: number, ability: Ability, raiser: Raiser): void {
  const { program } = compiler;
  const scope = compiler.at(ability.script.path);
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

/** Adds the design to the program, and returns its activated abilities. */
export function compileDesign(compiler: Compiler, design: number, home: string | undefined): Activated[] {
  const { program } = compiler;
  const { id, label, abilities } = program.definition.cards[design];
  const raiser: Raiser = { kind: 'card', id, label };
  const byId = new Map<string, Routine>();
  const activated: Activated[] = [];
  for (const ability of abilities) {
    addListeners(compiler, design, ability, raiser);
    if (
      ability.kind === 'passive' ||
      (ability.kind !== 'activated' && !program.survey.runByName.has(ability.id))
    )
      continue;
    const routine = compiler.routine([ability.script], raiser);
    byId.set(ability.id, routine);
    if (ability.kind !== 'activated') continue;
    const scope = compiler.at(ability.script.path);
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
  const routineOf = (wanted: string): Routine | null => {
    const scripts = abilities.flatMap(({ kind, script }) =>
      kind === wanted && script.steps.length > 0 ? script : [],
    );
    return scripts.length === 0 ? null : compiler.routine(scripts, raiser);
  };
  program.designs[design] = {
    home: home === undefined ? -1 : program.indexOf('zones', home),
    played: routineOf('played'),
    announced: routineOf('announced'),
    activated: activated.map(({ routine }) => routine),
    byId,
  };
  return activated;
}
