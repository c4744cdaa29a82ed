<script lang="ts">
  import { stemOf } from '../../game/edits/entries';
  import { asText, setAt } from '../../game/edits/keys';
  import { renameResult } from '../../game/edits/names';
  import { getEditor, type WidgetProps } from './editor.svelte';

  let { at, field, id }: WidgetProps = $props();

  const editor = getEditor();
  const value = $derived(asText(editor.get(at) ?? field.default).replace(/^\$/, ''));

  // Not on each keystroke: half a name could be another result's, and take its mentions along.
  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const name = stemOf(input.value) || asText(field.default);
    const before = value;
    editor.edit('rename a result', (draft) =>
      name ? renameResult(draft, at, before, name) : setAt(draft, at, undefined),
    );
    input.value = name;
  }
</script>

<input {id} class="fill" autocomplete="off" {value} {onchange} />
