import { DECLINE, FAULT, makeAction, NO_ACTION, PICK, subjectIn, verbIn, type Action } from '../actions';
import { resampleKeeping } from '../hidden/keep-offers';
import { resample } from '../hidden/resample';
import { showSearched } from '../hidden/searches';
import type { ActionMask, Match, Outcome, Position } from '../match';
import { pendingChoice } from '../state/choice';
import {
  ACTIONS,
  DECIDER,
  FRAME,
  HALTED,
  LAST_VERB,
  PHASE,
  RUNNING,
  SETTLING,
  STACK_END,
  STATUS,
  TURN,
  TURN_PLAYER,
  TURNS_OF,
  WINNERS,
} from '../state/fields';
import { asHalt, type Halt } from '../state/halt';
import { noteCard, notePick, noteVerb } from '../state/recent';
import type { Recorder } from '../state/recorder';
import { Table } from '../state/table';
import { cardIn, describeAction } from './describe';
import { Inspector } from './inspector';
import { earlyActions, watchForLoop } from './loops';
import { outcomeOf, payoffOf } from './outcome';
import type { Rules } from './rules';
import { SeatView } from './seat-view';
import { advance, ANNOUNCING } from './turn';

/** One game on the kernel, changed in place. */
export class KernelMatch implements Match {
  readonly table: Table;
  readonly view: SeatView;
  readonly inspector: Inspector;
  private readonly memory: Int32Array;
  private readonly earlyActions: number;
  #fault: Halt | null = null;

  constructor(
    readonly rules: Rules,
    private readonly mask: ActionMask | null = null,
  ) {
    this.table = new Table(rules.program);
    this.memory = this.table.memory;
    this.earlyActions = earlyActions(rules.limits);
    this.view = new SeatView(this.table, rules);
    this.inspector = new Inspector(this.table, rules);
    rules.program.opening ??= () => {
      const opening = new KernelMatch(rules);
      opening.start(0);
      return opening.table;
    };
    // A bot holds the matches that it imagines, and must not put methods of its own on them.
    Object.freeze(this);
  }

  get onTurnEnd(): (() => void) | null {
    return this.table.onTurnEnd;
  }

  set onTurnEnd(listener: (() => void) | null) {
    this.table.onTurnEnd = listener;
  }

  record(recorder: Recorder | null): void {
    this.table.recorder = recorder;
  }

  /** `arrange` may lay out another position in place of the deal. */
  start(seed: number, arrange?: (table: Table) => void): void {
    this.table.reset();
    try {
      this.rules.opening.deal(this.table, seed);
      arrange?.(this.table);
      this.table.stepsLeft = this.rules.limits.steps_per_action;
      this.goOn();
    } catch (error) {
      this.stop(asHalt(error));
    }
  }

  private goOn(): void {
    const { table } = this;
    table.forgetOffers();
    advance(table, this.rules);
    if (this.rules.offerSight.isComplete === false) this.showOffers();
    if (table.onTurnEnd !== null && this.isOver() && this.turn() > 0) table.onTurnEnd();
  }

  /** Shows the deciding player the hidden cards that they are offered. Call it after changing the table by hand. */
  showOffers(): void {
    if (this.isOver() || this.isChoosing()) return;
    const searches = this.rules.offerSight.searches[this.memory[PHASE]];
    if (searches.length > 0) showSearched(this.table, searches);
  }

  private stop(halt: Halt): void {
    const { table, memory } = this;
    table.clearScratch();
    table.halt = halt;
    memory[STATUS] = HALTED;
    memory[FRAME] = memory[WINNERS] = 0;
    memory[STACK_END] = table.layout.stackStart;
    try {
      // The score may be the very formula that took too long.
      if (table.budget.fault === null) this.rules.endings.recordScores(table);
    } catch (error) {
      // The first fault is the one to report; scores that cannot be worked out stay 0.
      asHalt(error);
      table.clearScratch();
    }
    if (this.turn() > 0) table.onTurnEnd?.();
  }

  isOver(): boolean {
    return this.memory[STATUS] !== RUNNING;
  }

  decider(): number {
    return this.memory[DECIDER];
  }

  turnOwner(): number {
    return this.memory[TURN_PLAYER];
  }

  turn(): number {
    return this.memory[TURN];
  }

  turnsOf(player: number): number {
    return this.memory[TURNS_OF + player];
  }

  isChoosing(): boolean {
    return this.memory[FRAME] !== 0;
  }

  listActions(out: number[]): number {
    const count = this.listAll(out);
    return this.mask !== null && this.mask.player === this.decider()
      ? this.mask.apply(this.view, out, count)
      : count;
  }

  private listAll(out: number[]): number {
    if (this.isOver()) return 0;
    const { table, memory } = this;
    const frame = memory[FRAME];
    table.renewWork();
    try {
      if (frame !== 0) return this.listPicks(out);
      const phase = this.rules.phases[memory[PHASE]];
      const verbs = table.lacksFreeGain === true && table.program.isQuick ? phase.otherVerbs : phase.verbs;
      let count = 0;
      for (let i = 0; i < verbs.length; i++) count = verbs[i].list(table, out, count);
      // A position that was changed by hand, or resampled for a waiting player, can have no action.
      if (count === 0) out[count++] = FAULT;
      this.#fault = null;
      table.program.work += table.program.workPerCall;
      return count;
    } catch (error) {
      this.#fault = asHalt(error);
      table.clearScratch();
      memory[FRAME] = frame;
      out[0] = FAULT;
      return 1;
    }
  }

