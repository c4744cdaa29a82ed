<script lang="ts">
  import { KIND_OF_ID } from '../../fx/fields';
  import { wordOf } from '../../fx/json';
  import { setAt } from '../../game/edits/keys';
  import { NEW, completed, idChoices, labelOfId } from './choices';
  import CreateMissing from './CreateMissing.svelte';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Select from './Select.svelte';

  let { at, field, id }: WidgetProps = $props();

  const editor = getEditor();
  const kind = $derived(KIND_OF_ID[field.type] ?? 'zone');
  const value = $derived(wordOf(editor.get(at) ?? field.default ?? ''));
  const choices = $derived(
    completed(idChoices(editor, kind, at), field, value, labelOfId(editor, kind, value)),
  );

  function onpick(picked: string): void {
    if (picked === NEW) editor.creating = { kind, use: (draft, made) => setAt(draft, at, made) };
    else editor.set(at, field, picked || undefined);
  }
</script>

<Select {id} class="fill" {value} {choices} {onpick} />
<CreateMissing {kind} ids={[value]} />
