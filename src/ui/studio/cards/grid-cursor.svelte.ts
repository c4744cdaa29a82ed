import Papa from 'papaparse';
import { tick } from 'svelte';
import { CellError, cellText } from '../../../files/card-grid/columns';
import { rowsOfClipboard } from '../../../files/card-grid/headings';
import { planPaste, type Paste } from '../../../files/card-grid/paste';
import { writeCells, type Written } from '../../../files/card-grid/write-cells';
import type { Editor } from '../../forms/editor.svelte';
import { showToast } from '../../widgets/toasts.svelte';
import type { CardList } from './card-list.svelte';
import { describeWritten } from './describe-written';

/** The id of the field under the grid, in which the text of the cursor's card is typed. */
export const TEXT_FIELD = 'grid-text';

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

function refuse(why = ''): void {
  showToast(`Nothing was changed. ${why}`, { tone: 'bad' });
}

/** The grid's active cell, and what keys and the clipboard do there. */
export class GridCursor {
  /** The text of the cell being edited. */
  typed = $state<string>();
  pasting = $state.raw<Paste>();
  /** The card whose name was last typed. */
  renamed = $state<string>();
  /** The mouse went down on a cell, and selects the rows that it passes. */
  dragging = false;
  private at = $state.raw({ row: 0, column: 0 });
  private anchor = 0;
  /** The cards that the text being typed is for, fixed when the typing began. */
  private editing: string[] = [];
  /** The cell's own text, if the typing began with that. */
  private opened: string | undefined;

  readonly row = $derived.by(() => within(this.at.row, this.list.ids.length));
  readonly column = $derived.by(() => within(this.at.column, this.list.columns.length));

  constructor(
    private readonly editor: Editor,
    private readonly list: CardList,
  ) {}

  /** An edit in a selected row is for every selected row, unless it is a name, which is one card's. */
  private get targets(): string[] {
    const id = this.list.ids.at(this.row);
    if (id === undefined) return [];
    const isName = this.list.columns[this.column].id === 'label';
    return this.list.selected.has(id) && !isName ? this.list.chosen : [id];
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
    this.opened = text === undefined ? this.typed : undefined;
  }

  async beginText(row = this.row): Promise<void> {
    this.goTo(row, this.column);
    await tick();
    const field = document.getElementById(TEXT_FIELD);
    field?.focus();
    field?.scrollIntoView({ block: 'nearest' });
  }

  commit(): void {
    const { typed } = this;
    this.typed = undefined;
    if (typed !== undefined && typed.trim() !== this.opened?.trim()) this.fill(typed, this.editing);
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
    if (id === undefined) return;
    if (!this.list.selected.delete(id)) {
      this.list.selected.add(id);
      this.goTo(row, this.column);
    }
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

  /** A paste that may not be what the designer means waits in `pasting` for their word. */
  paste(text: string): void {
    const rows = rowsOfClipboard(text);
    const { ids, chosen, columns, selected } = this.list;
    if (rows.every((row) => row.every((cell) => cell === ''))) return;
    if (rows.length === 1 && rows[0].length === 1 && ids.length > 0)
      return this.fill(rows[0][0], this.targets);
    const isInSelection = selected.has(ids[this.row]);
    const paste: Paste = {
      rows,
      columns,
      firstColumn: this.column,
      cards: isInSelection ? chosen : ids.slice(this.row),
      selection: isInSelection ? 'target' : chosen.length > 0 ? 'elsewhere' : 'none',
    };
    const { written, refusal, doubts } = planPaste(this.editor.draft, this.editor.labels, paste);
    if (doubts.length > 0) this.pasting = paste;
    else if (written) this.accept(written);
    else refuse(refusal);
  }

  accept(written: Written): void {
    this.pasting = undefined;
    const changed = this.editor.edit('paste into the cards', () => written.draft);
    if (changed) showToast(`Pasted: ${describeWritten(written)}. Undo takes it all back.`);
    else if (written.changes.length + written.added.length === 0)
      showToast('The cards say all that already.');
  }

  private fill(text: string, cards: readonly string[]): void {
    const column = this.list.columns[this.column];
    if (column.id === 'label') return this.rename(cards[0], text.trim());
    const { draft, labels } = this.editor;
    try {
      const written = writeCells(
        draft,
        labels,
        cards.map((card) => ({ card, column, text })),
      );
      const changed = this.editor.edit(`change ${column.label}`, () => written.draft);
      if (changed && (cards.length > 1 || written.created.length > 0))
        showToast(`${column.label}: ${describeWritten(written)}.`);
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      refuse(error.message);
    }
  }

  private rename(id: string | undefined, name: string): void {
    if (id === undefined || name === '') return;
    this.renamed = id;
    this.editor.type(['cards', id, 'label'], { label: 'a card’s name' }, name);
  }
}
