import { KIND_OF_IDS, type Field, type ID_LISTS } from '../../fx/fields';

const EMPTY_LISTS = ['list', 'lines', 'counts', 'costs', 'effects', 'card_abilities'] as const;
export type Emptiable = 'flag' | 'map' | (typeof EMPTY_LISTS)[number] | keyof typeof ID_LISTS;

/** A required group is never missing: left out, it has its fields' defaults. */
export const mustBeGiven = ({ required, when, type }: Field): boolean =>
  Boolean(required) && !when && type !== 'group';

/** What a field of a section holds when the file leaves it out. */
export function fallbackOf({ type, default: usual, optional }: Field): unknown {
  if (usual !== undefined || optional) return usual;
  if (type === 'flag') return false;
  if (type === 'map') return {};
  return KIND_OF_IDS[type] || (EMPTY_LISTS as readonly string[]).includes(type) ? [] : undefined;
}

/** A group's keys in the order in which a file has them. */
export function keysInOrder({ fields = {}, order = 'id label notes' }: Field): string[] {
  return [...new Set([...order.split(' ').filter((key) => key in fields), ...Object.keys(fields)])];
}
