import { makeGameFile } from '../../files/game-json';
import { readCards, totalCopies } from '../../files/sheets/reading';
import type { Role } from '../../files/sheets/roles';
import { readSheetFile } from '../../files/sheets/sheet-file';
import { plural } from '../../lab/figures';
import type { Command } from '../command';
import { UsageError } from '../errors';
import { readBytes, readGame } from '../input';
import { lines, section, table } from '../text';
import { checkGameOutput, replaceText } from '../write';

const READ = { whole: 'built from its text', none: 'text not read', blank: 'no text' };

export const cardsCommand: Command = {
  summary: 'List the cards of a CSV, TSV or XLSX sheet, or add them to a game',
  operands: ['SHEET'],
  flags: {
    into: { value: 'GAME', help: 'Add the cards to this game, and build them from their texts' },
    out: { value: 'FILE', help: 'Where to write that game' },
  },
  async run(args) {
    const [[path], into, out] = [args.operands, args.text('into'), args.text('out')];
    if ((into === undefined) !== (out === undefined))
      throw new UsageError('--into and --out go together: --into GAME --out FILE.');
    const game = into === undefined ? undefined : await readGame(into);
    if (game) await checkGameOutput(out!, game, path);
    const file = await readSheetFile(await readBytes(path));
    if (!file.ok) throw new Error(`${path}: ${file.message}`);
    const reading = readCards(file, game);
    const { worksheets, cards } = reading;
    if (cards.length === 0)
      throw new Error([`${path}: The sheet holds no cards.`, ...reading.warnings].join(' '));
    const imported = game && (await import('./cards-into')).importCards(game, reading);
    if (imported) await replaceText(out!, makeGameFile(imported.draft));
    const [warnings, notes] = (['warnings', 'notes'] as const).map((kind) => [
      ...reading[kind],
      ...(imported?.[kind] ?? []),
    ]);
    const texts = imported?.cards.filter(({ read }) => read !== 'blank') ?? [];
    const whole = texts.filter(({ read }) => read === 'whole').length;

    const included = worksheets.filter((sheet) => sheet.included);
    const headingOf = (role: Role): string | null =>
      included.map((sheet) => sheet.table.headings[sheet.roles.indexOf(role)]).find(Boolean) ?? null;
    const [name_column, copies_column] = [headingOf('name'), headingOf('copies')];
    const listed = (texts: string[]): string => table(texts.map((text) => [text]));
    return {
      json: {
        name_column,
        copies_column,
        cards: cards.map(({ label, copies }, index) => ({ label, copies, ...imported?.cards[index] })),
        warnings,
        notes,
      },
      text: lines(
        `${plural(cards.length, 'design')}, ${plural(totalCopies(cards), 'card')} in all.`,
        `Names from: ${name_column ?? 'no column'}. Copies from: ${copies_column ?? 'no column'}.`,
        section('Warnings', listed(warnings)),
        section(
          'Cards',
          table(
            cards.map(({ label, copies }, index) =>
              imported ? [copies, label, READ[imported.cards[index].read]] : [copies, label],
            ),
          ),
        ),
        section('Notes', listed(notes)),
        imported && `\nWrote ${out}. Read whole: ${whole} of ${plural(texts.length, 'text')}.`,
      ),
    };
  },
};
