import type { Outcome } from '../match';
import { HALTED, SCORES, STATUS, WINNERS } from '../state/fields';
import type { Table } from '../state/table';
import type { Rules } from './rules';

export function payoffOf({ memory, layout, program }: Table, player: number): number {
  const winners = memory[WINNERS];
  const team = program.teamOf[player];
  if (winners === team) return 1;
  if (winners !== 0) return winners & team ? 0.5 : 0;
  return memory[STATUS] === HALTED || team !== layout.everyone ? 0.5 : 0;
}

export function outcomeOf(table: Table, { endings }: Rules): Outcome {
  const { memory, layout, halt } = table;
  const winners: number[] = [];
  const scores: number[] = [];
  for (let player = 0; player < layout.players; player++) {
    if (memory[WINNERS] & (1 << player)) winners.push(player);
    scores.push(memory[SCORES + player]);
  }
  if (halt === null) return { winners, reason: endings.reasonOf(table), unfinished: false, scores };
  return { winners, reason: halt.reason, unfinished: true, detail: halt.message, fault: halt.fault, scores };
}
