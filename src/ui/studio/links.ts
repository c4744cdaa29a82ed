import { gameHref } from '../routes';
import { SCREENS, type PartKey } from './screens';

export const DESIGN_TAB = 'design';
const FIELD_MARK = '~';

export const screenOf = (path: string): string =>
  (SCREENS.find(({ parts }) => parts?.includes(path.split('.')[0] as PartKey)) ?? SCREENS[0]).id;

export const studioHref = (gameId: string, ...path: string[]): string =>
  gameHref(gameId, DESIGN_TAB, ...path);

/** The address that opens, scrolls to and focuses the field at a dotted path, or the nearest one around it. */
export function fieldHref(gameId: string, path: string): string {
  const [section, entry] = path.split('.');
  const card = section === 'cards' && entry ? ['edit', entry] : [];
  return studioHref(gameId, screenOf(path), ...card, ...(path ? [FIELD_MARK + path] : []));
}

/** Parts the studio's own segments from the field that the address points at. */
export function splitAddress(segments: string[]): { place: string[]; field?: string } {
  const last = segments.at(-1);
  if (!last?.startsWith(FIELD_MARK)) return { place: segments };
  return { place: segments.slice(0, -1), field: last.slice(FIELD_MARK.length) };
}
