import type { Fault, Outcome } from '../engine/match';

/** How often each value was met. */
export type Counts<Key> = Map<Key, number>;

export interface StopTally {
  reason: string;
  detail: string;
  fault?: Fault;
  games: number;
  /** Of the first such game. */
  seed: number;
}

/** Sums over games. Its size depends on the game, and not on how many were played. */
export interface Tally {
  games: number;
  ties: number;
  losses: number;
  unfinished: number;
  lengths: Counts<number>;
  endings: Counts<string>;
  stops: Map<string, StopTally>;
  seats: { wins: number; turns: number; score: number }[];
  /** By bot and then by seat. `undecided` is ties and unfinished games, and `shares` its part in those. */
  bots: { games: number; wins: number; score: number; undecided: number; shares: number }[][];
  decks: Map<string, { games: number; wins: number }>;
}

export const createTally = (players: number): Tally => ({
  games: 0,
  ties: 0,
  losses: 0,
  unfinished: 0,
  lengths: new Map(),
  endings: new Map(),
  stops: new Map(),
  seats: Array.from({ length: players }, () => ({ wins: 0, turns: 0, score: 0 })),
  bots: Array.from({ length: players }, () =>
    Array.from({ length: players }, () => ({ games: 0, wins: 0, score: 0, undecided: 0, shares: 0 })),
  ),
  decks: new Map(),
});

export function addCount<Key>(counts: Counts<Key>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

export function mergeCounts<Key>(into: Counts<Key>, from: Counts<Key>): void {
  for (const [key, amount] of from) addCount(into, key, amount);
}

export function addFields<Field extends string>(
  into: Record<Field, number>,
  from: Record<Field, number>,
): void {
  for (const field in from) into[field] += from[field];
}

export function addKeyed<Sums extends Record<keyof Sums, number>>(
  into: Map<string, Sums>,
  key: string,
  sums: Sums,
): void {
  const known = into.get(key);
  if (known) addFields<keyof Sums & string>(known, sums);
  else into.set(key, { ...sums });
}

export const stopIn = ({ reason, detail = '', fault }: Outcome, seed: number): StopTally => ({
  reason,
  detail,
  games: 1,
  seed,
  ...(fault && { fault }),
});

export function addStop(stops: Tally['stops'], stop: StopTally): void {
  const key = `${stop.reason}\n${stop.detail}`;
  const known = stops.get(key);
  if (known) known.games += stop.games;
  else stops.set(key, { ...stop });
}

export function mergeTally(into: Tally, from: Tally): void {
  into.games += from.games;
  into.ties += from.ties;
  into.losses += from.losses;
  into.unfinished += from.unfinished;
  mergeCounts(into.lengths, from.lengths);
  mergeCounts(into.endings, from.endings);
  for (const stop of from.stops.values()) addStop(into.stops, stop);
  from.seats.forEach((sums, seat) => addFields(into.seats[seat], sums));
  from.bots.forEach((seats, bot) => seats.forEach((sums, seat) => addFields(into.bots[bot][seat], sums)));
  for (const [id, sums] of from.decks) addKeyed(into.decks, id, sums);
}

export const NO_SIDE = -1;

/** The side that won alone, or `NO_SIDE`. */
export function winningSide({ winners }: Outcome, sides: readonly number[]): number {
  if (winners.length === 0) return NO_SIDE;
  const side = sides[winners[0]];
  for (const winner of winners) if (sides[winner] !== side) return NO_SIDE;
  return side;
}
