<script lang="ts">
  import { sentences } from '../../fx/english';
  import { parameterIn } from '../../fx/parameters';
  import type { Preset } from '../../fx/slots';
  import { EFFECT_GROUPS } from '../../game/catalog';
  import { asObject } from '../../game/edits/keys';
  import { parametersFor } from '../../game/edits/own-presets';
  import { byGroup, newUse, presetIdOf } from '../../game/edits/presets';
  import { readEffect } from '../../game/effects';
  import { OWN_WORDING } from '../../game/format/cards';
  import { RAW_VERB } from '../../game/format/entries';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import Fields from './Fields.svelte';
  import FoldList from './FoldList.svelte';
  import type { Pickable } from './Picker.svelte';
  import PickerButton from './PickerButton.svelte';
  import PresetFields from './PresetFields.svelte';

  let { at }: WidgetProps = $props();

  const OWN_WORDS = {
    text: { ...OWN_WORDING, hint: 'Players read this in place of the generated text. It changes no rule.' },
  };

  const editor = getEditor();
  const catalog = $derived(editor.labels.catalogs.effect);
  const handedIn = $derived(
    parametersFor(editor.draft, at, 'effects').map(({ id, label }) => ({
      id,
      label,
      description: 'The effects that each use hands in.',
    })),
  );
  const groups: { name: string; items: (Preset | (Pickable & { id: string }))[] }[] = $derived([
    { name: 'Parameters', items: handedIn },
    ...byGroup(catalog, EFFECT_GROUPS),
  ]);

  function describe(effect: unknown): { summary: string } {
    const { text } = readEffect(effect, '', editor.contextAt(at));
    const name = catalog.get(presetIdOf(effect))?.label ?? 'An effect that cannot be read';
    return { summary: text === '?' ? name : sentences([text]) };
  }
</script>

<FoldList {at} noun="effect" {describe}>
  {#snippet form(keys, effect)}
    {const preset = $derived(catalog.get(presetIdOf(effect)))}
    {#if preset}
      <PresetFields at={[...keys, 'authored']} {preset} />
    {:else if parameterIn(effect)}
      <p class="hint">Each use of this preset says what happens here.</p>
    {:else if asObject(effect).authored == null}
      <Fields at={keys} fields={{ steps: RAW_VERB.steps }} />
    {:else}
      <p class="hint">This version has no such effect. Delete it, and add another in its place.</p>
    {/if}
    {#if !parameterIn(effect)}<Fields at={keys} fields={OWN_WORDS} />{/if}
  {/snippet}
  {#snippet adder(add)}
    <PickerButton
      title="Add effect"
      {groups}
      onpick={(picked) => add('slots' in picked ? { authored: newUse(picked) } : `@${picked.id}`)}
    />
  {/snippet}
</FoldList>
