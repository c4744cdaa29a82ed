<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { KIND_OF_IDS } from '../../fx/fields';
  import { asIds, setAt } from '../../game/edits/keys';
  import { NEW, idChoices, isMissing, labelOfId } from './choices';
  import CreateMissing from './CreateMissing.svelte';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Select from './Select.svelte';

  let { at, field, id }: WidgetProps = $props();

  const editor = getEditor();
  const kind = $derived(KIND_OF_IDS[field.type] ?? 'zone');
  const stored = $derived(editor.get(at) ?? field.default);
  // An option of cards says "random" where it lists none.
  const ids = $derived(at[0] === 'options' && stored === 'random' ? [] : asIds(stored));
  const choices = $derived([
    { value: '', label: ids.length === 0 && field.empty ? `${field.empty} +` : '+ Add' },
    // Only seats can have the same one twice.
    ...idChoices(editor, kind, at).filter(({ value }) => kind === 'deck' || !ids.includes(value)),
  ]);

  function add(picked: string): void {
    if (picked === NEW) editor.creating = { kind, use: (draft, made) => setAt(draft, at, [...ids, made]) };
    else if (picked) editor.set(at, field, [...ids, picked]);
  }

  function remove(index: number): void {
    const rest = ids.toSpliced(index, 1);
    // With nothing stored the default would come back.
    editor.set(at, field, rest.length > 0 || field.default !== undefined ? rest : undefined);
    if (id) document.getElementById(id)?.focus();
  }
</script>

<div class={['ids row gap-1', { wide: ids.length > 4 }]}>
  {#each ids as item, index (index)}
    {const label = $derived(labelOfId(editor, kind, item))}
    <span class={['id', { missing: isMissing(editor, kind, item) }]}>
      <bdi>{label}</bdi>
      <button
        type="button"
        class="remover plain-button"
        aria-label={`Remove ${label}`}
        onclick={() => remove(index)}
      >
        <X size={12} aria-hidden="true" />
      </button>
    </span>
  {/each}
  <Select {id} class="adder" value="" {choices} onpick={add} />
</div>
<CreateMissing {kind} {ids} />

<style>
  .ids {
    min-height: var(--control);
  }

  .id {
    display: inline-flex;
    align-items: center;
    max-width: 100%;
    padding-inline-start: var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  .missing {
    background: var(--bad-soft);
    color: var(--bad);
  }
</style>
