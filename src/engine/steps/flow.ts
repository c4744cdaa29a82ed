import type { FlowStep } from '../../game/steps';
import { firstFrom, Players, playersIn } from '../formulas/players';
import type { StepScope } from '../compiler/scope';
import {
  CALLED_ENDING,
  CALLED_FOR,
  CONCEDED,
  END_PHASE,
  END_ROUND,
  END_TURN,
  NEXT_PHASE,
  NEXT_PLAYER,
  OUT,
  OUT_FOR_GOOD,
  REQUESTS,
  REVERSED,
  SKIPPING,
} from '../state/fields';
import type { Table } from '../state/table';
import { TAKING_PART, WAITING } from './for-each';

function eliminate(table: Table, players: number, forGood: boolean): void {
  const { memory } = table;
  const channel = table.program.channels.of.eliminated;
  if (forGood) memory[OUT_FOR_GOOD] |= players;
  for (let rest = players & ~memory[OUT]; rest !== 0; rest = players & ~memory[OUT]) {
    const player = firstFrom(rest, table.actor);
    // Raised first, so that the player's own cards still hear it.
    if (channel.active) channel.raise(table, 0, player, 0);
    memory[OUT] |= 1 << player;
    table.recorder?.eliminated?.(player);
  }
}

export function compileFlow(step: FlowStep, scope: StepScope): void {
  const { program } = scope;
  const players = new Players(step.player, scope);
  const phase = step.phase ? program.indexOf('phases', step.phase) + 1 : 0;
  const ending = step.ending ? program.indexOf('endings', step.ending) + 1 : 0;
  const [waiting, takingPart] = [WAITING, TAKING_PART].map((name) => scope.find(name)?.slot ?? 0);
  const actions: Record<FlowStep['action'], (table: Table) => void> = {
    end_phase: ({ memory }) => {
      memory[REQUESTS] |= END_PHASE;
      memory[NEXT_PHASE] = phase;
    },
    end_turn: ({ memory }) => void (memory[REQUESTS] |= END_TURN),
    end_round: ({ memory }) => void (memory[REQUESTS] |= END_ROUND),
    end_game: (table) => {
      const { memory } = table;
      if (memory[CALLED_ENDING] === 0) memory[CALLED_ENDING] = ending;
      if (memory[CALLED_ENDING] === ending) memory[CALLED_FOR] |= players.of(table);
    },
    next_player: (table) => void (table.memory[NEXT_PLAYER] = players.first(table) + 1),
    eliminate: (table) => eliminate(table, players.of(table), step.until !== 'round'),
    concede: (table) => {
      table.memory[CONCEDED] = 1;
      eliminate(table, players.of(table), true);
    },
    reverse: ({ memory }) => void (memory[REVERSED] ^= 1),
    skip_turn: (table) => void (table.memory[SKIPPING] |= players.of(table)),
    reopen: (table) => {
      const { memory, frame, actor } = table;
      memory[frame + waiting] = memory[frame + takingPart] & playersIn(table) & ~(1 << actor);
    },
    drop_out: ({ memory, frame, actor }) => void (memory[frame + takingPart] &= ~(1 << actor)),
    stop: ({ memory, frame }) => void (memory[frame + waiting] = 0),
  };
  const act = actions[step.action];
  scope.emit((next) => (table) => {
    act(table);
    return next;
  });
}
