export type Route =
  | { screen: 'library' }
  /** `step` is empty for the first. */
  | { screen: 'new from sheet'; step: string }
  | { screen: 'new from rules' }
  /** `tab` is empty for the overview; `path` is the tab's own. */
  | { screen: 'game'; id: string; tab: string; path: string[] }
  /** `page` is empty for the first, and `anchor` for its top. */
  | { screen: 'manual'; page: string; anchor: string }
  | { screen: 'unknown' };

export const LIBRARY_HREF = '#/';
export const NEW_FROM_SHEET_HREF = '#/sheet';
export const NEW_FROM_RULES_HREF = '#/rules';

export function gameHref(id: string, tab = '', ...path: string[]): string {
  return `#/games/${(tab ? [id, tab, ...path] : [id]).map(encodeURIComponent).join('/')}`;
}

/** `page` is a file of docs/, without its extension, and `anchor` one of its headings. */
export const manualHref = (page = '', anchor = ''): string =>
  `#/${['manual', page, anchor].filter(Boolean).map(encodeURIComponent).join('/')}`;

/** Opens Verify with a run already under way. */
export const verifyNowHref = (id: string): string => gameHref(id, 'verify', 'run');

export const probeNowHref = (id: string): string => gameHref(id, 'probe', 'run');

function segmentsOf(hash: string): string[] | null {
  try {
    return hash.replace(/^#/, '').split('/').filter(Boolean).map(decodeURIComponent);
  } catch {
    return null;
  }
}

export function parseRoute(hash: string): Route {
  const segments = segmentsOf(hash);
  if (segments?.length === 0) return { screen: 'library' };
  if (hash === NEW_FROM_RULES_HREF) return { screen: 'new from rules' };
  const [section, id, tab = '', ...path] = segments ?? [];
  if (section === 'sheet') return { screen: 'new from sheet', step: id ?? '' };
  if (section === 'manual') return { screen: 'manual', page: id ?? '', anchor: tab };
  return section === 'games' && id ? { screen: 'game', id, tab, path } : { screen: 'unknown' };
}
