import { compileIn } from './formulas/dialect';
import { countPlayers } from './formulas/players';
import { asNumber } from './formulas/values';
import { badValue } from './halt';
import type { Program } from './program';
import { Scope } from './scope';
import { OUT_FOR_GOOD, TURN_PLAYER } from './state/fields';
import type { Table } from './state/table';

/** How bots judge a position. */
export class Valuation {
  private readonly worth: (table: Table) => number;
  private readonly nearness: (table: Table) => number;
  /** The players of each side, as bits. */
  private readonly teams: number[];

  constructor(program: Program) {
    const { score_state, progress } = program.definition.bots;
    this.worth = asNumber(compileIn(score_state, new Scope(program, 'score_state')));
    this.nearness = asNumber(compileIn(progress, new Scope(program, 'progress')));
    this.teams = [...new Set(program.teamOf)];
  }

  progress(table: Table): number {
    table.readAs(table.memory[TURN_PLAYER], 0);
    const progress = this.nearness(table);
    return progress > 0 ? Math.min(1, progress) : 0;
  }

  /** One player's own holdings. */
  worthOf(table: Table, player: number, progress: number): number {
    table.readAs(player, 0);
    table.progress = progress;
    const worth = this.worth(table);
    if (!Number.isFinite(worth)) throw badValue('score_state', worth);
    return worth;
  }

  private meanOf(table: Table, team: number, progress: number): number {
    let total = 0;
    for (let player = 0; team >> player !== 0; player++) {
      if (team & (1 << player)) total += this.worthOf(table, player, progress);
    }
    return total / countPlayers(team);
  }

  /** The player's side less the best rival side that is still in the game. */
  score(table: Table, player: number, progress: number): number {
    const own = table.program.teamOf[player];
    let rivals = table.layout.everyone & ~own;
    if (rivals & ~table.memory[OUT_FOR_GOOD]) rivals &= ~table.memory[OUT_FOR_GOOD];
    let best = rivals === 0 ? 0 : -Infinity;
    for (let i = 0; i < this.teams.length; i++) {
      if (this.teams[i] & rivals) best = Math.max(best, this.meanOf(table, this.teams[i], progress));
    }
    return this.meanOf(table, own, progress) - best;
  }
}
