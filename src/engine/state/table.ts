import { asHalt, type Halt } from './halt';
import type { Program } from './program';
import type { Recorder } from './recorder';
import { WorkBudget, portionOf } from './work';
import { FRAME, LASTING_END, NOBODY, PLACE, STACK_END } from './fields';
import { COPY_BLOCK, type Layout } from './layout';

const ZEROS = Array.from({ length: 256 }, () => 0);

/** A list that can grow, but seldom has to: V8 makes every write slower where one has grown a list. */
export const scratch = (): number[] => ZEROS.slice();

/**
 * One game's state, with the registers that steps and formulas read. Between decisions everything
 * that matters is in `memory`; the registers are set again before each use.
 */
export class Table {
  readonly layout: Layout;
  readonly plans: Program['plans'];
  readonly hasCardTrackers: boolean;
  /** Whether a card may need `refresh` even when it leaves a place with no marks. */
  readonly refreshesAll: boolean;
  readonly memory: Int32Array;
  /** The same bytes, for the places' sums. */
  readonly doubles: Float64Array;
  /** Why the game was halted, if it was. */
  halt: Halt | null = null;
  recorder: Recorder | null = null;
  onTurnEnd: (() => void) | null = null;

  frame = 0;
  actor = 0;
  source = 0;
  /** The index of the ability that a verb was offered on. */
  ability = 0;
  /** `$card` and `$outer`. */
  card = 0;
  outer = 0;
  /** `$group`, as a stretch of `picked`. */
  groupStart = 0;
  groupEnd = 0;
  progress = 0.5;

  eventCard = 0;
  eventPlayer = NOBODY;
  amount = 0;
  /** The verb, phase, aiming player or direction that the event is about. */
  eventKey = 0;
  eventFrom = 0;
  eventTo = 0;
  /** What an effect is aimed as, while bars are asked. */
  aim = '';
  /** Whose listener is being asked; unlike `actor`, NOBODY for a shared card. */
  holder = NOBODY;
  /** What listeners answer: a sum of modifiers, or a redirect's place. */
  answer = 0;
  answerPosition = 0;

  /** Set when a formula about a card read more than its design. */
  impure = false;
  /** While modifiers of an attribute are asked, attributes read as printed. */
  readsPrinted = false;
  depth = 0;
  stepsLeft = 0;
  /** What is left of the current portion of work (see work.ts). */
  workLeft = 0;
  portionsUsed = 0;
  readonly portion: number;
  budget = new WorkBudget();
  /** A place that shows its top card, and has been given cards by the current move. */
  landed = 0;
  /** The space of a row that the current move was told to fill, or 0. */
  space = 0;

  /** A scratch stack of cards. Whoever pushes a stretch puts `pickedEnd` back. */
  readonly picked = scratch();
  pickedEnd = 0;
  /** Routines waiting for the current step to finish. */
  readonly queue = scratch();
  queued = 0;
  /** The picks of the pending choice, or -1 picks when they must be listed again. */
  readonly picks = scratch();
  pickCount = -1;
  /** Whether the position has been searched for a free gain, in vain. */
  lacksFreeGain = false;
  /** Scratch room for listing actions, or runs of cards. */
  readonly listed = scratch();
  /** Scratch room for counting cards by design; all 0 between uses. */
  readonly designCounts: Int32Array;

  private readonly views: Int32Array[] = [];

  constructor(readonly program: Program) {
    this.layout = program.layout;
    this.plans = program.plans;
    this.workLeft = this.portion = portionOf(program.definition.limits.steps_per_action);
    this.hasCardTrackers = program.cardTrackers.length > 0;
    this.refreshesAll = this.hasCardTrackers || !program.isQuick;
    this.designCounts = new Int32Array(program.definition.cards.length);
    this.memory = new Int32Array(this.layout.size);
    this.doubles = new Float64Array(this.memory.buffer);
  }

  ownerOf(card: number): number {
    return this.layout.ownerOf[this.memory[card + PLACE]];
  }

  /** Reads formulas as `actor`, about `card`, outside any routine. */
  readAs(actor: number, card: number): void {
    this.actor = actor;
    this.source = this.card = this.outer = card;
    this.eventCard = this.amount = 0;
    this.eventPlayer = NOBODY;
  }

  /** Forgets the game that it held before. */
  reset(): void {
    this.halt = null;
    this.budget = new WorkBudget();
    this.clearScratch();
  }

  /** Notes a fault met outside an action, so that the game stops at its next one. Other errors are thrown on. */
  stopSoon(error: unknown): void {
    const halt = asHalt(error);
    this.budget.fault ??= halt;
    this.clearScratch();
  }

  /** Runs a listing that may meet a fault. The fault is reported when all the actions are listed. */
  orElse<Result>(otherwise: Result, list: () => Result): Result {
    const { memory } = this;
    const [frame, stackEnd] = [memory[FRAME], memory[STACK_END]];
    try {
      return list();
    } catch {
      this.clearScratch();
      memory[FRAME] = frame;
      memory[STACK_END] = stackEnd;
      return otherwise;
    }
  }

  /** Forgets work that a halt interrupted. */
  clearScratch(): void {
    this.pickedEnd = this.queued = this.depth = this.landed = this.groupStart = this.groupEnd = 0;
    this.space = 0;
    this.readsPrinted = false;
    this.forgetOffers();
  }

  /** Call whenever the position changes. */
  forgetOffers(): void {
    this.pickCount = -1;
    this.lacksFreeGain = false;
    this.renewWork();
  }

  /** Gives the allowance of one action. */
  renewWork(): void {
    this.workLeft = this.portion;
    this.portionsUsed = 0;
  }

  /** How much of `memory` is in use. */
  extent(): number {
    return this.memory[this.memory[FRAME] === 0 ? LASTING_END : STACK_END];
  }

  copyFrom(other: Table): void {
    const blocks = Math.ceil(other.extent() / COPY_BLOCK);
    this.memory.set((other.views[blocks] ??= other.memory.subarray(0, blocks * COPY_BLOCK)));
    this.halt = other.halt;
    this.budget = other.budget;
    this.forgetOffers();
  }
}
