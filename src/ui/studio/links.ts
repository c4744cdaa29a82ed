import { gameHref } from '../routes';

export const DESIGN_TAB = 'design';
const FIELD_MARK = '~';

/** The screen that edits each top-level key of a game. All the others are on the first screen. */
const SCREEN_OF = new Map([
  ['zones', 'zones'],
  ['trackers', 'trackers'],
  ['phases', 'phases'],
  ['cards', 'cards'],
  ['card_types', 'types'],
  ['keywords', 'types'],
  ['tags', 'types'],
  ['card_attributes', 'types'],
  ['decks', 'decks'],
  ['card_style', 'look'],
  ['action_definitions', 'verbs'],
  ['setup', 'setup'],
  ['round_setup', 'setup'],
  ['triggers', 'triggers'],
  ['endings', 'endings'],
  ['scoring', 'endings'],
  ['limits', 'endings'],
  ['bots', 'bots'],
]);

export const screenOf = (path: string): string => SCREEN_OF.get(path.split('.')[0]) ?? 'game';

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
