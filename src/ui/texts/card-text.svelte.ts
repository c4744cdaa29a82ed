import type * as CardText from '../../assist/card-text';
import { attempt } from '../widgets/toasts.svelte';

export type { CardText };

export const loadCardText = (): Promise<typeof CardText> => import('../../assist/card-text');

let loaded = $state.raw<typeof CardText>();

/** The reader of card text; undefined until it has been fetched, which the first call begins. */
export function cardText(): typeof CardText | undefined {
  if (!loaded) queueMicrotask(() => void attempt(async () => void (loaded = await loadCardText())));
  return loaded;
}
