<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { cellText, inheritedIn } from '../../../files/card-grid/columns';
  import { labelOf } from '../../../fx/context';
  import { getEditor } from '../../forms/editor.svelte';
  import type { CardList } from './card-list.svelte';
  import type { GridCursor } from './grid-cursor.svelte';

  interface Props {
    id: string;
    row: number;
    /** What the card says. */
    text: string;
    href: string;
    /** For the element of the cursor's cell. */
    activeId: string;
    list: CardList;
    cursor: GridCursor;
  }

  let { id, row, text, href, activeId, list, cursor }: Props = $props();

  const editor = getEditor();
  const card = $derived(list.cards[id]);
  const label = $derived(labelOf(id, card));
  const problem = $derived(editor.problemsUnder(['cards', id]).at(0));

  function onpointerdown(event: PointerEvent, column: number): void {
    const isActive = cursor.row === row && cursor.column === column;
    if (isActive && cursor.typed !== undefined) return;
    cursor.dragging = event.pointerType === 'mouse' && event.button === 0;
    cursor.goTo(row, column, event.shiftKey);
    if (event.ctrlKey || event.metaKey) cursor.toggle(row);
  }

  function onpointerenter({ buttons }: PointerEvent): void {
    if (cursor.dragging && buttons === 1 && cursor.row !== row) cursor.goTo(row, cursor.column, true);
  }

  function takeFocus(input: HTMLInputElement): void {
    input.focus();
    input.setSelectionRange(input.value.length, input.value.length);
  }
</script>

<div role="row" aria-rowindex={row + 2} aria-selected={list.selected.has(id)}>
  <div role="gridcell">
    <input
      type="checkbox"
      tabindex="-1"
      aria-label={`Select ${label}`}
      checked={list.selected.has(id)}
      onchange={() => cursor.toggle(row)}
    />
    <a {href} tabindex="-1" aria-label={`Edit ${label}`} title="Open its editor">
      <Pencil size={13} aria-hidden="true" />
    </a>
  </div>
  {#each list.columns as column, index (column.id)}
    {const active = $derived(cursor.row === row && cursor.column === index)}
    {const inherited = $derived(inheritedIn(column, card))}
    <!-- The grid itself holds the focus, and names this cell as its active descendant. -->
    <!-- svelte-ignore a11y_interactive_supports_focus -->
    <div
      role="gridcell"
      id={active ? activeId : undefined}
      class={{ active, figure: column.numeric, inherited }}
      title={inherited && `From ${inherited.from}. Type to give this card its own.`}
      {onpointerenter}
      onpointerdown={(event) => onpointerdown(event, index)}
      ondblclick={() => cursor.typed === undefined && cursor.begin()}
    >
      {#if active && cursor.typed !== undefined}
        <input
          class="typing"
          dir="auto"
          autocomplete="off"
          aria-label={`${column.label} of ${label}`}
          data-typing
          list={column.kind && `${activeId}-names`}
          bind:value={cursor.typed}
          onblur={() => queueMicrotask(() => cursor.commit())}
          {@attach takeFocus}
        />
        {#if column.kind}
          <datalist id={`${activeId}-names`}>
            {#each editor.labels[column.kind] as [key, name] (key)}<option value={name}></option>{/each}
          </datalist>
        {/if}
      {:else}
        <bdi>{cellText(column, id, card)}</bdi>
      {/if}
    </div>
  {/each}
  <!-- From the keyboard, Alt+Enter in the grid does the same. -->
  <!-- svelte-ignore a11y_interactive_supports_focus, a11y_click_events_have_key_events -->
  <div
    role="gridcell"
    onclick={() => cursor.beginText(row)}
    class={['says', problem?.severity]}
    title={problem?.message ?? text}
  >
    <bdi>{problem?.message ?? text}</bdi>
  </div>
</div>
