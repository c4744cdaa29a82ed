<script lang="ts">
  import { asObject } from '../../game/edits/keys';
  import { getEditor, type WidgetProps } from './editor.svelte';

  /** `stays` keeps the place of a number that has been rubbed out, since its key is what makes its row. */
  let { at, field, id, stays = false }: WidgetProps & { stays?: boolean } = $props();

  const editor = getEditor();
  const stored = $derived(editor.get(at));
  // A ƒx value at the number level has its number in either half.
  const number = $derived(asObject(asObject(stored).authored).value ?? asObject(stored).expr ?? stored);
  const usual = $derived(typeof field.default === 'number' ? String(field.default) : undefined);

  function oninput({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void {
    editor.type(at, field, Number.isFinite(valueAsNumber) ? valueAsNumber : stays ? 0 : undefined);
  }

  /** Leaves alone what is being typed, such as "1." or "-", while it means what is stored. */
  function show(input: HTMLInputElement): void {
    const wanted = typeof number === 'number' ? number : NaN;
    const typing = document.activeElement === input && input.value === '' && stays && wanted === 0;
    if (!typing && !Object.is(input.valueAsNumber, wanted))
      input.value = Number.isNaN(wanted) ? '' : String(wanted);
  }
</script>

<input
  {id}
  class={['fill', { usual }]}
  type="number"
  step={field.type === 'whole' ? 1 : 'any'}
  min={field.min}
  max={field.max}
  placeholder={usual ?? field.empty}
  {oninput}
  onblur={({ currentTarget }) => stays && currentTarget.value === '' && (currentTarget.value = '0')}
  {@attach show}
/>

<style>
  /* A default is the value in force, so it reads as one. */
  .usual:not(:focus)::placeholder {
    color: var(--text);
    opacity: 1;
  }
</style>
