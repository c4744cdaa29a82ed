/** An answer can arrive below the fold of a long form. */
export function reveal(element: Element): void {
  element.scrollIntoView({ block: 'nearest' });
}
