<script lang="ts">
  import { labelOf } from '../../fx/context';
  import type { Draft } from '../../game/draft';
  import { freeId } from '../../game/edits/entries';
  import { asObject, pathOf, setAt } from '../../game/edits/keys';
  import { removeWithArguments } from '../../game/edits/own-presets';
  import Button from '../widgets/Button.svelte';
  import AddByName from './AddByName.svelte';
  import { NEW, idChoices, labelOfId } from './choices';
  import CreateMissing from './CreateMissing.svelte';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Field from './Field.svelte';
  import { focusField } from './focus';
  import Select from './Select.svelte';

  const PAGE = 40;

  let { at, field }: WidgetProps = $props();

  const editor = getEditor();
  let most = $state(PAGE);

  const { noun = 'entry', keyKind: kind, each, blank } = $derived(field);
  const entries = $derived(asObject(editor.get(at)));
  const ids = $derived(Object.keys(entries));
  const drawn = $derived(ids.slice(0, most));
  const choices = $derived([
    { value: '', label: `+ Add ${noun}` },
    ...(kind ? idChoices(editor, kind, at) : []).filter(({ value }) => !Object.hasOwn(entries, value)),
  ]);

  $effect(() => {
    if (editor.aimsAt(at)) most = Math.max(PAGE, ids.findIndex((id) => editor.aimsAt([...at, id])) + 1);
  });

  function withEntry(draft: Draft, id: string, value = blank): Draft {
    most = Math.max(most, ids.length + 1);
    void focusField(pathOf([...at, id]));
    return Object.hasOwn(entries, id) ? draft : setAt(draft, [...at, id], value);
  }

  function onpick(picked: string): void {
    if (picked === NEW && kind) editor.creating = { kind, use: withEntry };
    else if (picked) editor.edit(`add the ${noun}`, (draft) => withEntry(draft, picked));
  }

  function onadd(label: string): void {
    const id = freeId(label, noun, (free) => Object.hasOwn(entries, free));
    editor.edit(`add the ${noun}`, (draft) => withEntry(draft, id, { label }));
  }
</script>

{#if each && ids.length > 0}
  <div class="field-grid nested">
    {#each drawn as id (id)}
      <Field
        at={[...at, id]}
        field={{ ...each, label: kind ? labelOfId(editor, kind, id) : labelOf(id, entries[id]) }}
        onremove={() => editor.edit(`remove the ${noun}`, (draft) => removeWithArguments(draft, [...at, id]))}
      />
    {/each}
  </div>
{/if}
<div class="row">
  {#if ids.length > most}
    <Button small onclick={() => (most += 2 * PAGE)}>Show more ({ids.length - most} left)</Button>
  {/if}
  {#if kind}
    <Select class="adder" aria-label={`Add ${noun}`} value="" {choices} {onpick} />
    <CreateMissing {kind} ids={drawn} />
  {:else}
    <AddByName {noun} {onadd} />
  {/if}
</div>
