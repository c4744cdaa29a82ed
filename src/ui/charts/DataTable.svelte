<script lang="ts">
  import Term from '../widgets/Term.svelte';

  interface Props {
    label: string;
    /** The first column names the row; the others hold figures. */
    columns: (string | { label: string; explanation: string })[];
    rows: (string | number)[][];
  }

  let { label, columns, rows }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="group" aria-label={label} tabindex="0">
  <table aria-label={label}>
    <thead>
      <tr>
        {#each columns as column, index (index)}
          <th scope="col" class={{ numeric: index > 0 }}>
            {#if typeof column === 'string'}
              {column}
            {:else}
              <Term explanation={column.explanation}>{column.label}</Term>
            {/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [name, ...cells], row (row)}
        <tr>
          <th scope="row">{name}</th>
          {#each cells as cell, index (index)}<td class="numeric">{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    max-height: 24rem;
    overflow: auto;
    font-size: var(--text-sm);
  }

  th,
  td {
    padding-block: var(--space-1);
    white-space: nowrap;
  }

  th:first-child {
    padding-inline-start: 0;
  }

  thead th {
    position: sticky;
    top: 0;
    background: var(--surface);
  }

  tbody th {
    font-weight: 400;
  }
</style>
