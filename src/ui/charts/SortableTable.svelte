<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { cellText, sortRows, type ReportTable } from '../../lab/document/tables';

  let { table }: { table: ReportTable } = $props();

  let order = $state<{ column: number; descending: boolean }>();

  const { title, columns } = $derived(table);
  const rows = $derived(order ? sortRows(table.rows, order.column, order.descending) : table.rows);
  const explained = $derived(columns.filter(({ explanation }) => explanation));

  function sortBy(column: number): void {
    order = { column, descending: order?.column === column ? !order.descending : column > 0 };
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="group" aria-label={title} tabindex="0">
  <table aria-label={title}>
    <thead>
      <tr>
        {#each columns as { label, explanation }, index (index)}
          {const sorted = $derived(order?.column === index ? order : undefined)}
          {const Arrow = $derived(sorted?.descending ? ArrowDown : ArrowUp)}
          <th
            scope="col"
            class={{ numeric: index > 0 }}
            aria-sort={sorted && (sorted.descending ? 'descending' : 'ascending')}
          >
            <button type="button" title={explanation} onclick={() => sortBy(index)}>
              {label}{#if sorted}<Arrow size={12} aria-hidden="true" />{/if}
            </button>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [name, ...cells], row (row)}
        <tr>
          <th scope="row">{cellText(name, columns[0])}</th>
          {#each cells as cell, index (index)}<td class="numeric">
              {cellText(cell, columns[index + 1])}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if explained.length > 0}
  <details class="muted">
    <summary>What the columns mean</summary>
    <dl>
      {#each explained as { label, explanation } (label)}
        <dt>{label}</dt>
        <dd>{explanation}</dd>
      {/each}
    </dl>
  </details>
{/if}

<style>
  div {
    max-height: max(24rem, 85vh);
    overflow: auto;
  }

  div,
  details {
    font-size: var(--text-sm);
  }

  th,
  td {
    padding: var(--space-1) var(--space-2);
    white-space: nowrap;
  }

  th:first-child {
    position: sticky;
    left: 0;
    padding-inline-start: 0;
    background: var(--surface);
  }

  thead th {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--surface);
  }

  thead th:first-child {
    z-index: 2;
  }

  tbody th {
    font-weight: 400;
  }

  button {
    display: inline-flex;
    align-items: center;
    gap: 2px;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }

  button:hover,
  [aria-sort] button {
    color: var(--text);
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
    margin-top: var(--space-2);
  }

  dt {
    font-weight: 600;
  }
</style>
