<script lang="ts">
  import type { Worksheet } from '../../files/sheets/reading';
  import type { Role } from '../../files/sheets/roles';
  import Button from '../widgets/Button.svelte';
  import Options from '../widgets/Options.svelte';
  import { counted } from '../widgets/words';
  import { roleChoices } from './role-choices';
  import type { SheetImport } from './sheet-import.svelte';

  const FIRST_ROWS = 6;
  const DOUBTED_ROWS = 12;
  const MORE_ROWS = 100;
  const LONGEST_CELL = 200;

  let { sheet, worksheet, index }: { sheet: SheetImport; worksheet: Worksheet; index: number } = $props();

  let limit = $state(FIRST_ROWS);

  const { table, roles, rows, included, cards } = $derived(worksheet);
  const doubted = $derived(new Set(rows.filter(({ isSure }) => !isSure).slice(0, DOUBTED_ROWS)));
  const first = $derived(
    new Set((limit > FIRST_ROWS ? rows : rows.filter(({ isCard }) => isCard)).slice(0, limit)),
  );
  const shown = $derived(rows.filter((row) => first.has(row) || doubted.has(row)));
  const isOneOfMany = $derived(sheet.reading!.worksheets.length > 1);

  function setHeaderRow({ valueAsNumber: row }: HTMLInputElement): void {
    if (Number.isInteger(row) && row >= 0) sheet.correct(index, { headerRow: row, roles: undefined });
  }
</script>

<section class="panel stack" aria-label={table.name || 'Columns'}>
  <div class="row spread">
    {#if isOneOfMany}
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => included, (on) => sheet.correct(index, { included: on })}
        />
        <strong dir="auto">{table.name}</strong>
        <span class="muted">{included ? counted(cards.length, 'design') : 'left out'}</span>
      </label>
    {:else}
      <p class="muted">
        {counted(roles.length, 'column')}. Choose what each one feeds, and untick any row that is not a card.
      </p>
    {/if}
    {#if included}
      <label class="row muted" title="0 if there are none">
        Headings in row
        <input
          type="number"
          min="0"
          value={table.headerRow}
          onchange={(event) => setHeaderRow(event.currentTarget)}
        />
      </label>
    {/if}
  </div>
  {#if included}
    <div class="scroll">
      <table class="compact">
        <thead>
          <tr>
            <th scope="col">Row</th>
            {#each table.headings as heading, column (heading)}
              <th scope="col" class={{ off: roles[column] === 'ignore' }}>
                <span class="truncated" dir="auto" title={heading}>{heading}</span>
                <select
                  aria-label={`${heading} feeds`}
                  bind:value={() => roles[column], (role: Role) => sheet.setRole(index, column, role)}
                >
                  <Options choices={roleChoices(sheet.game, heading, roles[column])} />
                </select>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each shown as row (row.number)}
            <tr class={{ off: !row.isCard, doubted: !row.isSure }}>
              <th scope="row">
                <label class="inline gap-1">
                  <input
                    type="checkbox"
                    aria-label={`Row ${row.number} is a card`}
                    bind:checked={() => row.isCard, (on) => sheet.setRow(index, row.number, on)}
                  />
                  {row.number}
                </label>
              </th>
              {#each roles as role, column (column)}
                {const text = $derived(row.cells[column]?.slice(0, LONGEST_CELL))}
                <td class={{ off: role === 'ignore' }}>
                  <span class="truncated" dir="auto" title={text}>{text}</span>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    {#if shown.length < rows.length}
      <div>
        <Button small onclick={() => (limit += MORE_ROWS)}>
          Show more rows ({rows.length - shown.length} left)
        </Button>
      </div>
    {/if}
  {/if}
</section>

<style>
  input[type='number'] {
    width: 4.5rem;
    color: var(--text);
  }

  .scroll {
    overflow-x: auto;
  }

  table {
    width: auto;
    min-width: 100%;
    font-size: var(--text-sm);
  }

  thead th {
    padding-bottom: var(--space-2);
    color: var(--text);
    font-size: var(--text-sm);
    vertical-align: bottom;
  }

  th:first-child {
    width: 1%;
    color: var(--muted);
    font-weight: 400;
  }

  table span {
    display: block;
    max-width: 18rem;
  }

  select {
    min-width: 6rem;
    max-width: 14rem;
    margin-top: var(--space-1);
    font-weight: 400;
    field-sizing: content;
  }

  .off {
    color: var(--muted);
  }

  tr.off td {
    text-decoration: line-through;
  }

  .doubted {
    background: var(--warn-soft);
  }
</style>
