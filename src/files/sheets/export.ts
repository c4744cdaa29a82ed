import Papa from 'papaparse';
import { entriesOf, isObject } from '../../fx/json';
import type { CardFace } from '../../game/card-face';
import type { Draft } from '../../game/draft';
import { guardCell } from './cells';
import { readField, type Spot } from './fields';
import { attributeIds, objectAt } from './ids';
import { kindOf, rememberedRoles, type Role } from './roles';
import { meaningOf, mentions } from './vocabulary';

const OPENING: [string, Role][] = [
  ['ID', 'id'],
  ['Name', 'name'],
  ['Copies', 'copies'],
  ['Starting zone', 'zone'],
  ['Type', 'type'],
  ['Tags', 'tags'],
  ['Keywords', 'keywords'],
];
const CLOSING: [string, Role][] = [
  ['Text', 'text'],
  ['Notes', 'notes'],
  ['Colour', 'color'],
];

function columnsOf(draft: Draft): [string, Role][] {
  const remembered = rememberedRoles(draft);
  // A heading must not be one that the next import would read as something else.
  const isClear = (heading: string, role: Role): boolean => (remembered.get(heading) ?? role) === role;
  const fixed = (columns: [string, Role][]): [string, Role][] =>
    columns.map(([heading, role]) => [
      isClear(heading, role) ? heading : `Card ${heading.toLowerCase()}`,
      role,
    ]);
  const attributes = attributeIds(draft).map((id): [string, Role] => {
    const role = `attribute:${id}` as const;
    const meaning = meaningOf(id);
    const isPlain = meaning
      ? meaning === 'stat' || meaning === 'cost'
      : !(['id', 'name', 'copies'] as const).some((word) => mentions(id, word));
    return [isPlain && isClear(id, role) && !/^\d/.test(id) ? id : `Attribute: ${id}`, role];
  });
  const effects = [...remembered].filter(([, role]) => kindOf(role) === 'effect');
  const decks = Object.keys(objectAt(draft, 'decks')).map((id): [string, Role] => [
    `Deck: ${id}`,
    `deck:${id}`,
  ]);
  return [
    ...fixed(OPENING),
    ...attributes,
    ...new Map(effects.map((column) => [column[1], column])).values(),
    ...decks,
    ...fixed(CLOSING),
  ];
}

/** The cards as CSV that a spreadsheet opens as UTF-8, and runs nothing of. Importing it changes no card. */
export function exportCards(draft: Draft, faces: readonly CardFace[]): string {
  const columns = columnsOf(draft);
  const printed = new Map(faces.map(({ id, text }) => [id, text.join('\n')]));
  const spots = entriesOf(draft.cards).flatMap(([id, card]): Spot[] =>
    isObject(card) ? [{ game: draft, id, card }] : [],
  );
  const rows = [
    [...columns.map(([heading]) => heading), 'Generated text'],
    ...spots.map((spot) => [
      ...columns.map(([, role]) => readField(spot, role)),
      spot.card.text === undefined ? (printed.get(spot.id) ?? '') : '',
    ]),
  ];
  // Where a spreadsheet splits at semicolons or tabs, an unquoted text could start a cell of its own.
  const quotes = (cell: string): boolean => /[;\t]/.test(cell);
  return `\uFEFF${Papa.unparse(
    rows.map((row) => row.map(guardCell)),
    { quotes },
  )}\r\n`;
}
