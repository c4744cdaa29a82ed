<script lang="ts">
  import { wordOf } from '../../fx/json';
  import { CHOICES_OF, completed } from './choices';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Select from './Select.svelte';

  let { at, field, id }: WidgetProps = $props();

  const editor = getEditor();
  const value = $derived(wordOf(editor.get(at) ?? field.default ?? ''));
  const choices = $derived(completed(CHOICES_OF[field.type]?.(editor, at, field) ?? [], field, value));
</script>

<Select {id} class="fill" {value} {choices} onpick={(picked) => editor.set(at, field, picked || undefined)} />
