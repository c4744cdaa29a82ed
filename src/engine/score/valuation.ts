import type { Definition } from '../../game/definition';
import type { Compiler } from '../compiler/compiler';
import { termsOf } from '../compiler/terms';
import { asNumber } from '../formulas/values';
import { SUMMED, TURN_PLAYER } from '../state/fields';
import { asHalt, badValue } from '../state/halt';
import type { Table } from '../state/table';
import { Scorecard } from './scorecard';

type Measure = 'score_state' | 'progress';

/** The field that the designer wrote: the bots' own, or else the rules that it is derived from. */
function fieldOf({ bots, scoring }: Definition, measure: Measure): string {
  if (!bots.derived.includes(measure)) return `bots.${measure}`;
  return measure === 'score_state' && typeof scoring.score === 'object' ? 'scoring.score' : 'endings';
}

/**
 * How bots judge a position. A formula that fails gives 0, and stops the game at its next action.
 * A derived one that has no value stops nothing: it reads the rules at times when the game does not.
 */
export class Valuation {
  private readonly worth: (table: Table) => number;
  readonly scorecard: Scorecard;
  private readonly nearness: (table: Table) => number;
  private readonly isQuick: boolean;

  constructor(compiler: Compiler) {
    const { program } = compiler;
    const { definition } = program;
    const [formula, progress] = (['score_state', 'progress'] as const).map((measure) =>
      compiler.at(fieldOf(definition, measure)).compile(definition.bots[measure]),
    );
    this.worth = asNumber(formula);
    this.scorecard = new Scorecard(compiler, termsOf({ ...formula, run: this.worth }));
    this.nearness = asNumber(progress);
    this.isQuick = program.isQuick;
  }

  progress(table: Table): number {
    if (table.budget.fault !== null) return 0;
    table.renewWork();
    table.readAs(table.memory[TURN_PLAYER], 0);
    try {
      const progress = this.nearness(table);
      return progress > 0 ? Math.min(1, progress) : 0;
    } catch (error) {
      return fail(table, 'progress', error);
    }
  }

  /** One player's own holdings. */
  score(table: Table, player: number, progress: number): number {
    if (table.budget.fault !== null) return 0;
    table.renewWork();
    table.readAs(player, 0);
    table.progress = progress;
    try {
      const worth = this.worth(table);
      if (Number.isFinite(worth)) return worth;
      throw badValue(fieldOf(table.program.definition, 'score_state'), worth);
    } catch (error) {
      return fail(table, 'score_state', error);
    }
  }

  /** `score` but for rounding, and quicker. */
  estimate(table: Table, player: number, progress: number): number {
    if (this.isQuick === false || table.budget.fault !== null) return this.score(table, player, progress);
    table.renewWork();
    try {
      const worth = this.scorecard.read(table, player, progress);
      if (Number.isFinite(worth)) return worth;
    } catch (error) {
      asHalt(error);
      table.clearScratch();
      // A place's sum may have been left half done.
      for (const place of table.layout.places) table.memory[place + SUMMED] = 0;
    }
    return this.score(table, player, progress);
  }
}

function fail(table: Table, measure: Measure, error: unknown): number {
  const halt = asHalt(error);
  table.clearScratch();
  if (!table.program.definition.bots.derived.includes(measure)) table.budget.fault ??= halt;
  return 0;
}
