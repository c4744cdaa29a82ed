<script lang="ts">
  import { isObject } from '../../fx/json';
  import { selectionFields } from '../../fx/selections';
  import { asText } from '../../game/edits/keys';
  import { cardNameChoices, completed } from './choices';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Fields from './Fields.svelte';
  import Select from './Select.svelte';

  const SELECTION = 'selection';

  let { at, field, id }: WidgetProps = $props();

  const editor = getEditor();
  const stored = $derived(editor.get(at) ?? field.default);
  const selects = $derived(isObject(stored) || (stored === undefined && field.required));
  const value = $derived(selects ? SELECTION : asText(stored));
  const choices = $derived(
    completed(
      [{ value: SELECTION, label: 'Cards in some zones' }, ...cardNameChoices(editor, at)],
      field,
      value,
    ),
  );
</script>

<div class={['cards', { wide: selects }]}>
  <Select
    {id}
    class={{ fill: !selects }}
    {value}
    {choices}
    onpick={(picked) => editor.set(at, field, picked === SELECTION ? {} : picked || undefined)}
  />
  {#if selects}<div class="nested"><Fields {at} fields={selectionFields(field)} /></div>{/if}
</div>
