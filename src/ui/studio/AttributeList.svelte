<script lang="ts">
  import Badge from '@lucide/svelte/icons/circle-dollar-sign';
  import Tag from '@lucide/svelte/icons/tag';
  import { labelOf } from '../../fx/context';
  import { entriesIn, type Entry } from '../../game/edits/entries';
  import { asText, pathOf, setAt } from '../../game/edits/keys';
  import { SECTIONS } from '../../game/format/sections';
  import { cornerAttribute } from '../../game/labels';
  import AddByName from '../forms/AddByName.svelte';
  import { getEditor } from '../forms/editor.svelte';
  import RenameNote from '../forms/RenameNote.svelte';
  import Menu, { type MenuItem } from '../widgets/Menu.svelte';
  import { idAndDeleteItems } from './entry-menu';
  import EntryDialogs from './EntryDialogs.svelte';
  import Part from './Part.svelte';

  const section = SECTIONS.attributes;
  const editor = getEditor();
  let dialogs: EntryDialogs;
  /** The name in the field that has the focus. An emptied field stays empty, and keeps its own name meanwhile. */
  let focused = $state.raw<Entry>();

  const entries = $derived(entriesIn(editor.draft, section));
  const corner = $derived(cornerAttribute(editor.draft));

  function menuOf(entry: Entry): MenuItem[] {
    const onSelect = () =>
      editor.edit(`print ${entry.label} in the corner`, (draft) =>
        setAt(setAt(draft, [...section.keys, corner, 'corner'], undefined), [...entry.keys, 'corner'], true),
      );
    const toCorner =
      entry.id === corner ? [] : [{ label: 'Print in the card’s corner', icon: Badge, onSelect }];
    const label = entry.value.as_tag ? 'Stop using its words as tags' : 'Use its words as tags too';
    const toggleTags = () =>
      editor.edit(`change ${entry.label}`, (draft) =>
        setAt(draft, [...entry.keys, 'as_tag'], entry.value.as_tag ? undefined : true),
      );
    return [
      ...toCorner,
      { label, icon: Tag, onSelect: toggleTags },
      ...idAndDeleteItems(entry, () => dialogs),
    ];
  }

  function shownName(entry: Entry): string {
    const isEmptied = focused?.id === entry.id && editor.renaming.outcomeAt([...entry.keys, 'label']);
    return asText(entry.value.label) || (isEmptied ? '' : entry.label);
  }
</script>

<Part title="Attributes" about={section.hint} at={section.keys}>
  <div class="field-grid">
    {#each entries as entry (entry.id)}
      {const at = $derived([...entry.keys, 'label'])}
      <div class="attribute" data-path={pathOf(entry.keys)}>
        <input
          dir="auto"
          autocomplete="off"
          aria-label={`Name of the attribute ${(focused?.id === entry.id ? focused : entry).label}`}
          value={shownName(entry)}
          placeholder={labelOf(entry.id, {})}
          onfocus={() => (focused = entry)}
          onblur={() => queueMicrotask(() => focused?.id === entry.id && (focused = undefined))}
          oninput={({ currentTarget }) =>
            editor.type(at, { label: 'an attribute’s name' }, currentTarget.value)}
        />
        <Menu label={`Actions for ${entry.label}`} items={menuOf(entry)} />
        <div class="under">
          {#if entry.id === corner}<p class="hint">Printed in the card’s corner.</p>{/if}
          {#if entry.value.as_tag}<p class="hint">Its words are tags too.</p>{/if}
          <RenameNote {at} />
        </div>
      </div>
    {/each}
  </div>
  <AddByName noun="attribute" onadd={(label) => editor.add(section, label, { label })} />
</Part>
<EntryDialogs bind:this={dialogs} {section} />

<style>
  .attribute {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: start;
    gap: 3px var(--space-1);
  }

  .under {
    grid-column: 1 / -1;
  }
</style>
