<script lang="ts">
  import { stemOf } from '../../../game/edits/entries';
  import { setAt } from '../../../game/edits/keys';
  import { renameReferences } from '../../../game/edits/references';
  import { idMistake, labelFromId } from '../../../fx/context';
  import { getEditor } from '../../forms/editor.svelte';
  import { showToast } from '../../widgets/toasts.svelte';
  import EntryList from '../EntryList.svelte';
  import Part from '../Part.svelte';

  const editor = getEditor();

  const hasEntry = (id: string): boolean =>
    ['tags', 'card_types', 'keywords'].some((section) => editor.get([section, id]));
  const bareTags = $derived([...editor.labels.tag].filter(([id]) => id !== 'exhausted' && !hasEntry(id)));

  function renameAttribute(from: string, input: HTMLInputElement): void {
    const to = stemOf(input.value);
    const refusal = editor.labels.attribute.has(to)
      ? `There is an attribute “${labelFromId(to)}” already.`
      : idMistake(to);
    input.value = labelFromId(from);
    if (to === from) return;
    if (refusal) showToast(refusal, { tone: 'bad' });
    else editor.edit('rename an attribute', (draft) => renameReferences(draft, 'attribute', from, to));
  }
</script>

<EntryList
  name="card_types"
  title="Card types"
  about="What all cards of a kind share: a colour, attributes, abilities. A card has one type."
/>
<EntryList
  name="keywords"
  title="Keywords"
  about="Abilities written once and given to many cards, such as “Guard” or “Poison 2”."
/>
<EntryList
  name="tags"
  title="Tags"
  about="Words that rules can pick cards by, such as factions or suits. A tag’s colour tints its cards."
>
  {#if bareTags.length > 0}
    <div class="row">
      <span class="hint">Also on cards:</span>
      {#each bareTags as [id, label] (id)}
        <button
          type="button"
          class="adder"
          title="List it above, to rename it or give it a colour"
          onclick={() =>
            editor.edit(`list the tag ${label}`, (draft) => setAt(draft, ['tags', id], { label }))}
        >
          + {label}
        </button>
      {/each}
    </div>
  {/if}
</EntryList>
{#if editor.labels.attribute.size > 0}
  <Part
    title="Attributes"
    about="The numbers and words printed on cards. Renaming one here renames it on every card and in every rule."
  >
    <div class="field-grid" data-own-undo>
      {#each editor.labels.attribute.keys() as id (id)}
        <input
          dir="auto"
          aria-label={`Name of the attribute ${labelFromId(id)}`}
          value={labelFromId(id)}
          onchange={({ currentTarget }) => renameAttribute(id, currentTarget)}
        />
      {/each}
    </div>
  </Part>
{/if}
