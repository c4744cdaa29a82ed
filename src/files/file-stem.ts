/** A label as a file name, without its extension. */
export function fileStem(label: string): string {
  const words = label.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game'];
  return words.join('-').slice(0, 80);
}
