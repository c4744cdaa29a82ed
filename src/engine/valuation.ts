import { compileIn } from './formulas/dialect';
import { termsOf } from './formulas/terms';
import { asNumber } from './formulas/values';
import { badValue } from './halt';
import type { Program } from './program';
import { Scope } from './scope';
import { Scorecard } from './scorecard';
import { TURN_PLAYER } from './state/fields';
import type { Table } from './state/table';

/** How bots judge a position. */
export class Valuation {
  private readonly worth: (table: Table) => number;
  readonly scorecard: Scorecard;
  private readonly nearness: (table: Table) => number;

  constructor(program: Program) {
    const { score_state, progress } = program.definition.bots;
    const formula = compileIn(score_state, new Scope(program, 'score_state'));
    this.worth = asNumber(formula);
    this.scorecard = new Scorecard(program, termsOf({ ...formula, run: this.worth }));
    this.nearness = asNumber(compileIn(progress, new Scope(program, 'progress')));
  }

  progress(table: Table): number {
    table.readAs(table.memory[TURN_PLAYER], 0);
    const progress = this.nearness(table);
    return progress > 0 ? Math.min(1, progress) : 0;
  }

  /** One player's own holdings. */
  score(table: Table, player: number, progress: number): number {
    table.readAs(player, 0);
    table.progress = progress;
    const worth = this.worth(table);
    if (!Number.isFinite(worth)) throw badValue('score_state', worth);
    return worth;
  }

  /** `score` but for rounding, and quicker. */
  estimate(table: Table, player: number, progress: number): number {
    const worth = this.scorecard.read(table, player, progress);
    return Number.isFinite(worth) ? worth : this.score(table, player, progress);
  }
}
