<script lang="ts">
  import type { Keys } from '../../game/edits/keys';
  import Button from '../widgets/Button.svelte';
  import { getEditor } from './editor.svelte';
  import Notes from './Notes.svelte';

  /** Says what else changed with the name or id at `at`, and offers the other ways of doing it. */
  let { at }: { at: Keys } = $props();

  const { renaming } = getEditor();
  const outcome = $derived(renaming.outcomeAt(at));
</script>

{#if outcome?.refusal}
  <Notes problems={[{ severity: 'error', path: '', message: outcome.refusal }]} />
{:else if outcome?.note}
  <div class="row">
    <p class="hint" role="status">{outcome.note}</p>
    {#each outcome.alternatives ?? [] as { label, choose } (label)}
      <Button small onclick={() => renaming.choose(choose())}>{label}</Button>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: var(--space-1) var(--space-2);
  }
</style>
