import { NO_ACTION, type Action } from '../actions';
import { ONLOOKER, Visibility } from '../formulas/visibility';
import { BELOW, DECIDER, DESIGN, FRAME, MIXED, PHASE, SIZE, TOP, TURNS_OF } from '../state/fields';
import { knows, raiserKnowers } from '../state/knowledge';
import type { Raiser } from '../state/routine';
import { currentRoutine } from '../state/stack';
import type { Table } from '../state/table';
import { describeAction, seenDesignIn } from './describe';
import { movesOf, type Move, type Moves } from './moves';
import type { Rules } from './rules';

/** Quick questions about the true position, all of which the deciding player could answer. */
export class SeatView {
  // Private to the language, so that whoever holds a view has no way to the state.
  readonly #table: Table;
  readonly #rules: Rules;
  #moves: Moves | null = null;
  #isProgressPublic: boolean | null = null;

  constructor(table: Table, rules: Rules) {
    this.#table = table;
    this.#rules = rules;
  }

  phase(): number {
    return this.#table.memory[PHASE];
  }

  /**
   * The first legal action of a verb of this phase, on a card of `design` unless that is -1; or NO_ACTION,
   * or UNAVAILABLE. No choice may be pending. With `isAvailable`, the last search was of this verb and gave NO_ACTION.
   */
  findAction(verb: number, design: number, isAvailable: boolean): number {
    const compiled = this.#rules.verbs[verb];
    try {
      return isAvailable ? compiled.findAgain(this.#table, design) : compiled.find(this.#table, design);
    } catch {
      // Listing every action meets the same fault, and reports it.
      return NO_ACTION;
    }
  }

  /** The design of the card that an action is about; -1 if there is none, or it is unseen. */
  designOf(action: number): number {
    return seenDesignIn(this.#table, this.#rules, action);
  }

  /** A legal action's stable key, with what it is made of. */
  moveOf(action: number): Move {
    return (this.#moves ??= movesOf(this.#rules)).of(this.#table, action);
  }

  describe(action: number): Action {
    return describeAction(this.#table, this.#rules, action);
  }

  /** What raised the pending choice, unless that is a card that the chooser does not know. */
  raiser(): Raiser | null {
    const table = this.#table;
    const frame = table.memory[FRAME];
    const isKnown = frame !== 0 && (raiserKnowers(table, frame) & (1 << table.memory[DECIDER])) !== 0;
    return isKnown ? currentRoutine(table).raiser : null;
  }

  /** Null where it depends on something hidden: then ask an imagined position. */
  progress(): number | null {
    const { program, valuation } = this.#rules;
    this.#isProgressPublic ??= new Visibility(program).sees(program.definition.bots.progress, ONLOOKER);
    return this.#isProgressPublic ? valuation.progress(this.#table) : null;
  }

  turnsTaken(): number {
    const { memory } = this.#table;
    return memory[TURNS_OF + memory[DECIDER]];
  }

  /** Of the player's own zone, or a shared one. */
  sizeOf(zone: number): number {
    const { memory, layout } = this.#table;
    return memory[layout.placeOf(zone, memory[DECIDER]) + SIZE];
  }

  /** Whether everyone can work out what each player owns. If not, `owned` may fall short. */
  knowsHoldings(): boolean {
    return this.#table.memory[MIXED] === 0;
  }

  /** How many cards of the design the player knows that they own. */
  owned(design: number): number {
    const { memory } = this.#table;
    const player = memory[DECIDER];
    let count = 0;
    for (const place of this.#rules.holdings[player]) {
      for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW])
        if (memory[card + DESIGN] === design && (memory[MIXED] === 0 || knows(memory, player, card))) count++;
    }
    return count;
  }
}
