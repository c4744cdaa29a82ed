<script lang="ts">
  import { SEPARATORS, type Separator } from '../../files/sheets/delimited';
  import { ENCODINGS, type Encoding } from '../../files/sheets/encoding';
  import { totalCopies } from '../../files/sheets/reading';
  import { nameOf } from '../library/sources';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { counted } from '../widgets/words';
  import Columns from './Columns.svelte';
  import type { SheetImport } from './sheet-import.svelte';

  /** How a sheet was read, with every doubt and the means to correct it. */
  let { sheet }: { sheet: SheetImport } = $props();

  const { source, file, reading } = $derived(sheet);
</script>

{#if source && file && reading}
  <div class="row spread">
    <p role="status">
      <bdi>{nameOf(source)}</bdi> holds <b>{counted(reading.cards.length, 'design')}</b>,
      <b>{counted(totalCopies(reading.cards), 'card')}</b> in all.
    </p>
    <div class="row">
      {#if file.format.separator}
        <label class="row">
          <span class="muted">Separator</span>
          <select
            bind:value={() => file.format.separator!, (separator: Separator) => sheet.reread({ separator })}
          >
            {#each Object.entries(SEPARATORS) as [value, label] (value)}<option {value}>
                {label}
              </option>{/each}
          </select>
        </label>
      {/if}
      {#if file.format.encoding}
        <label class="row">
          <span class="muted">Encoding</span>
          <select
            bind:value={() => file.format.encoding!, (encoding: Encoding) => sheet.reread({ encoding })}
          >
            <option value="utf-8">UTF-8</option>
            {#each ENCODINGS as { id, label } (id)}<option value={id}>{label}</option>{/each}
          </select>
        </label>
      {/if}
      <Button onclick={() => sheet.close()}>Use another sheet</Button>
    </div>
  </div>

  {#if reading.warnings.length > 0}
    <Notice tone="warn" title={`Please check ${reading.warnings.length === 1 ? 'this' : 'these'}`}>
      <ul class="bullets" aria-label="Doubts">
        {#each reading.warnings as warning, index (index)}<li>{warning}</li>{/each}
      </ul>
    </Notice>
  {/if}

  {#each reading.worksheets as worksheet, index (index)}<Columns {sheet} {worksheet} {index} />{/each}
  {#if reading.notes.length > 0}
    <ul class="muted bullets" aria-label="Notes">
      {#each reading.notes as note, index (index)}<li>{note}</li>{/each}
    </ul>
  {/if}
{/if}
