/** The rows from `first` up to `end` that are in view of a scrolled box, with `spare` more on each side. */
export function rowsInView(scrolled: number, height: number, rowHeight: number, rows: number, spare: number) {
  const end = Math.min(rows, Math.ceil((scrolled + height) / rowHeight) + spare);
  return { first: Math.max(0, Math.min(end - 1, Math.floor(scrolled / rowHeight) - spare)), end };
}
