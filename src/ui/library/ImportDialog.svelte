<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';

  let { open = $bindable(), onImport }: { open: boolean; onImport: (sources: (File | string)[]) => void } =
    $props();

  let picker = $state<HTMLInputElement>();
  let text = $state('');
</script>

<Dialog bind:open title="Import a game">
  <EmptyState
    icon={FileUp}
    title="Drop a game file here"
    text="It is read in this browser, and sent nowhere."
  >
    <Button variant="primary" onclick={() => picker?.click()}>Choose a file</Button>
  </EmptyState>
  <input
    bind:this={picker}
    type="file"
    accept=".json,.jsonc,.txt,application/json"
    multiple
    hidden
    onchange={({ currentTarget }) => onImport([...(currentTarget.files ?? [])])}
  />
  <label>
    Or paste its text
    <textarea rows="4" spellcheck="false" bind:value={text}></textarea>
  </label>
  {#snippet actions()}
    <Button disabled={!text.trim()} onclick={() => onImport([text])}>Import the text</Button>
  {/snippet}
</Dialog>

<style>
  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 500;
  }

  textarea {
    font: var(--text-xs) var(--font-mono);
    resize: vertical;
  }
</style>
