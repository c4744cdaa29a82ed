/** A stable number for a text, so that a card or a game always gets the same look. */
export function lookOf(text: string): number {
  let hash = 7;
  for (const character of text) hash = (Math.imul(hash, 31) + character.codePointAt(0)!) >>> 0;
  return hash;
}
