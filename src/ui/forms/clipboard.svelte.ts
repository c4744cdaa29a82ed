/** The effect, ability or step last copied, by noun. It carries over to other cards, and other games. */
export const clipboard = $state<Record<string, { take: () => unknown } | undefined>>({});

/** Behind a function, so that the item stays plain data and does not become a proxy. */
export function copyItem(noun: string, item: unknown): void {
  clipboard[noun] = { take: () => item };
}
