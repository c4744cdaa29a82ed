import type { EventPattern, Expr } from '../../fx/expr';
import type { BarWatch, ModifierWatch, RedirectWatch, Step, WatchStep } from '../../game/steps';
import type { Scope } from '../compiler/scope';
import { attributeOf } from '../formulas/attributes';
import { Target } from '../formulas/places';
import { Players } from '../formulas/players';
import { Amount, CardValue, compileTest } from '../formulas/values';
import type { Channel, Listener } from '../state/channel';
import { NOBODY, PLACE, STORED_AMOUNT } from '../state/fields';
import type { Raiser } from '../state/routine';
import { enqueue } from '../state/stack';
import type { Table } from '../state/table';
import { channelsOf, Pattern, patternOf } from './patterns';

/** A listener, and the channels that it must be added to. */
export interface Subscription {
  listener: Listener;
  channels: Channel[];
}

type Test = (table: Table) => boolean;

/** The condition is tested when the event happens, and again when the trigger's turn comes. */
export function compileTrigger(
  { on, if: condition, steps }: { on: EventPattern; if?: Expr; steps: Step[] },
  scope: Scope,
  raiser: Raiser,
  hasOwnFields = false,
): Subscription {
  const pattern = patternOf(on, hasOwnFields ? scope.field('on') : scope);
  const holds = compileTest(condition ?? true, hasOwnFields ? scope.field('if') : scope);
  const guarded: Step[] = condition == null ? steps : [{ do: 'if', condition, then: steps }];
  const mayBeOffTurn = raiser.kind === 'card' && on.by !== 'player';
  const routine = scope.compiler.routine([{ path: scope.path, steps: guarded }], raiser, {
    mayBeOffTurn,
  });
  const hear = (table: Table): boolean => {
    if (!pattern.matches(table) || !holds(table)) return false;
    enqueue(table, routine, table.actor, table.source);
    return true;
  };
  return {
    listener: { asks: pattern, hear },
    channels: channelsOf(on, scope.program),
  };
}

function compileRedirect(step: RedirectWatch, scope: Scope, holds: Test): Subscription {
  const pattern = new Pattern({ ...step.on, verb: undefined, phase: undefined }, scope);
  const keepsOwner = step.owner === undefined || step.owner === 'card_owner';
  const target = new Target({ ...step, owner: keepsOwner ? 'event_player' : step.owner }, scope);
  const hear = (table: Table): boolean => {
    if (!pattern.matches(table) || !holds(table)) return false;
    table.answer = target.placeFor(table, table.eventCard);
    table.answerPosition = target.position;
    return table.answer !== 0;
  };
  return {
    listener: { asks: pattern, hear },
    channels: [scope.program.channels.redirects],
  };
}

function compileModifier(step: ModifierWatch, scope: Scope, holds: Test, carried: boolean): Subscription {
  const { program } = scope;
  const filter = CardValue.test(step.where, scope);
  const owner = step.owner === undefined || step.owner === 'all' ? null : new Players(step.owner, scope);
  const zones = step.zones?.length ? program.zoneTable(step.zones) : null;
  const sign = step.attribute || !step.direction ? 0 : step.direction === 'gain' ? 1 : -1;
  const add = carried ? new Amount(step.add, scope) : null;
  const hear = (table: Table, entry: number): boolean => {
    const { memory, eventCard: card } = table;
    if (sign * table.amount < 0 || (owner !== null && !owner.includes(table, table.eventPlayer)))
      return false;
    if (card !== 0 && zones !== null && zones[table.layout.zoneOf[memory[card + PLACE]]] === 0) return false;
    if ((card !== 0 && filter !== null && filter.of(table, card) === 0) || !holds(table)) return false;
    const amount = add === null ? memory[entry + STORED_AMOUNT] : add.of(table);
    table.answer += amount;
    return true;
  };
  const { modifiers } = step.attribute
    ? attributeOf(scope.compiler, step.attribute)
    : program.counter(step.tracker as string);
  return { listener: { asks: { filter }, hear }, channels: [modifiers] };
}

function compileBar(step: BarWatch, scope: Scope, holds: Test): Subscription {
  const filter = CardValue.test(step.where, scope);
  const aboutOneCard = step.cards !== undefined;
  const coversCards = aboutOneCard || step.where != null;
  const hear = (table: Table): boolean => {
    const { eventCard: card, eventPlayer: owner, eventKey: aimer } = table;
    if (step.against && step.against !== table.aim) return false;
    if ((aimer === owner && owner !== NOBODY) || (!aboutOneCard && owner !== table.holder)) return false;
    const covered =
      card === 0 ? step.player === true : coversCards && (filter === null || filter.of(table, card) !== 0);
    return covered && holds(table);
  };
  return {
    listener: { asks: { filter, isOwn: !aboutOneCard }, hear },
    channels: [scope.program.channels.bars],
  };
}

/** `scope` holds no names. A watch is `carried` by a passive ability, or else installed by a step. */
export function compileWatch(step: WatchStep, scope: Scope, raiser: Raiser, carried: boolean): Subscription {
  if (step.kind === 'trigger') return compileTrigger(step, scope, raiser);
  const holds = compileTest(step.if ?? true, scope);
  if (step.kind === 'redirect') return compileRedirect(step, scope, holds);
  return step.kind === 'bar' ? compileBar(step, scope, holds) : compileModifier(step, scope, holds, carried);
}
