import { createContext } from 'svelte';
import type { Action } from '../../engine/contract';
import type { Edit } from '../../engine/tools';
import type { ShownPlace, Scene, Spot } from './scene';
import type { TableGame } from './table-game';
import type { Use } from './uses';
import type { Seating } from './wording';

/** What every part of a board can read and ask for. */
export interface BoardContext {
  readonly game: TableGame;
  readonly seating: Seating;
  readonly scene: Scene;
  /** Who sits at the bottom. */
  readonly viewer: number;
  /** Too narrow to fit the table to the window, so that it wraps and scrolls. */
  readonly narrow: boolean;
  readonly hint: Action | null;
  /** Given in designer's mode, while the game can be changed by hand. */
  readonly edit: ((edit: Edit) => void) | undefined;
  act(action: Action): void;
  usesOf(spot: Spot): Use[];
  /** The action that a click takes at once, if any. */
  directAction(spot: Spot): Use | undefined;
  /** Takes the direct action, or else shows the card with its uses. */
  press(spot: Spot, event: MouseEvent): void;
  show(spot: Spot, anchor: HTMLElement): void;
  /** Enlarges the card under the pointer. */
  preview(spot: Spot | null): void;
  inspect(place: ShownPlace): void;
}

export const [getBoard, setBoard] = createContext<BoardContext>();
