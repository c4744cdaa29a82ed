<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import Dialog from '../widgets/Dialog.svelte';
  import SourcePicker from './SourcePicker.svelte';
  import type { FileOrText } from './sources';

  let { open = $bindable(), onImport }: { open: boolean; onImport: (sources: FileOrText[]) => void } =
    $props();
</script>

<Dialog bind:open title="Import">
  <SourcePicker
    icon={FileUp}
    title="Drop a game file, a card sheet or a backup here"
    text="It is read in this browser, and sent nowhere."
    accept=".json,.jsonc,.txt,.csv,.tsv,.xlsx,.xlsm,application/json"
    multiple
    pasteLabel="Or paste its text, some cells or a share link"
    pasteAction="Import the text"
    onReceive={onImport}
  />
</Dialog>
