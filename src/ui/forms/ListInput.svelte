<script lang="ts">
  import { capitalize } from '../../fx/english';
  import type { Field as Described } from '../../fx/fields';
  import { withFreeId } from '../../game/edits/entries';
  import { asList, insertAt, pathOf, removeAt } from '../../game/edits/keys';
  import Menu from '../widgets/Menu.svelte';
  import { BRANCH_FIELDS } from '../../game/format/control-forms';
  import { COST_FIELDS } from '../../game/format/offers';
  import RemoveButton from '../widgets/RemoveButton.svelte';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Field from './Field.svelte';
  import Fields from './Fields.svelte';
  import { focusField } from './focus';
  import { itemMenu } from './item-menu';
  import Notes from './Notes.svelte';

  const LISTS: Record<string, Partial<Described>> = {
    counts: { noun: 'number', blank: 0, each: { type: 'count', label: '' } },
    conditions: { noun: 'condition', blank: true, each: { type: 'condition', label: '', required: true } },
    costs: { noun: 'cost', blank: {}, fields: COST_FIELDS },
    branches: { noun: 'option', blank: { effects: [] }, fields: BRANCH_FIELDS },
  };

  let { at, field }: WidgetProps = $props();

  const editor = getEditor();
  const { noun = 'item', blank, each, fields = {} } = $derived({ ...LISTS[field.type], ...field });
  const items = $derived(asList(editor.get(at)));

  function add(): void {
    const index = items.length;
    editor.edit(`add the ${noun}`, (draft) => insertAt(draft, at, withFreeId(blank, items)));
    void focusField(pathOf([...at, index]));
  }
</script>

{#if each}
  <div class="field-grid">
    {#each items.keys() as index (index)}
      <Field
        at={[...at, index]}
        field={{ ...each, label: `${capitalize(noun)} ${index + 1}` }}
        onremove={() => editor.edit(`delete the ${noun}`, (draft) => removeAt(draft, [...at, index]))}
      />
    {/each}
  </div>
{:else}
  {#each items.keys() as index (index)}
    <div class="item nested" data-path={pathOf([...at, index])}>
      <div class="stack">
        <Fields at={[...at, index]} {fields} />
        <Notes problems={editor.problemsAt([...at, index])} />
      </div>
      {#if field.type === 'costs'}
        <RemoveButton
          label={`Delete cost ${index + 1}`}
          onclick={() => editor.edit('delete the cost', (draft) => removeAt(draft, [...at, index]))}
        />
      {:else}
        <Menu label={`Actions for ${noun} ${index + 1}`} items={itemMenu(editor, at, index, noun)} />
      {/if}
    </div>
  {/each}
{/if}
<div><button type="button" class="adder" onclick={add}>+ Add {noun}</button></div>

<style>
  .item {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
  }
</style>
