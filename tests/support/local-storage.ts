import { vi } from 'vitest';

/** An empty `localStorage`. Its `items` are the map behind it. */
export function stubLocalStorage() {
  const items = new Map();
  vi.stubGlobal('localStorage', {
    items,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
}
