import { FED_ABILITY } from '../../game/text-checks';
import { isObject } from '../../fx/json';

/** What a column can feed, with the words that offer it. At most one column has each of the first nine. */
export const PLAIN_ROLES = {
  name: 'Name',
  id: 'Id, for importing again',
  copies: 'Copies',
  type: 'Card type',
  zone: 'Starting zone',
  color: 'Colour (#rrggbb)',
  keywords: 'Keywords',
  text: 'Card text',
  notes: 'Notes',
  more_text: 'More card text',
  tags: 'Tags, from each cell',
  tick: 'A tag, where ticked',
  ignore: 'Leave out',
} as const;

export type PlainRole = keyof typeof PLAIN_ROLES;

/** Effect presets that one number can drive: the slot that it fills, and any that are fixed. */
export const FEEDS = {
  gain: { preset: 'gain', slot: 'amount', words: 'Gain that much', tracker: true },
  lose: { preset: 'lose', slot: 'amount', words: 'Lose that much', tracker: true },
  hit: {
    preset: 'lose',
    slot: 'amount',
    words: 'Opponents lose that much',
    tracker: true,
    owner: 'opponents',
  },
  draw: { preset: 'draw', slot: 'count', words: 'Draw that many cards' },
  discard: { preset: 'discard', slot: 'count', words: 'Discard that many cards' },
  force_discard: { preset: 'force_discard', slot: 'count', words: 'Opponents discard that many cards' },
  trash: { preset: 'trash', slot: 'count', words: 'Trash that many cards' },
  mill: { preset: 'mill', slot: 'count', words: 'Mill that many cards' },
} as const;

export type FeedId = keyof typeof FEEDS;

/**
 * A column's role, as text, so that it can be stored in a game and chosen in a list. The ids are an
 * attribute's, a deck's and a tracker's.
 */
export type Role = PlainRole | `attribute:${string}` | `deck:${string}` | `effect:${FeedId}:${string}`;

export const kindOf = (role: Role): PlainRole | 'attribute' | 'deck' | 'effect' =>
  role.split(':')[0] as ReturnType<typeof kindOf>;

export const targetOf = (role: Role): string => role.slice(role.lastIndexOf(':') + 1);

export const isRepeatable = (role: Role): boolean => ['more_text', 'tags', 'tick', 'ignore'].includes(role);

function isRole(value: unknown): value is Role {
  if (typeof value !== 'string') return false;
  const [kind, second] = value.split(':');
  if (kind === 'effect') return Object.hasOwn(FEEDS, second) && value.split(':').length === 3;
  return kind === 'attribute' || kind === 'deck' ? Boolean(second) : Object.hasOwn(PLAIN_ROLES, value);
}

/** The key under which a game, and each card, remembers its last import. */
export const MEMORY = FED_ABILITY;

/** The role that each heading had in earlier imports. */
export function rememberedRoles(draft: Record<string, unknown>): Map<string, Role> {
  const memory = draft[MEMORY];
  const columns: unknown[] = isObject(memory) && Array.isArray(memory.columns) ? memory.columns : [];
  return new Map(
    columns.flatMap((column) =>
      isObject(column) && typeof column.heading === 'string' && isRole(column.role)
        ? [[column.heading, column.role]]
        : [],
    ),
  );
}
