<script lang="ts">
  import { asObject } from '../../game/edits/keys';
  import { blockOf } from '../../game/format/blocks';
  import { OFFER_BLOCKS } from '../../game/format/offers';
  import { completed } from './choices';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Fields from './Fields.svelte';
  import Select from './Select.svelte';

  let { at, field, id }: WidgetProps = $props();

  const editor = getEditor();
  const block = $derived(blockOf(OFFER_BLOCKS, editor.get(at) ?? field.default));
  const value = $derived(block?.label ?? '');
  const choices = $derived(
    completed(
      OFFER_BLOCKS.map(({ label }) => ({ value: label, label })),
      field,
      value,
    ),
  );

  function onpick(label: string): void {
    const picked = OFFER_BLOCKS.find((candidate) => candidate.label === label);
    if (!picked) return;
    const kept = Object.entries(asObject(editor.get(at))).filter(([key]) =>
      Object.hasOwn(picked.fields, key),
    );
    editor.set(at, field, { ...picked.is, ...picked.blank, ...Object.fromEntries(kept) });
  }
</script>

<div class="wide">
  <Select {id} {value} {choices} {onpick} />
  {#if block && Object.keys(block.fields).length > 0}
    {#key block}<div class="nested"><Fields {at} fields={block.fields} /></div>{/key}
  {/if}
</div>
