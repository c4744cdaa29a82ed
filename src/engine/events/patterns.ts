import type { EventPattern } from '../../fx/expr';
import type { Compiler } from '../compiler/compiler';
import { Scope } from '../compiler/scope';
import { Players } from '../formulas/players';
import { CardValue } from '../formulas/values';
import type { Channel } from '../state/channel';
import { ALL_EVENTS, NOBODY } from '../state/fields';
import type { Program } from '../state/program';
import type { Table } from '../state/table';

/** Tests the event in the registers, as the listener in the registers sees it. */
export class Pattern {
  readonly filter: CardValue | null;
  readonly to: Uint8Array | null;
  readonly from: Uint8Array | null;
  private readonly by: Players | null;
  readonly key: number | null;

  constructor({ by, where, from, to, verb, phase }: Omit<EventPattern, 'event'>, scope: Scope) {
    const { program } = scope;
    this.filter = CardValue.test(where, scope);
    this.from = from?.length ? program.zoneTable(from) : null;
    this.to = to?.length ? program.zoneTable(to) : null;
    this.by = by === undefined || by === 'all' ? null : new Players(by, scope);
    // Keys are indices plus 1, so a verb that is switched off matches nothing, not even an automatic part.
    const index = verb ? program.indexOf('verbs', verb) : phase ? program.indexOf('phases', phase) : null;
    this.key = index === null ? null : index < 0 ? -1 : index + 1;
  }

  matches(table: Table): boolean {
    const { zoneOf } = table.layout;
    if (this.key !== null && this.key !== table.eventKey) return false;
    if (this.from !== null && this.from[zoneOf[table.eventFrom]] === 0) return false;
    if (this.to !== null && this.to[zoneOf[table.eventTo]] === 0) return false;
    if (this.by !== null && !this.by.includes(table, table.eventPlayer)) return false;
    return this.filter === null || (table.eventCard !== 0 && this.filter.of(table, table.eventCard) !== 0);
  }
}

/** Only the parts of a pattern that its kind of event sets. */
export function patternOf(on: EventPattern, scope: Scope): Pattern {
  const hasPlaces = on.event === 'move' || on.event === 'shuffle' || on.event === 'refill_failed';
  return new Pattern(
    {
      by: on.by,
      where: on.where,
      from: hasPlaces ? on.from : undefined,
      to: hasPlaces ? on.to : undefined,
      verb: on.event === 'action' ? on.verb : undefined,
      phase: on.event === 'phase_start' || on.event === 'phase_end' ? on.phase : undefined,
    },
    scope,
  );
}

export function channelsOf({ event, tracker }: EventPattern, program: Program): Channel[] {
  if (event !== 'adjust') return [program.channels.of[event]];
  return (tracker ? [program.counter(tracker)] : program.trackers).map(({ changes }) => changes);
}

export function countEvent(memory: Int32Array, counts: number, player: number): void {
  memory[counts + ALL_EVENTS]++;
  if (player !== NOBODY) memory[counts + player]++;
}

const countsVerb = ({ event, verb, where }: EventPattern, { isQuick }: Program): boolean =>
  isQuick && event === 'action' && Boolean(verb) && where == null;

/** The rows that count every use of the verb. They need no listener. */
export function countsOfVerb(program: Program, verb: string): number[] {
  const { survey, layout } = program;
  return [...survey.countedEvents]
    .filter(([, on]) => countsVerb(on, program) && on.verb === verb)
    .map(([key]) => layout.eventCountsAt.get(key) as number);
}

/** Counting comes before every other listener, so a trigger sees a count that includes its event. */
export function addEventCounters(compiler: Compiler): void {
  const { program } = compiler;
  for (const [key, on] of program.survey.countedEvents) {
    const counts = program.layout.eventCountsAt.get(key) as number;
    if (countsVerb(on, program)) continue;
    const pattern = patternOf({ ...on, by: 'all' }, compiler.at('count_events'));
    const hear = (table: Table): boolean => {
      if (pattern.matches(table)) countEvent(table.memory, counts, table.eventPlayer);
      return false;
    };
    for (const channel of channelsOf(on, program)) channel.addRule({ asks: pattern, hear });
  }
}
