import type { CreateStep } from '../../game/steps';
import { keepCards } from '../formulas/card-ref';
import { Target } from '../formulas/places';
import { Amount } from '../formulas/values';
import type { StepScope } from '../compiler/scope';
import { createCard, finishMoves } from '../state/moves';

export function compileCreate(step: CreateStep, scope: StepScope): void {
  const { program, path } = scope;
  const design = program.indexOf('cards', step.design);
  const to = step.to === '$home' ? (program.definition.cards[design].zone ?? step.to) : step.to;
  const target = new Target({ ...step, to }, scope);
  const count = new Amount(step.count ?? 1, scope);
  const result = step.as ? scope.define(step.as, 'cards') : null;
  scope.emit((next) => (table) => {
    target.aim(table);
    const place = target.placeFor(table, 0);
    const start = table.pickedEnd;
    for (let left = place === 0 ? 0 : count.of(table); left > 0; left--) {
      const card = createCard(table, design, place, target.position, path);
      table.picked[table.pickedEnd++] = card;
      table.recorder?.created?.(card);
    }
    finishMoves(table);
    keepCards(table, start, result);
    return next;
  });
}
