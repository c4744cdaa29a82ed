import { tick } from 'svelte';

const CONTROLS = 'input:not([type=file]), select, textarea';

function nearestField(path: string): HTMLElement | undefined {
  for (const keys = path.split('.'); keys.length > 0; keys.pop()) {
    const found = document.querySelector<HTMLElement>(`[data-path="${CSS.escape(keys.join('.'))}"]`);
    if (found) return found;
  }
  return undefined;
}

/** Focuses the field at a dotted path, or else the nearest one around it, once the page is up to date. */
export async function focusField(path: string): Promise<HTMLElement | undefined> {
  await tick();
  const field = nearestField(path);
  const control = field?.querySelector<HTMLElement>(CONTROLS) ?? field?.querySelector<HTMLElement>('button');
  control?.focus();
  // Typing then replaces a new field's 0 or a preset's name, as it does after Tab.
  if (control instanceof HTMLInputElement) control.select();
  return field;
}

/** Also brings it to the middle of the window, and makes it glow for a moment. */
export async function showField(path: string): Promise<void> {
  const field = await focusField(path);
  field?.scrollIntoView({ block: field.offsetHeight > innerHeight / 2 ? 'start' : 'center' });
  field?.classList.add('arrived');
  field?.addEventListener('animationend', () => field.classList.remove('arrived'), { once: true });
}
