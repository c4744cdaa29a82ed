import { own, sortedJson, type JsonObject } from '../../fx/json';
import { isFormulaCell } from './cells';
import { hasAbilities, isFedTwice } from './feeds';
import { isTagRole, put, readField, tagsIn, writeCells, type Spot } from './fields';
import { groupBy } from './grid';
import { objectAt } from './ids';
import type { Cell } from './reading';
import { kindOf, MEMORY, type Role } from './roles';

/** Why a difference between the sheet and the game is not ticked at first. */
export const DOUBTS = {
  own: 'Your own value',
  both: 'Changed both here and in the sheet',
  here: 'Changed here; the cell is as it was',
} as const;

/** Something that an import does only if it is ticked. */
export interface Choice {
  key: string;
  ticked: boolean;
}

export interface FieldChange extends Choice {
  heading: string;
  before: string;
  after: string;
  doubt?: keyof typeof DOUBTS;
}

export interface ChangedCard {
  id: string;
  label: string;
  changes: FieldChange[];
  /** Its text changed, but its abilities did not. */
  needsReview: boolean;
  /** The headings of columns that add an effect which the card also has by hand. */
  doubled: string[];
}

export interface Refreshing {
  /** A copy of the game, on which cells are tried. */
  scratch: JsonObject;
  choose: (key: string, doubt: FieldChange['doubt']) => Choice;
}

export const changeKey = (cardId: string, role: Role): string => `change ${cardId} ${role}`;

/** All the columns of tags feed one field. A formula's cell feeds none. */
const byField = (cells: Cell[]): Map<Role, Cell[]> =>
  groupBy(
    cells.filter(({ role, text }) => isTagRole(role) || !isFormulaCell(text)),
    ({ role }) => (isTagRole(role) ? 'tags' : role),
  ) as Map<Role, Cell[]>;

const textOf = (role: Role, cells: Cell[]): string =>
  role === 'tags' ? tagsIn(cells).join(', ') : cells[0].text;

/** What the sheet last said of a card's field; undefined if no sheet has set it. */
export function lastCell(card: JsonObject, role: Role): string | undefined {
  const text = own(objectAt(objectAt(card, MEMORY), 'cells'), role);
  return typeof text === 'string' ? text : undefined;
}

function remember(card: JsonObject, role: Role, text: string): void {
  const memory = objectAt(card, MEMORY);
  put(card, MEMORY, { ...memory, cells: { ...objectAt(memory, 'cells'), [role]: text } });
}

export function fillNewCard(spot: Spot, cells: Cell[]): void {
  put(spot.card, MEMORY, { added: true });
  writeCells(spot, cells);
  for (const [role, group] of byField(cells))
    if (role !== 'id') remember(spot.card, role, textOf(role, group));
}

const behaviourOf = ({ abilities, keywords }: JsonObject): string => sortedJson([abilities, keywords]);

/** A three-way merge of a row into its card, in place. The base is the row as it was last imported. */
export function refreshCard(spot: Spot, cells: Cell[], { scratch, choose }: Refreshing): ChangedCard {
  const { id, card } = spot;
  const isFromSheet = objectAt(card, MEMORY).added === true;
  const behaviour = behaviourOf(card);
  const changes: FieldChange[] = [];
  const doubled: string[] = [];
  let hasNewText = false;

  // Cells are compared by what they would do, since "3.0" and "3", or a type's old and new name, do the same.
  function outcomeOf(role: Role, group: Cell[]): string {
    const trial = { game: scratch, id, card: JSON.parse(JSON.stringify(card)) as JsonObject };
    writeCells(trial, group);
    return readField(trial, role);
  }

  function doubtOf(role: Role, group: Cell[], before: string, after: string): FieldChange['doubt'] {
    const last = lastCell(card, role);
    if (last === undefined) return isFromSheet && before === '' ? undefined : 'own';
    const heading = group.find((cell) => /^tags$/i.test(cell.heading))?.heading ?? '';
    const base = outcomeOf(role, [{ role, heading, text: last }]);
    if (base === after) return 'here';
    return base === before ? undefined : 'both';
  }

  for (const [role, group] of byField(cells)) {
    if (role === 'id') {
      writeCells(spot, group);
      continue;
    }
    const [before, text] = [readField(spot, role), textOf(role, group)];
    const after = before === text ? before : outcomeOf(role, group);
    let isSheets = isFromSheet || lastCell(card, role) !== undefined;
    if (before !== after) {
      const doubt = doubtOf(role, group, before, after);
      const heading = role === 'tags' ? 'Tags' : group[0].heading;
      const choice = choose(changeKey(id, role), doubt);
      changes.push({ ...choice, heading, before, after, doubt });
      // A declined change stays open, so the next import offers it again.
      isSheets = choice.ticked;
      if (choice.ticked) {
        writeCells(spot, group);
        hasNewText ||= role === 'text';
        if (kindOf(role) === 'effect' && !before && isFedTwice(card, role)) doubled.push(heading);
      }
    }
    if (isSheets) remember(card, role, text);
  }
  const needsReview = hasNewText && hasAbilities(card) && behaviour === behaviourOf(card);
  return { id, label: readField(spot, 'name'), changes, needsReview, doubled };
}
