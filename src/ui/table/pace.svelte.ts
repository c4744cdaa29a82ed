/** `pause` is the milliseconds before each move of a bot. */
export const PACES = [
  { id: 'slow', label: 'Slow', pause: 1600 },
  { id: 'normal', label: 'Normal', pause: 750 },
  { id: 'fast', label: 'Fast', pause: 280 },
  { id: 'instant', label: 'Instant', pause: 0 },
] as const;

const KEY = 'verb-forge:pace';
const NORMAL = PACES[1];

function remembered(): string {
  try {
    return PACES.find(({ id }) => id === localStorage.getItem(KEY))?.id ?? NORMAL.id;
  } catch {
    return NORMAL.id;
  }
}

let chosen = $state(remembered());

export const pace = {
  get id(): string {
    return chosen;
  },
  set id(id: string) {
    chosen = id;
    try {
      localStorage.setItem(KEY, id);
    } catch {
      // It then holds until the page is closed.
    }
  },
  get pause(): number {
    return (PACES.find(({ id }) => id === chosen) ?? NORMAL).pause;
  },
};
