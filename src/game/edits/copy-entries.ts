import type { IdKind } from '../../fx/context';
import { sameJson } from '../../fx/json';
import { catalogsOf } from '../catalog';
import type { Draft } from '../draft';
import { GAME, SECTIONS, sectionOfKind, type Section } from '../format/sections';
import { visit } from '../format/visit';
import { summarizeDraft } from '../summary';
import { authoredOnly } from './authored';
import { changeId } from './change-id';
import { addEntry, entriesIn, freeId, takenIn, type Entry } from './entries';
import { getAt, setAt } from './keys';

export interface Wanted {
  section: Section;
  id: string;
}

/** These are a game's own substance. A copy that names one shows a problem until it is given another. */
const NEVER_BROUGHT: readonly IdKind[] = ['design', 'deck', 'verb', 'phase', 'ending'];

const entryOf = (draft: Draft, { section, id }: Wanted): Entry | undefined =>
  entriesIn(draft, section).find((entry) => entry.id === id && getAt(draft, entry.keys) !== undefined);

/** The wanted entries, followed by the presets that they use and whatever else they need that `target` lacks. */
function withNeeds(source: Draft, target: Draft, wanted: readonly Wanted[]): Wanted[] {
  const all = [...wanted];
  const note = (kind: IdKind, id: string): string => {
    const homes =
      kind === 'tag' ? [SECTIONS.keywords, SECTIONS.card_types, SECTIONS.tags] : [sectionOfKind(kind)];
    const section = homes.find((home) => home && entryOf(source, { section: home, id }));
    const isNeeded =
      section && !NEVER_BROUGHT.includes(kind) && (kind === 'preset' || !takenIn(target, section)(id));
    if (isNeeded && !all.some((other) => other.section === section && other.id === id))
      all.push({ section, id });
    return id;
  };
  for (const item of all) {
    const entry = entryOf(source, item);
    if (entry) visit(setAt({}, entry.keys, entry.value), GAME, { id: note }, catalogsOf(source));
  }
  return all;
}

/**
 * Copies presets and keywords into `target`, and names what was added. One that `target` has already is
 * left alone, and one whose id means something else there is copied under a new id.
 */
export function copyEntries(
  target: Draft,
  from: Draft,
  wanted: readonly Wanted[],
): { draft: Draft; added: string[] } {
  const [source, own] = [from, target].map(authoredOnly);
  const all = withNeeds(source, own, wanted);
  const isTaken = ({ section, id }: Wanted): boolean => takenIn(own, section)(id);
  const clash = all.find(
    (item) => isTaken(item) && !sameJson(entryOf(source, item)?.value, entryOf(own, item)?.value),
  );
  const entry = clash && entryOf(source, clash);
  if (clash && entry) {
    const { section } = clash;
    const id = freeId(entry.id, section.noun, (free) =>
      [own, source].some((game) => takenIn(game, section)(free)),
    );
    const renamed = changeId(source, section, entry, id);
    const labelled = setAt(
      renamed,
      [...section.keys, id, 'label'],
      `${entry.label} (${summarizeDraft(source).label})`,
    );
    return copyEntries(
      target,
      labelled,
      wanted.map((item) => (item === clash ? { section, id } : item)),
    );
  }
  const added: string[] = [];
  const draft = all.reduce((result, item) => {
    const copied = entryOf(source, item);
    if (!copied || isTaken(item)) return result;
    added.push(`the ${item.section.noun} “${copied.label}”`);
    // Where an attribute is printed is the target's own affair.
    return addEntry(
      result,
      item.section,
      item.id,
      item.section === SECTIONS.attributes ? { label: copied.label } : copied.value,
    );
  }, target);
  return { draft, added };
}
