<script lang="ts">
  import type { Draft } from '../../game/draft';
  import { retypeInnerId } from '../../game/edits/inner-ids';
  import { asText, type Keys } from '../../game/edits/keys';
  import { retypeResult } from '../../game/edits/names';
  import { getEditor, type WidgetProps } from './editor.svelte';

  /** The id that an ability, an option or a result is given. Its mentions follow each keystroke. */
  let { at, field, id }: WidgetProps = $props();

  const editor = getEditor();
  /** As typed, which may be refused or spelled differently from what is stored. */
  let typed = $state<string>();

  const stored = $derived(asText(editor.get(at) ?? field.default).replace(/^\$/, ''));
  const outcome = $derived(editor.renaming.outcomeAt(at));

  const begin = (draft: Draft, keys: Keys) =>
    field.type === 'name' ? retypeResult(draft, keys, asText(field.default)) : retypeInnerId(draft, keys);

  function oninput({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void {
    typed = value;
    editor.renaming.type(at, `change ${field.label}`, value, begin);
  }
</script>

<input
  {id}
  class="fill"
  autocomplete="off"
  aria-invalid={Boolean(outcome?.refusal)}
  value={outcome ? (typed ?? stored) : stored}
  {oninput}
  onblur={() => outcome?.refusal || (typed = undefined)}
/>
