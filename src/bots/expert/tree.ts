import type { Match } from '../../engine/match';
import type { Arena, Position } from '../../sim/arena';
import { isKernel } from '../../sim/kernel-arena';

export type Key = number | string;

/** A line of play. It is shared by every deal in which the same kinds of action were taken. */
export class Node {
  visits = 0;
  /** The times that it could have been chosen, which differs from deal to deal. */
  availability = 0;
  /** Rewards, for the player who chose it. */
  total = 0;
  readonly children = new Map<Key, Node>();

  child(key: Key): Node {
    let child = this.children.get(key);
    if (child === undefined) this.children.set(key, (child = new Node()));
    return child;
  }
}

/** Fills `keys` with what the chooser sees of each action, such as a verb and a design, whichever copy is meant. */
export type Namer = (position: Position, actions: number[], count: number, keys: Key[]) => void;

const SEATS = 8;
const LOOKALIKES = 1 << 24;

export function createNamer(arena: Arena): Namer {
  if (!isKernel(arena)) {
    return (position, actions, count, keys) => {
      for (let i = 0; i < count; i++)
        keys[i] = position.decider() + JSON.stringify(position.describe(actions[i]));
    };
  }

  return (position, actions, count, keys) => {
    const player = position.decider();
    for (let i = 0; i < count; i++) {
      let key = (position as Match).view.moveOf(actions[i]).index * SEATS + player;
      // Two cards of a design can differ, as can two rivals: they are told apart by their order.
      for (let before = 0; before < i; before++) if (keys[before] === key) key += LOOKALIKES;
      keys[i] = key;
    }
  };
}
