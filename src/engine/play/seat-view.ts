import { abilityIn, NO_ACTION, PICK, verbIn, type Action } from '../actions';
import { BELOW, DECIDER, DESIGN, FRAME, MIXED, PHASE, TOP } from '../state/fields';
import { knows, raiserKnowers } from '../state/knowledge';
import type { Raiser } from '../state/routine';
import { currentRoutine } from '../state/stack';
import type { Table } from '../state/table';
import type { CompiledVerb } from '../verbs/verb';
import { cardIn, describeAction } from './describe';
import type { Rules } from './rules';
import { Sight } from './sight';

/** Quick questions about the true position, all of which the deciding player could answer. */
export class SeatView {
  readonly sight: Sight;
  /** By player, the places of their holdings. */
  private readonly holdings: number[][];

  constructor(
    private readonly table: Table,
    private readonly rules: Rules,
  ) {
    const { layout, program } = table;
    const held = layout.places.filter((place) => !program.definition.zones[layout.zoneOf[place]].out_of_game);
    this.holdings = program.sides.map((_, player) =>
      held.filter((place) => layout.ownerOf[place] === player),
    );
    this.sight = new Sight(table, rules, this.holdings);
  }

  phase(): number {
    return this.table.memory[PHASE];
  }

  isChoosing(): boolean {
    return this.table.memory[FRAME] !== 0;
  }

  /**
   * The first legal action of a verb of this phase, on a card of `design` unless that is -1; or NO_ACTION,
   * or UNAVAILABLE. No choice may be pending.
   */
  findAction(verb: CompiledVerb, design: number): number {
    try {
      return verb.find(this.table, design);
    } catch {
      // Listing every action meets the same fault, and reports it.
      return NO_ACTION;
    }
  }

  /** As `findAction`, straight after one for the same verb gave NO_ACTION: its availability is not tested again. */
  findOther(verb: CompiledVerb, design: number): number {
    try {
      return verb.findAgain(this.table, design);
    } catch {
      return NO_ACTION;
    }
  }

  /** A `gain` action that competes with no other, or NO_ACTION. */
  freeAction(): number {
    if (this.isChoosing()) return NO_ACTION;
    const { freeGains } = this.rules.phases[this.phase()];
    try {
      for (let i = 0; i < freeGains.length; i++) {
        const action = freeGains[i].find(this.table, -1);
        if (action >= 0) return action;
      }
      this.table.lacksFreeGain = true;
    } catch {
      // As in `findAction`.
    }
    return NO_ACTION;
  }

  /** Fills `out` with the legal actions of these verbs alone, and returns their number. */
  listVerbs(verbs: readonly number[], out: number[]): number {
    const { table, rules } = this;
    if (table.memory[FRAME] !== 0) return 0;
    const { allows } = rules.phases[table.memory[PHASE]];
    let count = 0;
    try {
      for (const verb of verbs) if (allows[verb]) count = rules.verbs[verb].list(table, out, count);
      return count;
    } catch {
      // As in `findAction`.
      return 0;
    }
  }

  /** The design of the card that an action is about; -1 if there is none, or it is unseen. */
  designOf(action: number): number {
    const { memory } = this.table;
    const card = cardIn(this.table, this.rules, action);
    return card !== 0 && knows(memory, memory[DECIDER], card) ? memory[card + DESIGN] : -1;
  }

  /** Among its card's activated abilities; 0 for any other action. */
  abilityOf(action: number): number {
    return verbIn(action) === PICK ? 0 : abilityIn(action);
  }

  describe(action: number): Action {
    return describeAction(this.table, this.rules, action);
  }

  /** What raised the pending choice, unless that is a card that the chooser does not know. */
  raiser(): Raiser | null {
    const { table } = this;
    const frame = table.memory[FRAME];
    const isKnown = frame !== 0 && (raiserKnowers(table, frame) & (1 << table.memory[DECIDER])) !== 0;
    return isKnown ? currentRoutine(table).raiser : null;
  }

  /** Whether everyone can work out what each player owns. If not, ask `owned` of an imagined position. */
  knowsHoldings(): boolean {
    return this.table.memory[MIXED] === 0;
  }

  /** How many cards of the design the deciding player owns. */
  owned(design: number): number {
    const { memory } = this.table;
    let count = 0;
    for (const place of this.holdings[memory[DECIDER]]) {
      for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW]) {
        if (memory[card + DESIGN] === design) count++;
      }
    }
    return count;
  }
}
