import type { ChooseStep } from '../../game/steps';
import { subjectIn } from '../actions';
import { ONLOOKER, Visibility } from '../formulas/visibility';
import { pendingChoice } from '../state/choice';
import { BELOW, DECIDER, DESIGN, FRAME, MIXED, PLACE, SIZE, TOP, TURNS_OF } from '../state/fields';
import { knows } from '../state/knowledge';
import type { Table } from '../state/table';
import { cardIn } from './describe';
import type { Rules } from './rules';

/** What a learning bot reads off the table without copying it. The deciding player could tell all of it. */
export class Sight {
  private readonly hands: number[][];
  private isProgressPublic: boolean | null = null;

  /** `holdings` are each player's places. */
  constructor(
    private readonly table: Table,
    private readonly rules: Rules,
    private readonly holdings: number[][],
  ) {
    const { zones } = table.program.definition;
    this.hands = holdings.map((places) =>
      places.filter((place) => zones[table.layout.zoneOf[place]].visibility === 'owner'),
    );
  }

  /** Null where it depends on something hidden: then ask an imagined position. */
  progress(): number | null {
    const { program } = this.table;
    this.isProgressPublic ??= new Visibility(program).sees(program.definition.bots.progress, ONLOOKER);
    return this.isProgressPublic ? this.rules.valuation.progress(this.table) : null;
  }

  turnsTaken(): number {
    const { memory } = this.table;
    return memory[TURNS_OF + memory[DECIDER]];
  }

  /** The cards in those of the player's zones that only they can see. */
  handSize(): number {
    const { memory } = this.table;
    let size = 0;
    for (const place of this.hands[memory[DECIDER]]) size += memory[place + SIZE];
    return size;
  }

  /** By design, the cards that the player knows that they own. */
  countOwned(counts: Int32Array): void {
    const { memory } = this.table;
    const player = memory[DECIDER];
    const knowsAll = memory[MIXED] === 0;
    counts.fill(0);
    for (const place of this.holdings[player]) {
      for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW]) {
        if (knowsAll || knows(memory, player, card)) counts[memory[card + DESIGN]]++;
      }
    }
  }

  /** The step behind the pending choice. */
  choice(): ChooseStep | null {
    return this.table.memory[FRAME] === 0 ? null : pendingChoice(this.table).step;
  }

  /** The place of the card that an action is about, or 0. */
  placeOf(action: number): number {
    const card = cardIn(this.table, this.rules, action);
    return card === 0 ? 0 : this.table.memory[card + PLACE];
  }

  /** The number, place, player plus 1, or option's position that a pick of something other than cards stands for. */
  valueOf(pick: number): number {
    return pendingChoice(this.table).candidate(this.table, subjectIn(pick));
  }
}
