import type { ChooseStep } from '../../game/steps';
import { DECLINE } from '../actions';
import type { StepScope } from '../compiler/scope';
import { Players } from '../formulas/players';
import { tellingChoices } from '../formulas/telling-choices';
import type { Choice } from '../state/choice';
import { DECIDER, NOBODY, RESUME } from '../state/fields';
import type { Routine } from '../state/routine';
import { SUSPENDED } from '../state/stack';
import type { Table } from '../state/table';

/** What every kind of `choose` step shares: opening, asking only when there is something to decide, and closing. */
export abstract class BaseChoice implements Choice {
  readonly step: ChooseStep;
  readonly routine: Routine;
  readonly isOvert: boolean;
  private readonly chooser: Players;
  private readonly isByTurnPlayer: boolean;
  /** Holds the chooser plus 1 while the choice is open. */
  private readonly openSlot: number;

  constructor(step: ChooseStep, scope: StepScope) {
    this.step = step;
    this.routine = scope.routine;
    this.isOvert =
      step.what !== 'cards' &&
      !step.secret &&
      scope.routine.raiser.kind !== 'card' &&
      !tellingChoices(scope.program).has(step);
    this.chooser = new Players(step.chooser, scope);
    this.openSlot = scope.routine.addLocals(1);
    this.isByTurnPlayer = step.chooser === 'turn_player' || (this.chooser.isActor && !scope.mayBeOffTurn);
  }

  /** Lays out the candidates. With `trying`, nothing else changes. False if it cannot be done in full. */
  protected abstract layOut(table: Table, chooser: number, trying: boolean): boolean;
  /** Writes the distinct picks to the table's `picks`, and returns their number. */
  protected abstract listPicks(table: Table, chooser: number): number;
  /** Whether skipping a decision with only this pick would tell onlookers nothing. */
  protected abstract isObvious(table: Table, pick: number): boolean;
  /** True if there is nothing more to pick. */
  protected abstract take(table: Table, chooser: number, pick: number): boolean;
  protected abstract close(table: Table): void;

  abstract candidate(table: Table, pick: number): number;

  abstract status(table: Table): { picked: number[]; min: number; max: number };

  picksLeft(_table: Table): number {
    return 1;
  }

  hasPicks(_table: Table): boolean {
    return false;
  }

  private open(table: Table, trying: boolean): boolean {
    const chooser = this.chooser.first(table);
    table.memory[table.frame + this.openSlot] = chooser + 1;
    return this.layOut(table, chooser === NOBODY ? table.actor : chooser, trying) && chooser !== NOBODY;
  }

  protected emitOpening(scope: StepScope): void {
    if (this.step.required && scope.here() === this.routine.entry) {
      this.routine.canBegin = (table) => this.open(table, true);
    }
    scope.emit((next) => (table) => {
      this.open(table, false);
      return next;
    });
  }

  emit(scope: StepScope): void {
    this.emitOpening(scope);
    scope.program.hasOffTurnChoices ||= !this.isByTurnPlayer;
    scope.program.choiceAt[scope.here()] = this;
    scope.emit((next) => (table) => {
      if (this.mustAsk(table)) {
        table.memory[table.frame + RESUME] = next - 1;
        return SUSPENDED;
      }
      this.close(table);
      return next;
    });
  }

  private mustAsk(table: Table): boolean {
    const { memory, frame } = table;
    while (memory[frame + this.openSlot] !== 0) {
      const count = this.list(table);
      if (count === 0) break;
      const only = table.picks[0];
      if (count > 1 || (only !== DECLINE && (this.step.secret || !this.isObvious(table, only)))) {
        memory[DECIDER] = memory[frame + this.openSlot] - 1;
        table.pickCount = count;
        return true;
      }
      this.pick(table, only);
    }
    return false;
  }

  list(table: Table): number {
    return this.listPicks(table, table.memory[table.frame + this.openSlot] - 1);
  }

  pick(table: Table, pick: number): void {
    const word = table.frame + this.openSlot;
    if (pick === DECLINE || this.take(table, table.memory[word] - 1, pick)) table.memory[word] = 0;
  }
}
