const MESSAGES = {
  full: 'This browser’s storage is full, so nothing was saved. Export your work, then delete old games or reports.',
  unavailable:
    'This browser’s storage cannot be used, so nothing can be saved. A private window or a site-data setting can cause this.',
  outdated:
    'Another tab has upgraded or cleared the library, so this tab has stopped saving. Reload to go on.',
  stale: 'This game was changed in another tab. Saving now would overwrite that newer work.',
  missing: 'This game is no longer in the library.',
} as const;

export type StorageErrorKind = keyof typeof MESSAGES;

export class StorageError extends Error {
  override name = 'StorageError';

  constructor(
    readonly kind: StorageErrorKind,
    cause?: unknown,
  ) {
    const detail = kind === 'unavailable' && cause instanceof Error ? ` (${cause.name})` : '';
    super(MESSAGES[kind] + detail, { cause });
  }
}

export function toStorageError(error: unknown): StorageError {
  // Chromium aborts the transaction, and names the quota only in the inner error.
  const { name, inner } = Object(error) as { name?: string; inner?: { name?: string } };
  return new StorageError([name, inner?.name].includes('QuotaExceededError') ? 'full' : 'unavailable', error);
}

const listeners = new Set<(error: StorageError) => void>();

/** Hears of a full, unavailable or outdated database, whoever ran into it. Returns a way to stop. */
export function onStorageTrouble(listener: (error: StorageError) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function reportTrouble(error: StorageError): StorageError {
  for (const listener of listeners) listener(error);
  return error;
}
