import type { Action, GameState } from '../../engine/contract';
import { printedValues } from '../../game/attribute-values';
import type { Zone } from '../../game/definition';
import type { Spot } from './scene';
import type { TableGame } from './table-game';

/** One space of a row or grid, as it is drawn. */
export interface Space {
  number: number;
  label: string;
  /** From the bottom of its pile up. Where only the top matters, that card with the pile's count. */
  spots: Spot[];
  /** Picks it, while a space is being chosen. */
  action?: Action;
}

const namesOf = ({ definition }: TableGame, { row }: Zone): string[] =>
  row?.by === undefined ? [] : printedValues(definition.cards, row.by).map(String);

export function spaceName(game: TableGame, zone: string, space: number): string {
  const row = game.zones.find(({ id }) => id === zone);
  return (row && namesOf(game, row)[space - 1]) ?? `Space ${space}`;
}

/** `cards` are top first. `offers` are the viewer's legal actions, if a space of this row is being chosen. */
export function spacesOf(
  game: TableGame,
  zone: Zone,
  cards: Spot[],
  offers: GameState['legalActions'],
): Space[] {
  const names = namesOf(game, zone);
  const numbers = [...cards.map(({ card }) => card.space ?? 0), ...offers.map(({ number = 0 }) => number)];
  const length = Math.max(1, zone.row?.spaces ?? names.length, ...numbers);
  const showsTop = zone.visibility === 'top' || zone.row?.columns !== undefined;
  return Array.from({ length }, (_, index) => {
    const pile = cards.filter(({ card }) => card.space === index + 1);
    const isCoveredInUse = pile.slice(1).some(({ actions }) => actions.length > 0);
    const top = pile.slice(0, 1).map((spot) => ({ ...spot, count: pile.length }));
    return {
      number: index + 1,
      label: names[index] ?? String(index + 1),
      spots: showsTop && !isCoveredInUse ? top : pile.reverse(),
      action: offers.find(({ number }) => number === index + 1),
    };
  });
}
