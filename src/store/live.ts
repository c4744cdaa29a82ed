import { Dexie, liveQuery } from 'dexie';

/** A Svelte store, whose value is undefined until the first answer. */
export interface Live<T> {
  subscribe(next: (value: T) => void): () => void;
}

/** Runs `query` now, and again whenever any tab changes what it read. A failing database announces itself. */
export function live<T>(query: () => Promise<T>): Live<T> {
  const error = (): void => undefined;
  return {
    subscribe(next) {
      // In a browser without IndexedDB, Dexie would neither run the query nor say so.
      if (!Dexie.dependencies.indexedDB) {
        query().then(next, error);
        return () => undefined;
      }
      // Dexie follows reads across awaits only inside an async function.
      const subscription = liveQuery(async () => await query()).subscribe({ next, error });
      return () => subscription.unsubscribe();
    },
  };
}
