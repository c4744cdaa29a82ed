<!-- Ticks or unticks a whole list of choices. -->
<script lang="ts">
  import type { Choice } from '../../files/sheets/refresh';
  import type { SheetImport } from './sheet-import.svelte';

  let { sheet, choices, label }: { sheet: SheetImport; choices: Choice[]; label: string } = $props();

  const ticked = $derived(choices.filter((choice) => choice.ticked).length);
</script>

<label>
  <input
    type="checkbox"
    checked={ticked === choices.length}
    indeterminate={ticked > 0 && ticked < choices.length}
    onchange={({ currentTarget }) => sheet.tick(choices, currentTarget.checked)}
  />
  <bdi>{label}</bdi>
</label>
