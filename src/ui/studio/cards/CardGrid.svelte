<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { untrack } from 'svelte';
  import { getEditor } from '../../forms/editor.svelte';
  import { navigate } from '../../router.svelte';
  import { studioHref } from '../links';
  import type { CardList } from './card-list.svelte';
  import { GridCursor } from './grid-cursor.svelte';
  import './grid.css';
  import GridBar from './GridBar.svelte';
  import GridRow from './GridRow.svelte';
  import PastePreview from './PastePreview.svelte';
  import { rowsInView } from './window';

  const ROW_HEIGHT = 32;

  let { list }: { list: CardList } = $props();

  const editor = getEditor();
  const cursor = new GridCursor(
    editor,
    untrack(() => list),
  );
  const uid = $props.id();
  let grid: HTMLElement;
  let height = $state(0);
  let scrolled = $state(0);

  const { first, end } = $derived(rowsInView(scrolled, height, ROW_HEIGHT, list.ids.length, 4));
  const drawn = $derived(list.ids.slice(first, end));
  const faces = $derived(editor.facesOf(drawn));
  const widths = $derived(
    list.columns.map(({ id, numeric, label }) =>
      id === 'label' ? '9rem' : `${Math.max(numeric ? 3.75 : 6, 1.75 + label.length * 0.42)}rem`,
    ),
  );
  const activeId = `${uid}-active`;
  const hrefOf = (id: string): string => studioHref(editor.session.id, 'cards', 'edit', id);

  function showCursor(): void {
    const top = cursor.row * ROW_HEIGHT;
    scrolled = grid.scrollTop = Math.max(
      Math.min(grid.scrollTop, top),
      top + 2 * ROW_HEIGHT - grid.clientHeight,
    );
    requestAnimationFrame(() =>
      document.getElementById(activeId)?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.target !== grid && cursor.typed === undefined) return;
    const id = list.ids.at(cursor.row);
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && id !== undefined) {
      cursor.commit();
      return navigate(hrefOf(id));
    }
    if (event.key === 'Enter' && event.altKey) {
      event.preventDefault();
      return void cursor.beginText();
    }
    if (!cursor.press(event)) return;
    event.preventDefault();
    if (cursor.typed === undefined) grid.focus();
    showCursor();
  }

  /** The browser sends these to the body when the focus is on something that holds no text. */
  function onclipboard(event: ClipboardEvent): void {
    if (document.activeElement !== grid || !event.clipboardData) return;
    event.preventDefault();
    if (event.type === 'copy') event.clipboardData.setData('text/plain', cursor.copy());
    else cursor.paste(event.clipboardData.getData('text/plain'));
  }

  let known = untrack(() => list.total);
  $effect(() => {
    if (list.total === known + 1) grid.scrollTop = grid.scrollHeight;
    known = list.total;
  });
</script>

<svelte:document oncopy={onclipboard} onpaste={onclipboard} />
<svelte:window onpagehide={() => cursor.commit()} onpointerup={() => (cursor.dragging = false)} />

<div
  class="card-grid"
  role="grid"
  tabindex="0"
  aria-label="Cards"
  aria-multiselectable="true"
  aria-rowcount={list.ids.length + 1}
  aria-activedescendant={cursor.row >= first && cursor.row < end ? activeId : undefined}
  style:--columns="3.75rem {widths.join(' ')} minmax(var(--says), 1fr)"
  style:--row="{ROW_HEIGHT}px"
  bind:this={grid}
  bind:clientHeight={height}
  onscroll={() => (list.scrolled.grid = scrolled = grid.scrollTop)}
  {onkeydown}
  {@attach (box) => void (box.scrollTop = untrack(() => list.scrolled.grid))}
>
  <div role="row" aria-rowindex="1" class="headings">
    <div role="columnheader">
      <input
        type="checkbox"
        aria-label="Select all cards"
        checked={list.chosen.length > 0 && list.chosen.length === list.ids.length}
        onchange={({ currentTarget }) => list.select(currentTarget.checked ? list.ids : [])}
      />
    </div>
    {#each list.columns as column (column.id)}
      {const sorting = $derived(list.sorting?.column === column.id ? list.sorting : undefined)}
      <div
        role="columnheader"
        class={{ figure: column.numeric }}
        aria-sort={sorting && (sorting.descending ? 'descending' : 'ascending')}
      >
        <button class="plain-button" type="button" title="Sort" onclick={() => list.sortBy(column)}>
          {column.label}
          {#if sorting?.descending}<ArrowDown size={12} />{:else if sorting}<ArrowUp size={12} />{/if}
        </button>
      </div>
    {/each}
    <div role="columnheader">Text</div>
  </div>
  <div
    role="rowgroup"
    style:height="{list.ids.length * ROW_HEIGHT}px"
    style:padding-top="{first * ROW_HEIGHT}px"
  >
    {#each drawn as id, offset (id)}
      <GridRow
        {id}
        row={first + offset}
        text={faces.get(id)?.text.join(' ') ?? ''}
        href={hrefOf(id)}
        {activeId}
        {list}
        {cursor}
      />
    {/each}
  </div>
</div>
<GridBar {list} {cursor} onleave={() => grid.focus()} />
{#if cursor.pasting}
  <PastePreview
    paste={cursor.pasting}
    onpaste={(written) => cursor.accept(written)}
    onclose={() => (cursor.pasting = undefined)}
  />
{/if}
