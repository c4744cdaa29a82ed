<script lang="ts">
  import { capitalize } from '../../fx/english';
  import { readRawSteps } from '../../game/effects';
  import { blockOf, type Block } from '../../game/format/blocks';
  import { CONTROL_BLOCKS } from '../../game/format/control-forms';
  import { PRIMITIVE_BLOCKS } from '../../game/format/primitives';
  import { STEP_BLOCKS } from '../../game/steps';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Fields from './Fields.svelte';
  import FoldList from './FoldList.svelte';
  import PickerButton from './PickerButton.svelte';

  const GROUPS: { name: string; items: readonly Block[] }[] = [
    { name: 'Change the table', items: PRIMITIVE_BLOCKS },
    { name: 'Choices and control', items: CONTROL_BLOCKS },
  ];

  let { at }: WidgetProps = $props();

  const editor = getEditor();

  const describe = (step: unknown) => ({
    title: blockOf(STEP_BLOCKS, step)?.label ?? 'Unknown step',
    summary: capitalize(readRawSteps([step], '', editor.contextAt(at)).text),
  });
</script>

<FoldList {at} noun="step" {describe}>
  {#snippet form(keys, step)}
    {const block = $derived(blockOf(STEP_BLOCKS, step))}
    {#if block}
      {#key block}<Fields at={keys} fields={block.fields} />{/key}
    {:else}
      <p class="hint">This version has no such step. Delete it, and add another in its place.</p>
    {/if}
  {/snippet}
  {#snippet adder(add)}
    <PickerButton title="Add step" groups={GROUPS} onpick={({ is, blank }) => add({ ...is, ...blank })} />
  {/snippet}
</FoldList>
