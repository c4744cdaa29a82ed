import type { GameEvent } from '../../engine/contract';
import type { Narrator } from '../../engine/contract/log';
import { placeKey } from './scene';

export interface LogLine {
  /** Its first event's place in the history. */
  at: number;
  kind: 'heading' | 'action' | 'effect';
  text: string;
  player?: number;
}

const KINDS: Partial<Record<GameEvent['type'], LogLine['kind']>> = {
  round: 'heading',
  turn: 'heading',
  end: 'heading',
  action: 'action',
};

/** Where the last `turns` turns begin. */
export function startOfLast(history: readonly GameEvent[], turns: number): number {
  let at = history.length;
  for (let left = turns; left > 0 && at > 0;) if (history[--at].type === 'turn') left--;
  return at;
}

/** Whether an event goes without saying: an action's own card leaving its zone, or a card landing face up. */
function isObvious(history: readonly GameEvent[], at: number): boolean {
  const event = history[at];
  let before = at - 1;
  while (history[before]?.type === 'adjust') before--;
  const cause = history[before] as GameEvent | undefined;
  if (event.type === 'reveal')
    return !event.seenBy && cause?.type === 'move' && placeKey(cause.to) === placeKey(event.in);
  if (event.type !== 'move' || cause?.type !== 'action' || cause.raisedBy !== undefined) return false;
  return cause.action.card === event.card && cause.action.zone === event.from.zone;
}

/** The lines of `replayLog` from event `from` on, with cards that go the same way together told as one. */
export function logLines(history: readonly GameEvent[], from: number, narrate: Narrator): LogLine[] {
  const lines: LogLine[] = [];
  for (let at = from; at < history.length;) {
    const event = history[at];
    if (isObvious(history, at)) {
      at++;
      continue;
    }
    const alongside: (string | null)[] = [];
    for (let next = history[at + 1]; event.type === 'move' && next?.type === 'move';) {
      if (placeKey(next.from) !== placeKey(event.from) || placeKey(next.to) !== placeKey(event.to)) break;
      next = history[at + 1 + alongside.push(next.card)];
    }
    const player = 'player' in event ? event.player : undefined;
    lines.push({ at, kind: KINDS[event.type] ?? 'effect', text: narrate(event, alongside), player });
    at += 1 + alongside.length;
  }
  return lines;
}
