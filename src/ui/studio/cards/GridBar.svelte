<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { labelOf } from '../../../fx/context';
  import { entriesIn } from '../../../game/edits/entries';
  import { facesOf } from '../../../game/edits/wording';
  import { SECTIONS } from '../../../game/format/sections';
  import { getEditor } from '../../forms/editor.svelte';
  import Notes from '../../forms/Notes.svelte';
  import RenameNote from '../../forms/RenameNote.svelte';
  import Button from '../../widgets/Button.svelte';
  import { counted } from '../../widgets/words';
  import EntryDialogs from '../EntryDialogs.svelte';
  import type { CardList } from './card-list.svelte';
  import type { GridCursor } from './grid-cursor.svelte';

  let { list, cursor }: { list: CardList; cursor: GridCursor } = $props();

  const editor = getEditor();
  let dialogs: EntryDialogs;

  const id = $derived(list.ids.at(cursor.row));
  const text = $derived(
    id === undefined ? '' : facesOf(editor.draft, editor.labels, [id]).get(id)?.text.join(' '),
  );

  function remove(): void {
    const { chosen } = list;
    dialogs.askToDelete(entriesIn(editor.draft, SECTIONS.cards).filter(({ id }) => chosen.includes(id)));
  }
</script>

{#if id !== undefined}
  <div class="card">
    <p><strong><bdi>{labelOf(id, list.cards[id])}</bdi></strong> <bdi>{text}</bdi></p>
    <Notes problems={editor.problemsUnder(['cards', id])} most={1} />
  </div>
{/if}
{#if cursor.renamed !== undefined}<RenameNote at={['cards', cursor.renamed, 'label']} />{/if}
<div class="row">
  {#if list.chosen.length > 0}
    <strong>{counted(list.chosen.length, 'card')} selected</strong>
    <span class="hint">Edit a cell of one to change them all, or paste a row for each.</span>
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
  .card {
    font-size: var(--text-sm);
  }

  .row {
    min-height: var(--control);
    margin-bottom: calc(-1 * var(--space-6));
  }
</style>
