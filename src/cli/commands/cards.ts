import { readCards, totalCopies } from '../../files/sheets/reading';
import type { Role } from '../../files/sheets/roles';
import { readSheetFile } from '../../files/sheets/sheet-file';
import { plural } from '../../lab/figures';
import type { Command } from '../command';
import { readBytes } from '../input';
import { lines, section, table } from '../text';

export const cardsCommand: Command = {
  summary: 'List the cards that a CSV, TSV or XLSX sheet holds',
  operands: ['SHEET'],
  flags: {},
  async run({ operands: [path] }) {
    const file = await readSheetFile(await readBytes(path));
    if (!file.ok) throw new Error(`${path}: ${file.message}`);
    const { worksheets, cards, warnings, notes } = readCards(file);
    if (cards.length === 0) throw new Error([`${path}: The sheet holds no cards.`, ...warnings].join(' '));

    const included = worksheets.filter((sheet) => sheet.included);
    const headingOf = (role: Role): string | null =>
      included.map((sheet) => sheet.table.headings[sheet.roles.indexOf(role)]).find(Boolean) ?? null;
    const [name_column, copies_column] = [headingOf('name'), headingOf('copies')];
    const listed = (texts: string[]): string => table(texts.map((text) => [text]));
    return {
      json: {
        name_column,
        copies_column,
        cards: cards.map(({ label, copies }) => ({ label, copies })),
        warnings,
        notes,
      },
      text: lines(
        `${plural(cards.length, 'design')}, ${plural(totalCopies(cards), 'card')} in all.`,
        `Names from: ${name_column ?? 'no column'}. Copies from: ${copies_column ?? 'no column'}.`,
        section('Warnings', listed(warnings)),
        section('Cards', table(cards.map(({ label, copies }) => [copies, label]))),
        section('Notes', listed(notes)),
      ),
    };
  },
};
