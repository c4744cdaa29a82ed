<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import {
    formatCell,
    richCell,
    sortRows,
    type Column,
    type RichCell,
    type ReportTable,
  } from '../../lab/document/table';
  import Gauge from '../charts/Gauge.svelte';
  import Term from '../widgets/Term.svelte';
  import ActionButton from './ActionButton.svelte';
  import Badge from './Badge.svelte';

  const LONG = 8;

  let { table }: { table: ReportTable } = $props();

  let order = $state<{ column: number; descending: boolean }>();

  const { title, columns, isSortable } = $derived(table);
  const rows = $derived(order ? sortRows(table.rows, order.column, order.descending) : table.rows);
  const explained = $derived(isSortable ? columns.filter(({ explanation }) => explanation) : []);

  const classesOf = (at: number): object => ({
    numeric: at > 0 && !columns[at].isText,
    minor: columns[at].isMinor,
  });

  function sortBy(column: number): void {
    order = { column, descending: order?.column === column ? !order.descending : column > 0 };
  }
</script>

{#snippet content(cell: RichCell, column: Column)}
  {const { value, interval } = $derived(formatCell(cell, column))}
  {#if cell.gauge}<Gauge {...cell.gauge} />{/if}
  {#if cell.explanation}<Term explanation={cell.explanation}>
      {value}
    </Term>{:else if cell.gauge && column.isText}<span class="wraps">{value}</span>{:else}{value}{/if}
  {#if cell.tag}<span class="chip">{cell.tag}</span>{/if}
  {#if cell.badge}<Badge {...cell.badge} />{/if}
  {#if cell.action}<ActionButton action={cell.action} />{/if}
  {#if interval || cell.note}<small>{interval} {cell.note}</small>{/if}
{/snippet}

{#if isSortable && rows.length > LONG}<small>Click a heading to sort.</small>{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="text-sm" role="group" aria-label={title} tabindex="0">
  <table aria-label={title} class={['compact', table.layout]}>
    <thead>
      <tr>
        {#each columns as { label, explanation }, at (at)}
          {const sorted = $derived(order?.column === at ? order : undefined)}
          {const Arrow = $derived(sorted?.descending ? ArrowDown : ArrowUp)}
          <svelte:element
            this={label ? 'th' : 'td'}
            scope={label ? 'col' : undefined}
            class={classesOf(at)}
            aria-sort={sorted && (sorted.descending ? 'descending' : 'ascending')}
          >
            {#if isSortable}
              <button class="plain-button" type="button" title={explanation} onclick={() => sortBy(at)}>
                {label}{#if sorted}<Arrow size={12} aria-hidden="true" />{/if}
              </button>
            {:else}
              <Term {explanation}>{label}</Term>
            {/if}
          </svelte:element>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        {const [name, ...cells] = $derived(row.map(richCell))}
        <tr>
          <th scope="row" dir="auto" class={{ strong: name.isStrong }}>
            {@render content(name, columns[0])}
          </th>
          {#each cells as cell, at (at)}
            <td class={[classesOf(at + 1), cell.tone, { strong: cell.isStrong }]}>
              {@render content(cell, columns[at + 1])}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if explained.length > 0}
  <details class="muted text-sm">
    <summary>What the columns mean</summary>
    {#each explained as { label, explanation } (label)}<p><strong>{label}.</strong> {explanation}</p>{/each}
  </details>
{/if}

<style>
  div {
    max-height: max(24rem, 85vh);
    overflow: auto;
  }

  div:has(.targets, .changes) {
    container-type: inline-size;
    max-height: none;
  }

  td,
  button {
    white-space: nowrap;
  }

  .wraps {
    white-space: normal;
  }

  tr > :first-child {
    position: sticky;
    z-index: 1;
    left: 0;
    min-width: 6rem;
    padding-inline-start: 0;
    background: var(--surface);
  }

  thead {
    position: sticky;
    z-index: 2;
    top: 0;
    background: var(--surface);
  }

  tbody th {
    font-weight: 400;
  }

  tbody .strong {
    --ink: var(--accent);
    font-weight: 600;
  }

  .strong .chip {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .good {
    background: var(--good-soft);
  }

  .bad {
    background: var(--bad-soft);
  }

  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 400;
  }

  button {
    display: inline-flex;
    align-items: center;
    gap: 2px;
    min-height: 1.5rem;
  }

  button:hover,
  [aria-sort] button {
    color: var(--text);
  }

  .changes {
    --ink: var(--line-strong);
    --track: none;
  }

  /* These tables stand one above another, so their columns must line up. */
  .changes td {
    width: 5.5rem;
  }

  .changes td:nth-last-child(-n + 2) {
    width: 10rem;
  }

  .targets {
    font-size: var(--text-md);
  }

  .targets tr > :nth-child(3) {
    width: 38%;
    padding-inline-start: var(--space-4);
  }

  @container (width < 40rem) {
    .minor {
      display: none;
    }
  }

  /* The name and verdict go above the gauge and figure. */
  @container (width < 26rem) {
    .targets thead {
      display: none;
    }

    .targets tr {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 7.5rem;
      padding-block: var(--space-2);
      border-top: 1px solid var(--line);
    }

    .targets tr > :nth-child(n) {
      width: auto;
      padding: 2px 0;
      border: 0;
    }

    .targets td:nth-child(3) {
      grid-area: 2 / 1;
      align-self: end;
    }

    .targets td:last-child {
      grid-area: 1 / 2;
      text-align: end;
    }
  }
</style>
