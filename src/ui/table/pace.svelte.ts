import { readLocal, writeLocal } from '../../store/local';

/** `pause` is the milliseconds before each move of a bot. */
export const PACES = [
  { id: 'slow', label: 'Slow', pause: 1600 },
  { id: 'normal', label: 'Normal', pause: 750 },
  { id: 'fast', label: 'Fast', pause: 280 },
  { id: 'instant', label: 'Instant', pause: 0 },
] as const;

const KEY = 'verb-forge:pace';
const NORMAL = PACES[1];

let chosen = $state<string>(PACES.find(({ id }) => id === readLocal(KEY))?.id ?? NORMAL.id);

export const pace = {
  get id(): string {
    return chosen;
  },
  set id(id: string) {
    chosen = id;
    writeLocal(KEY, id);
  },
  get pause(): number {
    return (PACES.find(({ id }) => id === chosen) ?? NORMAL).pause;
  },
};
