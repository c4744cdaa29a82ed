import type { GameEvent } from '../../engine/contract';
import type { Narrator } from '../../engine/narrator';
import { placeKey } from './scene';

export interface LogLine {
  /** Its first event's place in the history. */
  at: number;
  kind: 'heading' | 'action' | 'effect' | 'tally';
  text: string;
  player?: number;
}

const LONGEST_RUN = 6;

const KINDS: Partial<Record<GameEvent['type'], LogLine['kind']>> = {
  round: 'heading',
  turn: 'heading',
  end: 'heading',
  action: 'action',
  adjust: 'tally',
  eliminated: 'tally',
};

/** Where the last `turns` turns begin. */
export function startOfLast(history: readonly GameEvent[], turns: number): number {
  let at = history.length;
  for (let left = turns; left > 0 && at > 0;) if (history[--at].type === 'turn') left--;
  return at;
}

/** The action whose own card this move takes from its zone, by its place in the history; else -1. */
function causeOf(history: readonly GameEvent[], at: number): number {
  const event = history[at];
  let before = at - 1;
  while (history[before]?.type === 'adjust') before--;
  const cause = history[before] as GameEvent | undefined;
  if (event.type !== 'move' || cause?.type !== 'action' || cause.raisedBy !== undefined) return -1;
  return cause.action.card === event.card && cause.action.zone === event.from.zone ? before : -1;
}

/**
 * A card that lands on a pile which shows only its top moves unseen, and is then revealed. This tells
 * that as one move of a known card.
 */
export function withLandings(
  history: readonly GameEvent[],
  showsTop: (zone: string) => boolean,
): GameEvent[] {
  const told: GameEvent[] = [];
  for (const event of history) {
    const move = told.at(-1);
    const isLanding = event.type === 'reveal' && showsTop(event.in.zone) && move?.type === 'move';
    if (
      !isLanding ||
      event.seenBy ||
      placeKey(move.to) !== placeKey(event.in) ||
      (move.id ?? event.id) !== event.id
    ) {
      told.push(event);
      continue;
    }
    const at = causeOf(told, told.length - 1);
    const cause = told[at] as GameEvent | undefined;
    if (cause?.type === 'action') told[at] = { ...cause, action: { ...cause.action, card: event.card } };
    told[told.length - 1] = { ...move, card: event.card, id: event.id };
  }
  return told;
}

/** The lines of `replayLog` from event `from` on, with cards that go the same way together told as one. */
export function logLines(history: readonly GameEvent[], from: number, narrate: Narrator): LogLine[] {
  const lines: LogLine[] = [];
  for (let at = from; at < history.length;) {
    let event = history[at];
    const alongside: (string | null)[] = [];
    for (let next = history[at + 1]; event.type === 'move' && next?.type === 'move';) {
      if (next.from.zone !== event.from.zone || placeKey(next.to) !== placeKey(event.to)) break;
      // Cards gathered from several players, as a trick is, come from the zone as a whole.
      if (next.from.owner !== event.from.owner) event = { ...event, from: { zone: event.from.zone } };
      next = history[at + 1 + alongside.push(next.card)];
    }
    const player = 'player' in event ? event.player : undefined;
    // That an action's own card leaves its zone goes without saying.
    if (alongside.length > 0 || causeOf(history, at) < 0)
      lines.push({ at, kind: KINDS[event.type] ?? 'effect', text: narrate(event, alongside), player });
    at += 1 + alongside.length;
  }
  return lines;
}

/** Cuts each long run of cards being moved about short, unless it is `opened`. `more` counts what was cut. */
export function folded(
  lines: readonly LogLine[],
  opened: readonly number[],
): (LogLine & { more?: number })[] {
  const kept: (LogLine & { more?: number })[] = [];
  let run = 0;
  for (const line of lines) {
    const last = kept[kept.length - 1];
    run = line.kind === 'effect' ? run + 1 : 0;
    if (run <= LONGEST_RUN) kept.push({ ...line });
    else if (opened.includes(last.at)) {
      kept.push({ ...line });
      run = -Infinity;
    } else last.more = (last.more ?? 0) + 1;
  }
  return kept;
}
