<script lang="ts">
  import type { Snippet } from 'svelte';
  import { entriesIn, type Entry } from '../../game/edits/entries';
  import { asText, moveAt } from '../../game/edits/keys';
  import { blankEntry } from '../../game/edits/patterns';
  import { SECTIONS } from '../../game/format/sections';
  import { DESCRIBERS } from '../../game/rules-summary-lines';
  import AddByName from '../forms/AddByName.svelte';
  import { getEditor } from '../forms/editor.svelte';
  import Fields from '../forms/Fields.svelte';
  import Fold from '../forms/Fold.svelte';
  import { moveItems } from '../forms/item-menu';
  import { entryMenu } from './entry-menu';
  import EntryDialogs from './EntryDialogs.svelte';
  import Part from './Part.svelte';

  interface Props {
    name: keyof typeof DESCRIBERS;
    /** Goes under the list. */
    children?: Snippet;
  }

  /** One section of the game: a line for each entry, which opens onto its form. */
  let { name, children }: Props = $props();

  const editor = getEditor();
  let open = $state<string>();
  let dialogs: EntryDialogs;

  const section = $derived(SECTIONS[name]);
  const entries = $derived(entriesIn(editor.draft, section));

  function onadd(label: string): void {
    const zone = name === 'decks' && editor.labels.zone.has('deck') ? { zone: 'deck' } : {};
    open = editor.add(section, label, { ...blankEntry(section, label), ...zone });
  }

  function menuOf(entry: Entry, index: number) {
    const move = (by: number) => editor.edit(`move ${entry.label}`, (draft) => moveAt(draft, entry.keys, by));
    return entryMenu(editor, section, entry, {
      dialogs: () => dialogs,
      onduplicate: (id) => (open = id),
      more: moveItems(index, entries.length, move),
    });
  }
</script>

<Part title={section.label} about={section.hint} at={section.keys}>
  {#if entries.length > 0}
    <div class="stack gap-1">
      {#each entries as entry, index (section.ordered ? index : entry.id)}
        {const color = $derived(asText(entry.value.color))}
        <Fold
          at={entry.keys}
          title={section.ordered ? `${index + 1}. ${entry.label}` : entry.label}
          summary={DESCRIBERS[name](entry.value, editor.contextAt(entry.keys), editor.draft)}
          color={/^#[0-9a-f]{6}$/i.test(color) ? color : undefined}
          open={open === entry.id}
          ontoggle={(opened) => (open = opened ? entry.id : undefined)}
          items={menuOf(entry, index)}
        >
          <Fields at={entry.keys} fields={section.fields} />
        </Fold>
      {/each}
    </div>
  {/if}
  <AddByName noun={section.noun} {onadd} />
  {@render children?.()}
</Part>
<EntryDialogs bind:this={dialogs} {section} onchange={(id) => (open = id)} />
