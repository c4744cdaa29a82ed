import Papa from 'papaparse';
import {
  CellError,
  cellText,
  cellsOfPaste,
  writeCells,
  type CellEdit,
} from '../../../game/edits/card-columns';
import type { Editor } from '../../forms/editor.svelte';
import { showToast } from '../../widgets/toasts.svelte';
import { counted } from '../../widgets/words';
import type { CardList } from './card-list.svelte';

const PAGE_ROWS = 15;
const FAR = 1e6;
const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE_ROWS, 0],
  PageDown: [PAGE_ROWS, 0],
  Home: [0, -FAR],
  End: [0, FAR],
};

const within = (value: number, length: number): number => Math.max(0, Math.min(length - 1, value));

/** The grid's active cell, and what keys and the clipboard do there. */
export class GridCursor {
  /** The text of the cell being edited. */
  typed = $state<string>();
  private at = $state.raw({ row: 0, column: 0 });
  private anchor = 0;
  /** The cards that the text being typed is for, fixed when the typing began. */
  private editing: string[] = [];

  readonly row = $derived.by(() => within(this.at.row, this.list.ids.length));
  readonly column = $derived.by(() => within(this.at.column, this.list.columns.length));

  constructor(
    private readonly editor: Editor,
    private readonly list: CardList,
  ) {}

  /** An edit in a selected row is for every selected row. */
  private get targets(): string[] {
    const id = this.list.ids.at(this.row);
    return id === undefined ? [] : this.list.selected.has(id) ? this.list.chosen : [id];
  }

  /** With `extend`, selects the rows from where the cursor last stood without it. */
  goTo(row: number, column: number, extend = false): void {
    this.commit();
    this.at = { row, column };
    this.at = { row: this.row, column: this.column };
    if (!extend) this.anchor = this.row;
    else
      this.list.select(
        this.list.ids.slice(Math.min(this.anchor, this.row), Math.max(this.anchor, this.row) + 1),
      );
  }

  begin(text?: string): void {
    const id = this.list.ids.at(this.row);
    if (id === undefined) return;
    this.editing = this.targets;
    this.typed = text ?? cellText(this.list.columns[this.column], id, this.list.cards[id]);
  }

  commit(): void {
    const { typed } = this;
    this.typed = undefined;
    if (typed !== undefined) this.fill(typed, this.editing);
  }

  /** Says whether the key meant anything. */
  press({ key, shiftKey, ctrlKey, metaKey, altKey, isComposing }: KeyboardEvent): boolean {
    const command = ctrlKey || metaKey;
    const step = (rows: number, columns: number, extend = false) =>
      this.goTo(this.row + rows, this.column + columns, extend);
    if (isComposing) return false;
    if (this.typed !== undefined) {
      if (key === 'Escape') this.typed = undefined;
      else if (key === 'Enter') step(shiftKey ? -1 : 1, 0);
      else if (key === 'Tab') step(0, shiftKey ? -1 : 1);
      else return false;
    } else if (Object.hasOwn(MOVES, key)) {
      const [rows, columns] = MOVES[key].map((by) => (command ? by * FAR : by));
      step(rows, columns, shiftKey && rows !== 0);
    } else if (key === 'Enter' || key === 'F2') this.begin();
    else if (key === 'Delete' || key === 'Backspace') this.fill('', this.targets);
    else if (key === 'Escape') this.list.selected.clear();
    else if (key === ' ') this.toggle(this.row);
    else if (command && key === 'a') this.list.select(this.list.ids);
    else if ([...key].length === 1 && (!command || altKey)) this.begin(key);
    else return false;
    return true;
  }

  toggle(row: number): void {
    const id = this.list.ids.at(row);
    if (id !== undefined && !this.list.selected.delete(id)) this.list.selected.add(id);
    this.anchor = row;
  }

  /** The selected rows under their headings, or else the one cell. */
  copy(): string {
    const { chosen, columns, cards } = this.list;
    const rows =
      chosen.length > 0
        ? [
            columns.map(({ label }) => label),
            ...chosen.map((id) => columns.map((column) => cellText(column, id, cards[id]))),
          ]
        : this.targets.map((id) => [cellText(columns[this.column], id, cards[id])]);
    // A spreadsheet would run a name that starts like a formula.
    return Papa.unparse(rows, { delimiter: '\t', newline: '\n', escapeFormulae: /^(?!-[\d.]+$)[=+\-@]/ });
  }

  paste(text: string): void {
    const { data } = Papa.parse<string[]>(text.replace(/(\r?\n)+$/, ''), { delimiter: '\t' });
    const rows = data.map((row) => row.map((cell) => cell.replace(/^'(?=[=+\-@])/, '')));
    const { ids, columns, total } = this.list;
    if (rows.length === 1 && rows[0].length === 1 && ids.length > 0)
      return this.fill(rows[0][0], this.targets);
    const target = { cards: ids.slice(this.row), columns, firstColumn: this.column };
    if (this.write('paste into the cards', () => cellsOfPaste(this.editor.draft, rows, target)))
      showToast(`Pasted, adding ${counted(this.list.total - total, 'card')}. Undo takes it all back.`);
  }

  private fill(text: string, cards: readonly string[]): void {
    const column = this.list.columns[this.column];
    this.write(`change ${column.label}`, () => cards.map((card) => ({ card, column, text })));
  }

  private write(label: string, cells: () => CellEdit[]): boolean {
    try {
      return this.editor.edit(label, (draft) => writeCells(draft, this.editor.labels, cells()));
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      showToast(`Nothing was changed. ${error.message}`, { tone: 'bad' });
      return false;
    }
  }
}
