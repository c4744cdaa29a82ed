import type { ChooseCards, ChooseNumber, ChooseStep } from '../../game/steps';
import { DECLINE } from '../actions';
import { mixSeed, Random, seedFromText } from '../chance';
import type { Scope, StepScope } from '../compiler/scope';
import { Places } from '../formulas/places';
import { Amount, compileTest } from '../formulas/values';
import type { Choice } from '../state/choice';
import { SEED, STACK_END } from '../state/fields';
import { overflow } from '../state/halt';
import { reserve } from '../state/stack';
import type { Table } from '../state/table';
import { spend } from '../state/work';
import { playerCandidates, spaceCandidates, zoneCandidates, type Candidates } from './candidates';
import { BaseChoice } from './choice';

type SingleStep = Exclude<ChooseStep, ChooseCards>;

// The locals of a choice of one thing.
const VALUE = 0;
const LIST = 1;
const TOTAL = 2;
/** The chooser plus 1, once a secret pick is made. */
const KEEPER = 3;
const LOCALS = 4;

const MOST_NUMBERS = 1000;
const DICE = seedFromText('$dice');

/** Chance's choices have a stream of their own, which leaves the shuffles alone. */
const nextRoll = ({ memory, layout }: Table): Random =>
  new Random(mixSeed(mixSeed(memory[SEED], DICE), memory[layout.rolls]++));

function candidatesOf(step: SingleStep, scope: Scope): Candidates {
  if (step.what === 'player') return playerCandidates(step, scope);
  if (step.what === 'zone') return zoneCandidates(step, scope);
  if (step.what === 'option') {
    const tests = step.options.map((option) => compileTest(option.if ?? true, scope));
    return (table) => {
      for (let i = 0; i < tests.length; i++) if (tests[i](table)) table.picked[table.pickedEnd++] = i + 1;
    };
  }
  if (step.row !== undefined) return spaceCandidates(step.row, step.owner, scope);
  const [min, max] = [new Amount(step.min ?? 0, scope), new Amount(step.max ?? 0, scope)];
  return (table) => {
    const [least, most] = [min.of(table), max.of(table)];
    if (most - least >= MOST_NUMBERS)
      throw overflow(scope.path, `a choice offers more than ${MOST_NUMBERS} numbers`);
    for (let number = least; number <= most; number++) table.picked[table.pickedEnd++] = number;
  };
}

/** A choice of one player, zone, number or option. */
export class SingleChoice extends BaseChoice {
  readonly slot: number;
  private readonly candidates: Candidates;
  private readonly optional: boolean;
  /** Of a number, read with each candidate as the result. */
  private readonly condition: ((table: Table) => boolean) | null;
  private readonly row: Places | null;

  constructor(step: SingleStep, scope: StepScope) {
    super(step, scope);
    this.candidates = candidatesOf(step, scope);
    this.optional = step.what !== 'number' && step.optional === true;
    this.slot = scope.routine.addLocals(LOCALS);
    const kind = step.what === 'option' ? 'number' : step.what;
    scope.bind(step.as ?? 'chosen', { kind, slot: this.slot + VALUE, picked: false });
    const {
      such_that: condition,
      row,
      owner,
    } = step.what === 'number' ? step : ({} as Partial<ChooseNumber>);
    this.condition = condition === undefined ? null : compileTest(condition, scope);
    this.row = row === undefined ? null : new Places([row], owner, scope);
    if (step.secret) scope.routine.secrets.push(this.slot);
  }

  /** In place of `emit`: chance picks, and the result is the total of `times` picks. */
  emitRoll(scope: StepScope, times: Amount): void {
    this.emitOpening(scope);
    scope.emit((next) => (table) => {
      const locals = table.frame + this.slot;
      const [total, count] = [table.memory[locals + TOTAL], times.of(table)];
      if (total > 0 && count > 0) {
        const random = nextRoll(table);
        spend(table, count, scope.path);
        this.pick(table, 1 + random.below(total));
        for (let i = 1; i < count; i++)
          table.memory[locals + VALUE] += this.candidate(table, 1 + random.below(total));
      }
      this.close(table);
      return next;
    });
  }

  private narrow(table: Table, start: number, holds: (table: Table) => boolean): void {
    const { memory, picked, pickedEnd: end } = table;
    let kept = start;
    for (let i = start; i < end; i++) {
      memory[table.frame + this.slot + VALUE] = picked[i];
      if (holds(table)) picked[kept++] = picked[i];
    }
    table.pickedEnd = kept;
  }

  protected layOut(table: Table): boolean {
    const { memory, picked } = table;
    const start = table.pickedEnd;
    this.candidates(table);
    if (this.condition !== null) this.narrow(table, start, this.condition);
    const total = table.pickedEnd - start;
    table.pickedEnd = start;
    const list = reserve(table, total);
    for (let i = 0; i < total; i++) memory[list + i] = picked[start + i];
    const locals = table.frame + this.slot;
    memory[locals + VALUE] = memory[locals + KEEPER] = 0;
    memory[locals + LIST] = list;
    memory[locals + TOTAL] = total;
    return total > 0;
  }

  protected listPicks({ memory, frame, picks }: Table): number {
    const total = memory[frame + this.slot + TOTAL];
    for (let i = 0; i < total; i++) picks[i] = i + 1;
    picks[total] = DECLINE;
    return total + Number(this.optional);
  }

  protected isObvious(): boolean {
    return true;
  }

  protected take(table: Table, chooser: number, pick: number): boolean {
    const locals = table.frame + this.slot;
    table.memory[locals + VALUE] = this.candidate(table, pick);
    if (this.step.secret) table.memory[locals + KEEPER] = chooser + 1;
    return true;
  }

  /** A secret pick keeps its candidates, so that it can be guessed again. */
  protected close({ memory, frame }: Table): void {
    if (!this.step.secret) memory[STACK_END] = memory[frame + this.slot + LIST];
  }

  candidate({ memory, frame }: Table, pick: number): number {
    return memory[memory[frame + this.slot + LIST] + pick - 1];
  }

  status(table: Table): ReturnType<Choice['status']> {
    return { picked: [], min: this.optional ? 0 : 1, max: 1, row: this.row?.of(table)[0] };
  }
}

/** Replaces another player's secret pick, in the locals at `locals`, by any that they could have made. */
export function resampleSecret(memory: Int32Array, locals: number, viewer: number, random: Random): void {
  const keeper = memory[locals + KEEPER] - 1;
  if (keeper < 0 || keeper === viewer) return;
  memory[locals + VALUE] = memory[memory[locals + LIST] + random.below(memory[locals + TOTAL])];
}
