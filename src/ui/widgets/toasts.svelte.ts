import { messageOf } from '../../sim/errors';

export interface ToastOptions {
  undo?: () => unknown;
  /** Read reactively. Once it is false, the toast goes away. */
  canUndo?: () => boolean;
  tone?: 'info' | 'bad';
}

export interface Toast extends ToastOptions {
  text: string;
}

const BRIEF_MS = 5000;

let shown = $state.raw<Toast[]>([]);

export const toasts = {
  get shown(): Toast[] {
    return shown;
  },
};

/** A failure, or the only way back from a delete, stays until it is dismissed. */
export function showToast(text: string, options: ToastOptions = {}): Toast {
  const toast = { ...options, text };
  shown = [...shown, toast];
  if (!options.undo && options.tone !== 'bad') setTimeout(() => dismissToast(toast), BRIEF_MS);
  return toast;
}

export function dismissToast(toast: Toast): void {
  shown = shown.filter((other) => other !== toast);
}

/** Runs an action that nobody waits for, and says so if it fails. Resolves to whether it worked. */
export async function attempt(action: () => unknown): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    showToast(messageOf(error), { tone: 'bad' });
    return false;
  }
}
