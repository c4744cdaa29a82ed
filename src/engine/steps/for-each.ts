import type { Cards } from '../../fx/expr';
import type { ForEachStep } from '../../game/steps';
import type { Binding, StepScope } from '../compiler/scope';
import { keepCards } from '../formulas/card-ref';
import { readBy } from '../formulas/player-operators';
import { firstInOrder, Players, playersIn } from '../formulas/players';
import { Selector } from '../formulas/selection';
import { CardValue, compileTest } from '../formulas/values';
import { isBarred } from '../state/bars';
import { ACTOR, NOBODY } from '../state/fields';
import { compileLoop } from './loop';

function loopOverCards(
  { where, aimed, as = 'each', steps }: ForEachStep,
  cards: Cards,
  scope: StepScope,
): void {
  const selector = new Selector(cards, scope);
  const filter = CardValue.test(where, scope);
  const list: Binding = { kind: 'cards', slot: scope.routine.addLocals(2), picked: false };
  const each: Binding = {
    kind: 'card',
    slot: scope.routine.addLocals(1),
    picked: selector.picked || filter !== null,
  };
  compileLoop(scope, {
    begin: (table) => {
      const { picked } = table;
      const start = selector.take(table);
      let kept = start;
      for (let i = start; i < table.pickedEnd; i++) {
        if (filter !== null && filter.of(table, picked[i]) === 0) continue;
        if (aimed === undefined || !isBarred(table, aimed, 0, picked[i], true)) picked[kept++] = picked[i];
      }
      table.pickedEnd = kept;
      keepCards(table, start, list);
    },
    advance: ({ memory, frame }) => {
      if (memory[frame + list.slot + 1]-- === 0) return false;
      memory[frame + each.slot] = memory[memory[frame + list.slot]++];
      return true;
    },
    body: (inner) => {
      inner.bind(as, each);
      inner.compileSteps(steps);
    },
  });
}

/**
 * The names, which no file can spell, of two locals of the nearest loop over players: those who have a go
 * to come, and those who take part. A `flow` step may change both.
 */
export const WAITING = '.waiting';
export const TAKING_PART = '.taking part';

function loopOverPlayers(step: ForEachStep, scope: StepScope): void {
  const players = new Players(step.players ?? 'all', scope);
  const qualifies = compileTest(step.where ?? true, scope);
  const { aimed, include_eliminated: withOut } = step;
  const opener = new Players(step.first, scope);
  const left = scope.routine.addLocals(1);
  const takingPart = scope.routine.addLocals(1);
  const caller = scope.routine.addLocals(1);
  const each = scope.routine.addLocals(1);
  compileLoop(scope, {
    begin: (table) => {
      const { memory, frame, layout } = table;
      let chosen = players.of(table, withOut ? layout.everyone : playersIn(table));
      for (let player = 0; player < layout.players; player++) {
        if ((chosen & (1 << player)) === 0) continue;
        const takesPart =
          readBy(table, player, qualifies) &&
          (aimed === undefined || !isBarred(table, aimed, player, 0, true));
        if (!takesPart) chosen &= ~(1 << player);
      }
      const first = opener.first(table);
      memory[frame + left] = memory[frame + takingPart] = chosen;
      memory[frame + each] = (first === NOBODY ? table.actor : first) + 1;
      memory[frame + caller] = table.actor + 1;
    },
    advance: (table) => {
      const { memory, frame } = table;
      const rest = memory[frame + left];
      table.actor = memory[frame + ACTOR] =
        rest === 0 ? memory[frame + caller] - 1 : firstInOrder(memory, rest, memory[frame + each] - 1);
      memory[frame + left] &= ~(1 << table.actor);
      memory[frame + each] = table.actor + 1;
      return rest !== 0;
    },
    body: (inner) => {
      inner.mayBeOffTurn ||= !players.isActor && step.players !== 'turn_player';
      inner.bind('caller', { kind: 'player', slot: caller, picked: false });
      inner.bind(WAITING, { kind: 'number', slot: left, picked: false });
      inner.bind(TAKING_PART, { kind: 'number', slot: takingPart, picked: false });
      if (step.as) inner.bind(step.as, { kind: 'player', slot: each, picked: false });
      inner.compileSteps(step.steps);
    },
  });
}

export function compileForEach(step: ForEachStep, scope: StepScope): void {
  if (step.cards === undefined) loopOverPlayers(step, scope);
  else loopOverCards(step, step.cards, scope);
}
