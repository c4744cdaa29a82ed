<script lang="ts">
  import { sentences } from '../../fx/english';
  import { EFFECT_GROUPS, EFFECT_PRESETS } from '../../game/catalog';
  import { asObject } from '../../game/edits/keys';
  import { byGroup, newUse, presetIdOf } from '../../game/edits/presets';
  import { readEffect } from '../../game/effects';
  import { RAW_VERB } from '../../game/format/entries';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Fields from './Fields.svelte';
  import FoldList from './FoldList.svelte';
  import PickerButton from './PickerButton.svelte';

  const GROUPS = byGroup(EFFECT_PRESETS, EFFECT_GROUPS);

  let { at }: WidgetProps = $props();

  const editor = getEditor();

  function describe(effect: unknown): { summary: string } {
    const { text } = readEffect(effect, '', editor.contextAt(at));
    const name = EFFECT_PRESETS.get(presetIdOf(effect))?.label ?? 'An effect that cannot be read';
    return { summary: text === '?' ? name : sentences([text]) };
  }
</script>

<FoldList {at} noun="effect" {describe}>
  {#snippet form(keys, effect)}
    {const preset = $derived(EFFECT_PRESETS.get(presetIdOf(effect)))}
    {#if preset}
      {#key preset}
        <p class="hint"><strong>{preset.label}.</strong> {preset.description}</p>
        <Fields at={[...keys, 'authored', 'params']} fields={preset.slots} />
      {/key}
    {:else if asObject(effect).authored == null}
      <Fields at={keys} fields={{ steps: RAW_VERB.steps }} />
    {:else}
      <p class="hint">This version has no such effect. Delete it, and add another in its place.</p>
    {/if}
  {/snippet}
  {#snippet adder(add)}
    <PickerButton title="Add effect" groups={GROUPS} onpick={(preset) => add({ authored: newUse(preset) })} />
  {/snippet}
</FoldList>
