import { SvelteSet } from 'svelte/reactivity';
import { cardColumns, cellText, type Column } from '../../../files/card-grid/columns';
import { labelOf } from '../../../fx/context';
import { asObject } from '../../../game/edits/keys';
import { own } from '../../../fx/json';
import type { Editor } from '../../forms/editor.svelte';

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

export interface Sorting {
  column: string;
  descending: boolean;
  /** As the cards stood when they were sorted, so that editing a cell does not move its row. */
  ranks: Readonly<Record<string, number>>;
}

function compareCells(a: string, b: string): number {
  const difference = Number(a) - Number(b);
  return Number.isNaN(difference) ? collator.compare(a, b) : difference;
}

/** The cards as the designer has filtered, sorted and selected them. It outlasts a visit to one card. */
export class CardList {
  query = $state('');
  sorting = $state.raw<Sorting>();
  /** Gallery or grid, whichever a card's editor goes back to. */
  view = $state('');
  readonly selected = new SvelteSet<string>();
  /** How far each view was scrolled. */
  readonly scrolled = { gallery: 0, grid: 0 };

  readonly cards = $derived.by(() => asObject(this.editor.draft.cards));
  readonly columns = $derived.by(() => cardColumns(this.editor.draft, this.editor.labels));
  readonly total = $derived(Object.keys(this.cards).length);

  readonly ids: string[] = $derived.by(() => {
    const { cards, sorting } = this;
    const words = this.query.toLowerCase().split(/\s+/).filter(Boolean);
    const printed = words.length > 0 ? (this.editor.checker.findings?.printed ?? {}) : undefined;
    const found = Object.keys(cards).filter((id) => {
      if (!printed) return true;
      const zone = cellText(this.columns[2], id, cards[id]);
      const text = `${labelOf(id, cards[id])} ${zone} ${own(printed, id) ?? ''}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
    const rank = (id: string): number => own(sorting?.ranks ?? {}, id) ?? Number.MAX_SAFE_INTEGER;
    return sorting ? found.sort((a, b) => rank(a) - rank(b)) : found;
  });

  /** Only those in view: a filter never lets an edit reach cards that it hides. */
  readonly chosen: string[] = $derived(
    this.selected.size > 0 ? this.ids.filter((id) => this.selected.has(id)) : [],
  );

  constructor(private readonly editor: Editor) {}

  /** Up, then down, then back to the designer's own order. Empty cells come last. */
  sortBy(column: Column): void {
    const again = this.sorting?.column === column.id;
    if (again && this.sorting?.descending) return void (this.sorting = undefined);
    const cells = Object.entries(this.cards).map(([id, card]) => ({ id, text: cellText(column, id, card) }));
    cells.sort(
      (a, b) => Number(!a.text) - Number(!b.text) || compareCells(a.text, b.text) * (again ? -1 : 1),
    );
    this.sorting = {
      column: column.id,
      descending: again,
      ranks: Object.fromEntries(cells.map(({ id }, rank) => [id, rank])),
    };
  }

  select(ids: readonly string[]): void {
    this.selected.clear();
    for (const id of ids) this.selected.add(id);
  }
}
