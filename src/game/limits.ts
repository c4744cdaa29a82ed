import { MAX_NESTING, entriesOf, findTooDeep, isObject, type JsonObject } from '../fx/json';
import { errorAt, type Problem } from './problems';

export const LIMITS = {
  fileBytes: 20 * 1024 * 1024,
  /** A game's pictures as its file writes them, on top of `fileBytes`. */
  pictureBytes: 200 * 1024 * 1024,
  designs: 5000,
  physicalCards: 20000,
  spaces: 200,
  zones: 500,
  trackers: 500,
  verbs: 500,
  ownPresets: 200,
  nesting: MAX_NESTING,
  players: 8,
  toldValues: 30,
  markedTags: 28,
  activatedAbilities: 8,
  abilityUses: 15,
} as const;

const COUNTED_SECTIONS = [
  ['cards', LIMITS.designs, 'card designs'],
  ['zones', LIMITS.zones, 'zones'],
  ['trackers', LIMITS.trackers, 'trackers'],
  ['action_definitions', LIMITS.verbs, 'verbs'],
  ['own_presets', LIMITS.ownPresets, 'presets of its own'],
] as const;

export function overLimit(path: string, count: number, limit: number, what: string): Problem {
  return errorAt(
    path,
    `This game has ${count.toLocaleString('en')} ${what}; the limit is ${limit.toLocaleString('en')}.`,
  );
}

/**
 * The first stated limit that a file breaks. Copies given by formula are counted when compiling.
 * After an edit, only the `changed` part of the file needs its depth measured.
 */
export function findBrokenLimit(file: JsonObject, changed = file): Problem | undefined {
  const deep = findTooDeep(changed);
  if (deep) {
    const message = `This is nested too deeply; the limit is ${LIMITS.nesting} levels.`;
    return errorAt(deep.slice(0, 6).join('.'), message);
  }
  for (const [section, limit, what] of COUNTED_SECTIONS) {
    const count = entriesOf(file[section]).length;
    if (count > limit) return overLimit(section, count, limit, what);
  }
  let copies = 0;
  for (const [, card] of entriesOf(file.cards)) {
    if (isObject(card) && typeof card.copies === 'number' && card.copies > 0) copies += card.copies;
  }
  if (copies > LIMITS.physicalCards) {
    return overLimit('cards', copies, LIMITS.physicalCards, 'physical cards');
  }
  return undefined;
}
