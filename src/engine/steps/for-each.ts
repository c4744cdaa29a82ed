import type { Cards } from '../../fx/expr';
import type { ForEachStep } from '../../game/steps';
import type { Binding, StepScope } from '../compiler/scope';
import { keepCards } from '../formulas/card-ref';
import { readBy } from '../formulas/player-operators';
import { firstFrom, Players, playersIn } from '../formulas/players';
import { Selector } from '../formulas/selection';
import { CardValue, compileTest } from '../formulas/values';
import { isBarred } from '../state/bars';
import { ACTOR } from '../state/fields';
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

function loopOverPlayers(step: ForEachStep, scope: StepScope): void {
  const players = new Players(step.players ?? 'all', scope);
  const qualifies = compileTest(step.where ?? true, scope);
  const { aimed, include_eliminated: withOut } = step;
  const left = scope.routine.addLocals(1);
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
      memory[frame + left] = chosen;
      memory[frame + caller] = table.actor + 1;
    },
    advance: (table) => {
      const { memory, frame } = table;
      const first = memory[frame + caller] - 1;
      const rest = memory[frame + left];
      table.actor = memory[frame + ACTOR] = rest === 0 ? first : firstFrom(rest, first);
      memory[frame + left] &= ~(1 << table.actor);
      memory[frame + each] = table.actor + 1;
      return rest !== 0;
    },
    body: (inner) => {
      inner.mayBeOffTurn ||= !players.isActor && step.players !== 'turn_player';
      inner.bind('caller', { kind: 'player', slot: caller, picked: false });
      if (step.as) inner.bind(step.as, { kind: 'player', slot: each, picked: false });
      inner.compileSteps(step.steps);
    },
  });
}

export function compileForEach(step: ForEachStep, scope: StepScope): void {
  if (step.cards === undefined) loopOverPlayers(step, scope);
  else loopOverCards(step, step.cards, scope);
}
