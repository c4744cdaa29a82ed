import { asTest } from '../../fx/compile';
import type { Ending } from '../../game/definition';
import type { Compiler } from '../compiler/compiler';
import { holdsForAnyone, type Bounds } from '../compiler/terms';
import { playersIn } from '../formulas/players';
import { READS_ACTOR } from '../formulas/reads';
import { Amount } from '../formulas/values';
import {
  CALLED_ENDING,
  CALLED_FOR,
  CLOSING_ENDING,
  CLOSING_FOR,
  CONCEDED,
  ENDED,
  LAST_TURNS,
  OUT_FOR_GOOD,
  REASON,
  SCORES,
  SKIPPING,
  STATUS,
  TURN_PLAYER,
  WINNERS,
} from '../state/fields';
import type { Program } from '../state/program';
import type { Table } from '../state/table';
import { lastTurnsOf } from './turn-order';

/** Reasons that need no ending in the file. They are numbered from -1 down. */
const IMPLICIT_REASONS = ['last_standing', 'conceded'];

export interface Check {
  index: number;
  holds: (table: Table) => boolean;
  perPlayer: boolean;
  bounds: Bounds | null;
}

export class Endings {
  readonly immediately: Check[];
  readonly atTurnEnd: Check[];
  readonly atRoundEnd: Check[];
  private readonly program: Program;
  /** The score, then the tie-breaks. */
  private readonly measures: Amount[];

  constructor(compiler: Compiler) {
    const { program } = compiler;
    const { endings, scoring } = program.definition;
    const checksAt = (timing: Ending['timing']): Check[] =>
      endings.flatMap((ending, index) => {
        if (ending.timing !== timing || ending.when === false) return [];
        const when = compiler.at(`endings.${index}.when`).compile(ending.when);
        return [
          {
            index,
            holds: asTest(when),
            perPlayer: !program.isQuick || (when.reads & READS_ACTOR) !== 0,
            bounds: when.bounds ?? null,
          },
        ];
      });
    this.program = program;
    this.immediately = checksAt('immediately');
    this.atTurnEnd = checksAt('turn_end');
    this.atRoundEnd = checksAt('round_end');
    this.measures = [
      new Amount(scoring.score, compiler.at('scoring.score')),
      ...scoring.tie_breaks.map(
        (expr, index) => new Amount(expr, compiler.at(`scoring.tie_breaks.${index}`)),
      ),
    ];
  }

  /** Ends the game by the first of `checks` that holds, if one does. */
  check(table: Table, checks: Check[]): boolean {
    for (let i = 0; i < checks.length; i++) {
      const { bounds } = checks[i];
      if (bounds !== null && !holdsForAnyone(table, bounds)) continue;
      const players = playersMeeting(table, checks[i]);
      if (players !== 0 && this.meet(table, checks[i].index, players)) return true;
    }
    return false;
  }

  /** After an action: an ending that a step called, then the immediate ones, then having no rival left. */
  checkNow(table: Table): boolean {
    const { memory } = table;
    if (memory[CALLED_ENDING] !== 0) {
      if (this.meet(table, memory[CALLED_ENDING] - 1, memory[CALLED_FOR])) return true;
      memory[CALLED_ENDING] = memory[CALLED_FOR] = 0;
    }
    if (this.check(table, this.immediately)) return true;
    if (memory[OUT_FOR_GOOD] === 0) return false;
    const left = table.layout.everyone & ~memory[OUT_FOR_GOOD];
    const winners = this.withTeams(left);
    const hasRivals = this.program.teamOf[0] !== table.layout.everyone;
    if (left !== 0 && !(hasRivals && this.program.teamOf.includes(winners))) return false;
    this.recordScores(table);
    return finish(table, -1 - memory[CONCEDED], winners);
  }

