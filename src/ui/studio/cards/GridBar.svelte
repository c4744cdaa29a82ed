<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { entriesIn } from '../../../game/edits/entries';
  import { SECTIONS } from '../../../game/edits/file-fields';
  import { getEditor } from '../../forms/editor.svelte';
  import Button from '../../widgets/Button.svelte';
  import { counted } from '../../widgets/words';
  import EntryDialogs from '../EntryDialogs.svelte';
  import type { CardList } from './card-list.svelte';

  let { list }: { list: CardList } = $props();

  const editor = getEditor();
  let dialogs: EntryDialogs;

  function remove(): void {
    const { chosen } = list;
    dialogs.askToDelete(entriesIn(editor.draft, SECTIONS.cards).filter(({ id }) => chosen.includes(id)));
  }
</script>

<div class="row">
  {#if list.chosen.length > 0}
    <strong>{counted(list.chosen.length, 'card')} selected</strong>
    <span class="hint">Edit a cell of one to change them all.</span>
    <Button small icon={Trash} onclick={remove}>Delete</Button>
    <Button small variant="quiet" onclick={() => list.selected.clear()}>Select none</Button>
  {:else}
    <p class="hint">
      Type to edit. Space or Shift+↓ selects rows, and Ctrl+Enter opens a card. Paste rows from a spreadsheet,
      with their headings to match cards by name.
    </p>
  {/if}
</div>
<EntryDialogs bind:this={dialogs} section={SECTIONS.cards} onchange={() => list.selected.clear()} />

<style>
  div {
    min-height: var(--control);
    margin-bottom: calc(-1 * var(--space-6));
  }
</style>
