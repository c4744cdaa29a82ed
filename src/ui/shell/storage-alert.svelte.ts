import { onStorageTrouble, type StorageError } from '../../store/trouble';

/** Outlives any one screen, so that trouble stays in view until it is dismissed. */
export const storageAlert = $state<{ trouble: StorageError | null }>({ trouble: null });

onStorageTrouble((error) => (storageAlert.trouble = error));
