<script lang="ts">
  import { VERB_GROUPS } from '../../game/catalog';
  import { asText } from '../../game/edits/keys';
  import { byGroup, newUse } from '../../game/edits/presets';
  import { getEditor, type WidgetProps } from './editor.svelte';
  import PickerButton from './PickerButton.svelte';
  import PresetFields from './PresetFields.svelte';

  /** The verb preset that one of the game's own is built on. */
  let { at, field }: WidgetProps = $props();

  const editor = getEditor();
  const catalog = $derived(editor.labels.catalogs.verb);
  const preset = $derived(catalog.get(asText(editor.get([...at, 'preset']))));
</script>

<div class="nested stack">
  {#if preset}<PresetFields {at} {preset} />{/if}
  <div>
    <PickerButton
      title={preset ? 'Build on another verb' : 'Pick a verb'}
      groups={byGroup(catalog, VERB_GROUPS)}
      onpick={(picked) => editor.set(at, field, newUse(picked))}
    />
  </div>
</div>
