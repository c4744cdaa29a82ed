import type { Selection } from '../../fx/expr';
import type { MoveStep } from '../../game/steps';
import { printedBill, type Bill } from '../formulas/bill';
import { keepCards } from '../formulas/card-ref';
import { Target } from '../formulas/places';
import { Selector } from '../formulas/selection';
import type { StepScope } from '../compiler/scope';
import { finishMoves, moveCard, ON_TOP, PICKED, SHOWN } from '../state/moves';
import type { Table } from '../state/table';
import { moveCards } from '../state/bulk-moves';
import { compileDraw, compileSweep, FixedPlans, LayingOut } from './fixed-moves';

/** Whether it takes from the top of one of the actor's zones, or empties some that no card can fall back into. */
function isDrawOrSweep({ cards, to }: MoveStep, { program }: StepScope): boolean {
  const { zones = [], owner = 'player', count, pick = 'top' } = cards as Selection;
  if (pick !== 'top' || owner !== 'player' || [to, ...zones].some((id) => id.startsWith('$'))) return false;
  if (zones.length === 1) return true;
  const refillsItself = (id: string): boolean =>
    program.definition.zones[program.indexOf('zones', id)].recycle !== undefined;
  return count == null && !zones.includes(to) && !zones.some(refillsItself) && !program.survey.redirects;
}

function tryPaying(table: Table, bill: Bill, card: number): boolean {
  if (!bill.isAffordable(table, card, null)) return false;
  const { program, space } = table;
  const dues = program.purse?.nothing();
  bill.pay(table, card, dues);
  if (dues) program.purse?.pay(table, dues, card);
  // Paying may have made moves of its own.
  table.space = space;
  return true;
}

export function compileMove(step: MoveStep, scope: StepScope): void {
  const cards = new Selector(step.cards, scope);
  const target = new Target(step, scope);
  const { position, perCard } = target;
  const manner = (step.shown ? SHOWN : 0) | (cards.picked ? PICKED : 0);
  const result = step.as ? scope.define(step.as, 'cards') : null;

  const { places, limit, onlyCard } = cards;
  const bill = step.paid ? printedBill(scope) : null;
  const isQuick = scope.program.isQuick && bill === null;

  if (isQuick && onlyCard !== null && result === null && step.space === undefined) {
    scope.emit((next) => (table) => {
      const card = onlyCard.first(table);
      const to = card === 0 ? 0 : target.placeFor(table, card);
      if (to !== 0) moveCard(table, card, to, position, manner);
      finishMoves(table);
      return next;
    });
    return;
  }
  if (
    isQuick &&
    places !== null &&
    result === null &&
    manner === 0 &&
    position === ON_TOP &&
    target.isFixed &&
    isDrawOrSweep(step, scope)
  ) {
    const plans = new FixedPlans(places, target);
    return limit === null ? compileSweep(plans, scope) : compileDraw(plans, limit, scope);
  }
  if (!perCard && bill === null) {
    const quickly = result && LayingOut.of(cards, target);
    const slot = result?.slot ?? 0;
    scope.emit((next) => (table) => {
      if (quickly !== null && quickly.tryOn(table, slot)) return next;
      const start = cards.take(table);
      target.aim(table);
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
    target.aim(table);
    let moved = start;
    for (let i = start, end = table.pickedEnd; i < end; i++) {
      const to = target.placeFor(table, picked[i]);
      if (to === 0 || (bill !== null && !tryPaying(table, bill, picked[i]))) continue;
      moveCard(table, picked[i], to, position, manner);
      picked[moved++] = picked[i];
    }
    finishMoves(table);
    table.pickedEnd = moved;
    keepCards(table, start, result);
    return next;
  });
}
