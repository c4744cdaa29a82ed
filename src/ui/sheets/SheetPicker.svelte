<script lang="ts">
  import Sheet from '@lucide/svelte/icons/file-spreadsheet';
  import SourcePicker from '../library/SourcePicker.svelte';
  import Notice from '../widgets/Notice.svelte';
  import type { SheetImport } from './sheet-import.svelte';

  let { sheet }: { sheet: SheetImport } = $props();
</script>

<div class="stack">
  {#if sheet.failure}
    <Notice tone="bad" title={`${sheet.failure.name} cannot be read`}><p>{sheet.failure.message}</p></Notice>
  {/if}
  <SourcePicker
    icon={Sheet}
    title="Drop a CSV, TSV or XLSX file here"
    text="One card to a row, with any columns. You see how it was read before anything changes."
    accept=".csv,.tsv,.txt,.xlsx,.xlsm"
    pasteLabel="Or paste cells from a spreadsheet"
    pasteAction="Read the cells"
    onReceive={([source]) => sheet.open(source)}
  />
</div>

<style>
  div {
    max-width: 44rem;
  }
</style>
