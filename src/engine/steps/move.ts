import type { MoveStep } from '../../game/steps';
import { keepCards } from '../formulas/card-ref';
import { Target } from '../formulas/places';
import { Selector } from '../formulas/selection';
import type { StepScope } from '../scope';
import { finishMoves, moveCard, moveCards, PICKED, SHOWN } from '../state/moves';

export function compileMove(step: MoveStep, scope: StepScope): void {
  const cards = new Selector(step.cards, scope);
  const target = new Target(step, scope);
  const { position, perCard } = target;
  const manner = (step.shown ? SHOWN : 0) | (cards.picked ? PICKED : 0);
  const result = step.as ? scope.define(step.as, 'cards') : null;

  if (!perCard) {
    scope.emit((next) => (table) => {
      const start = cards.take(table);
      const to = target.placeFor(table, 0);
      if (to === 0) table.pickedEnd = start;
      else moveCards(table, start, to, position, manner);
      finishMoves(table);
      keepCards(table, start, result);
      return next;
    });
    return;
  }
  scope.emit((next) => (table) => {
    const { picked } = table;
    const start = cards.take(table);
    let moved = start;
    for (let i = start, end = table.pickedEnd; i < end; i++) {
      const to = target.placeFor(table, picked[i]);
      if (to === 0) continue;
      moveCard(table, picked[i], to, position, manner);
      picked[moved++] = picked[i];
    }
    finishMoves(table);
    table.pickedEnd = moved;
    keepCards(table, start, result);
    return next;
  });
}