  freeAction(): number {
    if (this.isChoosing()) return NO_ACTION;
    const { table, mask } = this;
    const { freeGains } = this.rules.phases[this.memory[PHASE]];
    try {
      for (let i = 0; i < freeGains.length; i++) {
        const action = freeGains[i].find(table, -1);
        if (action >= 0)
          return mask?.player === this.decider() && mask.isBarred(this.view, action) ? NO_ACTION : action;
      }
      table.lacksFreeGain = true;
    } catch {
      // Listing every action meets the same fault, and reports it.
    }
    return NO_ACTION;
  }

  secretChoice(): object | null {
    const choice = this.isChoosing() ? pendingChoice(this.table) : null;
    return choice?.step.secret ? choice : null;
  }

  leavesChoiceOpen(action: number): boolean {
    if (verbIn(action) !== PICK || subjectIn(action) === DECLINE) return false;
    return pendingChoice(this.table).picksLeft(this.table) > 1;
  }

  goesBack(pick: number, last: number): boolean {
    return pick <= last && subjectIn(pick) !== DECLINE && pendingChoice(this.table).hasPicks(this.table);
  }

  private listPicks(out: number[]): number {
    const { table } = this;
    if (table.pickCount < 0 || !table.program.isQuick) {
      table.pickCount = pendingChoice(table).list(table);
    }
    for (let i = 0; i < table.pickCount; i++) out[i] = makeAction(PICK, table.picks[i], 0);
    if (table.pickCount > 0) return table.pickCount;
    this.#fault = null;
    out[0] = FAULT;
    return 1;
  }

  /** The actions that give up the game. Bots are never offered them. */
  listConcessions(): number[] {
    const actions: number[] = [];
    if (this.isOver() || this.isChoosing()) return actions;
    const { allows } = this.rules.phases[this.memory[PHASE]];
    for (const verb of this.rules.verbs)
      if (verb.concedes && allows[verb.index])
        this.table.orElse(0, () => verb.list(this.table, actions, actions.length));
    return actions;
  }

  /** The action must be legal: nothing is checked here. */
  apply(action: number): void {
    const { table, memory, rules } = this;
    const { program } = table;
    const verb = verbIn(action);
    // A recorded game may be handed to a learner later.
    const remembers = program.hasLearner === true || table.recorder !== null;
    table.stepsLeft = rules.limits.steps_per_action;
    table.renewWork();
    try {
      if (table.budget.fault !== null) throw table.budget.fault;
      if (verb !== FAULT && ++memory[ACTIONS] > this.earlyActions) watchForLoop(memory, rules, verb);
      if (verb === FAULT) {
        this.listAll(table.listed);
        if (this.#fault) throw this.#fault;
      } else if (verb === PICK) {
        if (remembers) notePick(table, subjectIn(action));
        pendingChoice(table).pick(table, subjectIn(action));
      } else {
        if (rules.announcements[verb + 1].settles === true) {
          memory[LAST_VERB] = verb + 1;
          memory[SETTLING] = ANNOUNCING;
        }
        if (remembers) noteVerb(table, verb, rules.verbs[verb].cards === null ? subjectIn(action) : 0);
        rules.verbs[verb].begin(table, action);
      }
      this.goOn();
      if (remembers && verb < FAULT && rules.verbs[verb].cards !== null) noteCard(table, subjectIn(action));
      program.work += program.workPerCall;
    } catch (error) {
      this.stop(asHalt(error));
    }
  }

  verbOf(action: number): number {
    return verbIn(action) >= FAULT ? -1 : verbIn(action);
  }

  describe(action: number): Action {
    return describeAction(this.table, this.rules, action);
  }

  copyFrom(other: KernelMatch): void {
    this.table.copyFrom(other.table);
  }

  resample(viewer: number, seed: number): void {
    try {
      this.dealAgain(viewer, seed);
    } catch (error) {
      // A tracker's start or bounds are formulas, and may fail.
      this.table.stopSoon(error);
    }
  }

  imagineIn(into: Position, viewer: number, seed: number): void {
    if (!(#fault in into)) throw new TypeError('A seat imagines only into a position of its arena.');
    into.copyFrom(this);
    into.resample(viewer, seed);
  }

  private dealAgain(viewer: number, seed: number): void {
    const { table, rules } = this;
    const { offerSight } = rules;
    if (offerSight.isComplete || viewer !== this.decider() || this.isOver() || offerSight.holdsAt(table))
      return resample(table, viewer, seed);
    resampleKeeping(table, viewer, seed, {
      list: () => this.listUnproved(),
      cardIn: (action) => cardIn(table, rules, action),
    });
  }

  /** The legal actions, concessions included, that may depend on something hidden. */
  private listUnproved(): number[] {
    const { table } = this;
    const actions: number[] = [];
    const listVerbs = (): number =>
      this.rules.offerSight.unproved[this.memory[PHASE]].reduce(
        (count, verb) => verb.list(table, actions, count),
        0,
      );
    const count = table.orElse(-1, this.isChoosing() ? () => this.listPicks(actions) : listVerbs);
    return count < 0 ? [FAULT] : actions;
  }

  progress(): number {
    return this.rules.valuation.progress(this.table);
  }

  score(player: number, progress: number): number {
    return this.rules.valuation.score(this.table, player, progress);
  }

  estimate(player: number, progress: number): number {
    return this.rules.valuation.estimate(this.table, player, progress);
  }

  canForecast(): boolean {
    return this.rules.forecast.applies(this.table);
  }

  forecast(action: number, progress: number): number {
    try {
      return this.rules.forecast.gainFrom(this.table, action, progress);
    } catch (error) {
      // Playing the action meets the same fault.
      asHalt(error);
      this.table.clearScratch();
      return NaN;
    }
  }

  payoff(player: number): number {
    return payoffOf(this.table, player);
  }

  outcome(): Outcome {
    return outcomeOf(this.table, this.rules);
  }
}
