<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { labelOf } from '../../../fx/context';
  import { entriesIn } from '../../../game/edits/entries';
  import { SECTIONS } from '../../../game/format/sections';
  import { getEditor } from '../../forms/editor.svelte';
  import Notes from '../../forms/Notes.svelte';
  import RenameNote from '../../forms/RenameNote.svelte';
  import TypedText from '../../texts/TypedText.svelte';
  import Button from '../../widgets/Button.svelte';
  import { counted } from '../../widgets/words';
  import EntryDialogs from '../EntryDialogs.svelte';
  import type { CardList } from './card-list.svelte';
  import { TEXT_FIELD, type GridCursor } from './grid-cursor.svelte';

  /** `onleave` is called when the typing of a text ends by the keyboard. */
  let { list, cursor, onleave }: { list: CardList; cursor: GridCursor; onleave: () => void } = $props();

  const editor = getEditor();
  let dialogs: EntryDialogs;

  const id = $derived(list.ids.at(cursor.row));
  const others = $derived(
    id !== undefined && list.selected.has(id) ? list.chosen.filter((each) => each !== id) : [],
  );
  const alsoFor = $derived(others.length > 0 ? ` and ${counted(others.length, 'other selected card')}` : '');

  function remove(): void {
    const { chosen } = list;
    dialogs.askToDelete(entriesIn(editor.draft, SECTIONS.cards).filter(({ id }) => chosen.includes(id)));
  }
</script>

{#if id !== undefined}
  <div class="card text-sm">
    {#key id}<TypedText
        {id}
        {others}
        fieldId={TEXT_FIELD}
        label={`Text of ${labelOf(id, list.cards[id])}${alsoFor}`}
        {onleave}
      />{/key}
    <Notes
      problems={editor.problemsUnder(['cards', id]).filter(({ path }) => path !== `cards.${id}.text`)}
      most={1}
    />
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
      Type to edit, or press Alt+Enter for the card’s text. Space or Shift+↓ selects rows, and Ctrl+Enter
      opens a card. Paste rows from a spreadsheet, with their headings to match cards by name.
    </p>
  {/if}
</div>
<EntryDialogs bind:this={dialogs} section={SECTIONS.cards} onchange={() => list.selected.clear()} />

<style>
  .row {
    min-height: var(--control);
    margin-bottom: calc(-1 * var(--space-6));
  }
</style>
