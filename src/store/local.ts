import { isObject } from '../fx/json';

// The browser may forbid localStorage, and it may be full. Neither is a reason for a screen to fail.

export function readLocal(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Empty if the key is missing, or holds anything but the JSON of an object. */
export function readLocalObject(key: string): Record<string, unknown> {
  try {
    const stored: unknown = JSON.parse(readLocal(key) ?? '{}');
    return isObject(stored) ? stored : {};
  } catch {
    return {};
  }
}

/** Whether it was written. Null removes the key. */
export function writeLocal(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
