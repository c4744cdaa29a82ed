import { labelFromId, labelOf, type IdKind } from '../../fx/context';
import { sameJson } from '../../fx/json';
import type { Labels } from '../../game/build';
import type { Draft } from '../../game/draft';
import { freeId, takenIn } from '../../game/edits/entries';
import { stemOf } from '../../game/labels';
import { SECTIONS, sectionOfKind } from '../../game/format/sections';
import { asObject, getAt, setAt } from '../../game/edits/keys';
import { CellError, cellText, type Column, type Resolve } from './columns';

/** Text for one cell. A `card` that is a number stands for a new card, the same one for the same number. */
export interface CellEdit {
  card: string | number;
  column: Column;
  text: string;
}

/** One cell of a card that the game had already. */
export interface CellChange {
  card: string;
  column: Column;
  before: string;
  after: string;
}

export interface Written {
  draft: Draft;
  changes: CellChange[];
  /** The names of the new cards. */
  added: string[];
  /** The new types, tags and attributes, in words. */
  created: string[];
}

/** What a card inherits depends on these, so they are written first. */
const givesAttributes = ({ column }: CellEdit): boolean => column.id === 'type' || column.id === 'keywords';

/** An attribute that a paste brings in is called what its heading says: "HP", and not "Hp". */
function withAttributeNamed(draft: Draft, { keys: [, id], label }: Column): Draft {
  return label === labelFromId(String(id))
    ? draft
    : setAt(draft, [...SECTIONS.attributes.keys, id], { label });
}

/** Writes all the cells or, throwing a `CellError`, none. A cell whose text is unchanged keeps its formula. */
export function writeCells(draft: Draft, labels: Labels, cells: readonly CellEdit[]): Written {
  let result = draft;
  const created: string[] = [];
  const changes: CellChange[] = [];
  const newColumns = new Set<Column>();
  const known = new Map<IdKind, Map<string, string>>();
  const resolve: Resolve = (kind, name) => {
    const byName =
      known.get(kind) ??
      new Map(
        [...labels[kind]].flatMap(([id, label]) => [
          [id, id],
          [label.toLowerCase(), id],
        ]),
      );
    known.set(kind, byName);
    const found = byName.get(name.toLowerCase()) ?? byName.get(stemOf(name));
    if (found !== undefined) return found;
    const section = sectionOfKind(kind) ?? SECTIONS.tags;
    if (kind !== 'tag' && kind !== 'card_type') throw new CellError(`There is no ${section.noun} “${name}”.`);
    const isTaken = takenIn(result, section);
    const id = freeId(
      name,
      section.noun,
      (other) => isTaken(other) || (kind === 'tag' && labels.tag.has(other)),
    );
    created.push(`the ${section.noun} “${name}”`);
    result = setAt(result, [...section.keys, id], { label: name });
    byName.set(name.toLowerCase(), id);
    return id;
  };

  const cards = new Map(Object.entries(asObject(draft.cards)));
  const made = new Map<number, string>();
  for (const { card, column, text } of cells) {
    if (typeof card === 'number' && column.id === 'label') made.set(card, addCard(cards, text.trim()));
  }
  for (const { card, column, text: typed } of cells.toSorted(
    (a, b) => +givesAttributes(b) - +givesAttributes(a),
  )) {
    if (typeof card === 'number' && !made.has(card)) made.set(card, addCard(cards, ''));
    const id = typeof card === 'number' ? made.get(card)! : card;
    const text = typed.trim();
    const old = cards.get(id);
    const before = cellText(column, id, old);
    if (text === before) continue;
    try {
      if (text.startsWith('ƒx ') || text.includes(' ƒx '))
        throw new CellError('A formula is set in the card’s own editor.');
      const value = text === '' ? undefined : column.parse(text, resolve, draft);
      if (sameJson(value ?? null, getAt(old, column.keys) ?? null)) continue;
      cards.set(id, setAt(old, column.keys, value));
      if (column.keys[0] === 'attributes' && !labels.attribute.has(String(column.keys[1])))
        newColumns.add(column);
      if (typeof card === 'string')
        changes.push({ card: labelOf(id, getAt(draft, ['cards', id])), column, before, after: text });
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      throw new CellError(`${labelOf(id, cards.get(id))}, ${column.label}: ${error.message}`, {
        cause: error,
      });
    }
  }
  const added = [...made.values()].map((id) => labelOf(id, cards.get(id)));
  if (changes.length === 0 && added.length === 0) return { draft, changes, added, created: [] };
  created.push(...[...newColumns].map(({ label }) => `the attribute “${label}”`));
  const named = [...newColumns].reduce(withAttributeNamed, result);
  return { draft: { ...named, cards: Object.fromEntries(cards) }, changes, added, created };
}

function addCard(cards: Map<string, unknown>, label: string): string {
  const id = freeId(label, 'card', (taken) => cards.has(taken));
  cards.set(id, { label: label || labelFromId(id) });
  return id;
}
