<script lang="ts">
  import { setAt } from '../../game/edits/keys';
  import { getEditor } from '../forms/editor.svelte';

  const editor = getEditor();

  const hasEntry = (id: string): boolean =>
    ['tags', 'card_types', 'keywords'].some((section) => editor.get([section, id]));
  const bareTags = $derived([...editor.labels.tag].filter(([id]) => id !== 'exhausted' && !hasEntry(id)));
</script>

{#if bareTags.length > 0}
  <div class="row">
    <span class="hint">Also on cards:</span>
    {#each bareTags as [id, label] (id)}
      <button
        type="button"
        class="adder"
        title="List it above, to rename it or give it a colour"
        onclick={() => editor.edit(`list the tag ${label}`, (draft) => setAt(draft, ['tags', id], { label }))}
      >
        + {label}
      </button>
    {/each}
  </div>
{/if}
