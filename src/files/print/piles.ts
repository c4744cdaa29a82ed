import type { Definition } from '../../game/definition';
import type { Lot } from './copies';

export const playerName = (seat: number): string => `Player ${seat + 1}`;

/** A lot for each seat that shares one. */
export const bySeat = <Shared extends Lot>(lots: Shared[]): Shared[] =>
  lots.flatMap((lot) =>
    lot.seats.length === 0
      ? lot
      : lot.seats.map((seat) => ({ ...lot, seats: [seat], count: lot.count / lot.seats.length })),
  );

/** The pile in which a lot of one seat, or of none, starts. Equal keys are one pile. */
export function pileOf(
  definition: Definition | null,
  { face, zone, deck, seats }: Lot,
): { key: string; name: string } {
  const home = definition?.zones.find(({ id }) => id === zone);
  if (!home) {
    const name = definition?.decks.find(({ id }) => id === deck)?.label ?? 'Set aside';
    return { key: JSON.stringify({ deck }), name };
  }
  const seat = home.scope === 'player' ? seats[0] : undefined;
  const name = home.piles ? face.label : home.label;
  return {
    key: JSON.stringify({ zone, seat, design: home.piles ? face.id : undefined }),
    name: seat === undefined ? name : `${playerName(seat)}: ${name}`,
  };
}

export interface Tabletop {
  title: string;
  /** Null while the game has errors. */
  definition: Definition | null;
  players: number;
  lots: Lot[];
}
