/** A stable number for a text, so that a card or a game always gets the same look. */
export function lookOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return hash >>> 8;
}
