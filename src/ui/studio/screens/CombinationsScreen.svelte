<script lang="ts">
  import { USUAL_COMBINATIONS, addCombinations } from '../../../game/edits/usual-combinations';
  import { getEditor } from '../../forms/editor.svelte';
  import EntryList from '../EntryList.svelte';

  const editor = getEditor();
</script>

<EntryList name="combinations">
  <div class="row">
    <span class="hint">Add the usual ones for:</span>
    {#each USUAL_COMBINATIONS as { label, entries } (label)}
      <button
        type="button"
        class="adder"
        onclick={() => editor.edit('add combinations', (draft) => addCombinations(draft, entries))}
      >
        + {label}
      </button>
    {/each}
  </div>
</EntryList>
