/** An answer can arrive below the fold of a long form. */
export function reveal(element: Element): void {
  element.scrollIntoView({ block: 'nearest' });
}

/** Centres a link in the strip that holds it, and scrolls nothing else. */
export function keepInView(link: HTMLElement): void {
  const strip = link.parentElement!;
  strip.scrollLeft = link.offsetLeft - (strip.clientWidth - link.offsetWidth) / 2;
}
