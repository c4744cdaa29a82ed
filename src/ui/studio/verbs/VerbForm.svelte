<script lang="ts">
  import type { VerbPreset } from '../../../game/catalog';
  import type { Entry } from '../../../game/edits/entries';
  import AssistButton from '../../assist/AssistButton.svelte';
  import { RAW_VERB, VERB_BINDINGS } from '../../../game/format/entries';
  import { getEditor } from '../../forms/editor.svelte';
  import Fields from '../../forms/Fields.svelte';
  import PresetFields from '../../forms/PresetFields.svelte';
  import CompiledVerb from './CompiledVerb.svelte';

  let { verb, preset }: { verb: Entry; preset: VerbPreset | undefined } = $props();

  const editor = getEditor();
  const { keys, value } = $derived(verb);
  const bindings = $derived({
    ...VERB_BINDINGS,
    core: { ...VERB_BINDINGS.core, default: preset?.core ?? true, rare: true },
  });
  const hasSlots = $derived(
    preset &&
      (Object.keys(preset.slots).length > 0 || editor.problemsUnder([...keys, 'authored']).length > 0),
  );
</script>

<section class="stack" aria-label="What it does">
  <div class="row spread">
    <h3>What it does <span class="hint">{preset?.body ? '' : preset?.description}</span></h3>
    {#if hasSlots && !preset?.body && preset?.id !== 'raw_steps'}
      <AssistButton small session={editor.session} task={{ kind: 'verb', id: verb.id }} />
    {/if}
  </div>
  {#if preset?.body}
    <PresetFields at={[...keys, 'authored']} {preset} />
  {:else if preset}
    {#if hasSlots}<Fields at={[...keys, 'authored', 'params']} fields={preset.slots} />{/if}
  {:else if value.authored == null}
    <Fields at={keys} fields={RAW_VERB} />
  {:else}
    <p class="hint">This version has no such preset. Add a verb in its place, and delete this one.</p>
  {/if}
</section>
<section class="stack" aria-label="Bindings">
  <h3>Bindings <span class="hint">When it is offered, and what it takes</span></h3>
  <Fields at={keys} fields={bindings} />
</section>
<section class="stack" aria-label="Compiled preview">
  <h3>Compiled preview <span class="hint">What the engine reads</span></h3>
  <CompiledVerb {verb} />
</section>

<style>
  section {
    padding: var(--space-3) var(--space-4) var(--space-4);
    border-top: 1px solid var(--line);
  }

  h3 .hint {
    margin-inline-start: var(--space-1);
    font-weight: 400;
  }

  @media (width < 34rem) {
    section {
      padding-inline: var(--space-2);
    }
  }
</style>
