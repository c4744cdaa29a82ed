<script lang="ts">
  import { setAt } from '../../../game/edits/keys';
  import { getEditor } from '../../forms/editor.svelte';
  import AttributeList from '../AttributeList.svelte';
  import EntryList from '../EntryList.svelte';

  const editor = getEditor();

  const hasEntry = (id: string): boolean =>
    ['tags', 'card_types', 'keywords'].some((section) => editor.get([section, id]));
  const bareTags = $derived([...editor.labels.tag].filter(([id]) => id !== 'exhausted' && !hasEntry(id)));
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
<AttributeList />
