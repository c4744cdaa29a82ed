<script lang="ts">
  import type { Fields as Described } from '../../fx/fields';
  import { ownIdOf, type Preset } from '../../fx/slots';
  import type { Keys } from '../../game/edits/keys';
  import { fieldHref } from '../studio/links';
  import { getEditor } from './editor.svelte';
  import Fields from './Fields.svelte';

  /** The form of the `authored` half at `at`. */
  let { at, preset, fields = preset.slots }: { at: Keys; preset: Preset; fields?: Described } = $props();

  const editor = getEditor();
  const ownId = $derived(ownIdOf(preset.id));
</script>

<p class="hint">
  <strong><bdi>{preset.label}</bdi>.</strong>
  {preset.description}
  {#if ownId}<a href={fieldHref(editor.session.id, `own_presets.${ownId}`)}>Edit this preset</a>{/if}
</p>
{#key preset.id}<Fields at={[...at, 'params']} {fields} />{/key}