  /** After a turn, while an ending waits: ends the game unless somebody has a last turn to take. */
  checkLastTurns(table: Table): boolean {
    const { memory } = table;
    const waiting = memory[LAST_TURNS] & playersIn(table) & ~memory[SKIPPING];
    return waiting === 0 && this.end(table, memory[CLOSING_ENDING] - 1, memory[CLOSING_FOR]);
  }

  reasonOf({ memory }: Table): string {
    return memory[REASON] < 0
      ? IMPLICIT_REASONS[-1 - memory[REASON]]
      : this.program.definition.endings[memory[REASON]].id;
  }

  recordScores(table: Table): void {
    for (let player = 0; player < table.layout.players; player++) {
      table.readAs(player, 0);
      table.memory[SCORES + player] = this.measures[0].of(table);
    }
  }

  /** False if the ending waits for last turns. The first that does so is the one that counts. */
  private meet(table: Table, index: number, players: number): boolean {
    const { memory } = table;
    const { last_turns: rule, timing } = this.program.definition.endings[index];
    if (rule === undefined || timing === 'round_end') return this.end(table, index, players);
    if (memory[CLOSING_ENDING] === 0) {
      memory[CLOSING_ENDING] = index + 1;
      memory[LAST_TURNS] = lastTurnsOf(table, rule);
    }
    if (memory[CLOSING_ENDING] === index + 1) memory[CLOSING_FOR] |= players;
    return false;
  }

  private end(table: Table, index: number, players: number): boolean {
    this.recordScores(table);
    return finish(table, index, this.winnersOf(table, this.program.definition.endings[index], players));
  }

  private winnersOf(table: Table, { result }: Ending, players: number): number {
    const { everyone } = table.layout;
    const contenders = this.withTeams(everyone & ~table.memory[OUT_FOR_GOOD]);
    switch (result) {
      case 'highest_score':
        return this.leaders(table, contenders);
      case 'player_wins':
        return this.withTeams(players);
      case 'player_loses':
        return contenders & ~this.withTeams(players);
      case 'survivors_win':
        return this.withTeams(playersIn(table));
      case 'everyone_wins':
        return everyone;
      case 'nobody_wins':
        return 0;
    }
  }

  private withTeams(players: number): number {
    return this.program.teamOf.reduce((all, team, player) => (players & (1 << player) ? all | team : all), 0);
  }

  private totalOf(table: Table, team: number, measure: number): number {
    let total = 0;
    for (let player = 0; team >> player !== 0; player++) {
      if ((team & (1 << player)) === 0) continue;
      table.readAs(player, 0);
      total += measure === 0 ? table.memory[SCORES + player] : this.measures[measure].of(table);
    }
    return total;
  }

  private leaders(table: Table, contenders: number): number {
    const { teamOf } = this.program;
    let leaders = contenders;
    for (let measure = 0; measure < this.measures.length && !teamOf.includes(leaders); measure++) {
      let best = -Infinity;
      let rest = leaders;
      for (let player = 0; rest !== 0; player++) {
        if ((rest & (1 << player)) === 0) continue;
        const total = this.totalOf(table, teamOf[player], measure);
        if (total >= best) leaders = (total > best ? 0 : leaders) | teamOf[player];
        best = Math.max(best, total);
        rest &= ~teamOf[player];
      }
    }
    return leaders;
  }
}

function playersMeeting(table: Table, { holds, perPlayer }: Check): number {
  // When a round has put everyone out, the condition is still read.
  const readers = playersIn(table) || table.layout.everyone & ~table.memory[OUT_FOR_GOOD];
  if (!perPlayer) {
    table.readAs(table.memory[TURN_PLAYER], 0);
    return holds(table) ? readers || table.layout.everyone : 0;
  }
  let players = 0;
  for (let player = 0; readers >> player !== 0; player++) {
    table.readAs(player, 0);
    if (readers & (1 << player) && holds(table)) players |= 1 << player;
  }
  return players;
}

function finish({ memory }: Table, reason: number, winners: number): true {
  memory[STATUS] = ENDED;
  memory[REASON] = reason;
  memory[WINNERS] = winners;
  return true;
}
