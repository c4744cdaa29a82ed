/** Things that can be seen to happen in a game. A changed rule was exercised if one of its own was. */
export const WITNESS = {
  /** Every game meets this rule. */
  always: 'always',
  /** A limit stopped a game. */
  limit: 'limit',
  verb: (id: string) => `verb ${id}`,
  /** The card was offered to a player, or held by one. */
  card: (id: string) => `card ${id}`,
  /** The card was on the table, wherever it lay. */
  present: (id: string) => `present ${id}`,
  deck: (id: string) => `deck ${id}`,
  ending: (id: string) => `ending ${id}`,
  /** The tracker changed. */
  tracker: (id: string) => `tracker ${id}`,
  /** The effects at `path` ran for the card or rule `owner`. */
  script: (owner: string, path: string) => `script ${owner} ${path}`,
} as const;
