<script lang="ts">
  import { typedValue } from '../../files/card-grid/typed-value';
  import { asText } from '../../game/edits/keys';
  import { getEditor, type WidgetProps } from './editor.svelte';

  let { at, field, id }: WidgetProps = $props();

  const editor = getEditor();
  const stored = $derived(editor.get(at));
  const value = $derived(stored === undefined || typeof stored === 'object' ? '' : String(stored));
  const placeholder = $derived(field.empty ?? asText(field.default));

  function oninput({ currentTarget: { value: text } }: { currentTarget: { value: string } }): void {
    if (text === '' && !field.required) return editor.type(at, field, undefined);
    editor.type(at, field, field.type === 'literal' ? typedValue(text) : text);
  }

  /** Leaves alone what is being typed, such as "3.0" or "8 ", while it means what is stored. */
  function show(input: HTMLInputElement): void {
    const meansTheSame =
      field.type === 'literal' ? typedValue(input.value) === stored : input.value === value;
    if (!meansTheSame) input.value = value;
  }
</script>

{#if field.type === 'prose'}
  <textarea {id} class="fill wide" dir="auto" rows="2" {value} {placeholder} {oninput}></textarea>
{:else}
  <input {id} class="fill" dir="auto" autocomplete="off" {placeholder} {oninput} {@attach show} />
{/if}

<style>
  textarea {
    display: block;
    min-height: 3.5rem;
    field-sizing: content;
  }
</style>
