import type { Expr, Selection } from '../fx/expr';
import type { Definition } from '../game/definition';
import type { ChooseStep } from '../game/steps';
import { cardIn } from './describe';
import type { Rules } from './rules';
import { BELOW, DECIDER, DESIGN, FRAME, MIXED, PLACE, SIZE, TOP, TURNS_OF } from './state/fields';
import { knows } from './state/knowledge';
import { enterFrame } from './state/stack';
import type { Table } from './state/table';
import { pendingChoice } from './steps/choice';
import { walk } from './survey';
import { subjectIn } from './verbs/actions';

const READS_CARDS = ['count_cards', 'total_cards', 'over_groups'];

/** Errs towards no: any mention of a hidden tracker, a score, or the faces in a hidden zone rules it out. */
function isPublicFormula(expr: Expr, { zones, trackers }: Definition): boolean {
  const isOpen = (id: string): boolean =>
    zones.some((zone) => zone.id === id && (zone.piles || zone.visibility === 'all'));
  let isPublic = true;
  walk(expr, (node) => {
    for (const [operator, argument] of Object.entries(node)) {
      const part = (argument ?? {}) as Selection & { id?: string; fact?: string };
      const countsOnly = operator === 'count_cards' && part.where === undefined;
      const readsFaces = !countsOnly && (READS_CARDS.includes(operator) || part.zones !== undefined);
      if (readsFaces && !(part.zones ?? []).every(isOpen)) isPublic = false;
      if (operator === 'count_events' || (operator === 'player_fact' && part.fact === 'score'))
        isPublic = false;
      if (
        operator === 'tracker' &&
        trackers.some(({ id, visibility }) => id === part.id && visibility !== 'all')
      )
        isPublic = false;
    }
  });
  return isPublic;
}

/** What a learning bot reads off the table without copying it. The deciding player could tell all of it. */
export class Sight {
  private readonly table: Table;
  private readonly rules: Rules;
  private readonly holdings: number[][];
  private readonly hands: number[][];
  private isProgressPublic: boolean | null = null;

  /** `holdings` are each player's places. */
  constructor(table: Table, rules: Rules, holdings: number[][]) {
    const { zones } = table.program.definition;
    this.table = table;
    this.rules = rules;
    this.holdings = holdings;
    this.hands = holdings.map((places) =>
      places.filter((place) => zones[table.layout.zoneOf[place]].visibility === 'owner'),
    );
  }

  /** Null where it depends on something hidden: then ask an imagined position. */
  progress(): number | null {
    const { definition } = this.table.program;
    this.isProgressPublic ??= isPublicFormula(definition.bots.progress, definition);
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
    enterFrame(this.table);
    return pendingChoice(this.table).candidate(this.table, subjectIn(pick));
  }
}
