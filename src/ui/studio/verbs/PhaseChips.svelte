<script lang="ts">
  import { entriesIn, type Entry } from '../../../game/edits/entries';
  import { asIds } from '../../../game/edits/keys';
  import { VERB_BINDINGS } from '../../../game/format/entries';
  import { SECTIONS } from '../../../game/format/sections';
  import { getEditor } from '../../forms/editor.svelte';
  import { showToast } from '../../widgets/toasts.svelte';

  let { verb }: { verb: Entry } = $props();

  const editor = getEditor();
  const phases = $derived(entriesIn(editor.draft, SECTIONS.phases).filter(({ value }) => !value.automatic));
  const listed = $derived(asIds(verb.value.phase_types));
  const offering = $derived(listed.length > 0 ? listed : phases.map(({ id }) => id));

  function toggle(id: string): void {
    const next = offering.includes(id) ? offering.filter((other) => other !== id) : [...offering, id];
    // An empty list would mean every phase.
    if (next.length === 0) showToast('A verb needs a phase. To stop offering it, switch it off.');
    else editor.set([...verb.keys, 'phase_types'], VERB_BINDINGS.phase_types, next);
  }
</script>

<span class="row gap-1" role="group" aria-label="Phases that offer it">
  {#each phases as { id, label }, index (index)}
    {const on = $derived(offering.includes(id))}
    <button
      type="button"
      class="chip"
      aria-pressed={on}
      title={on ? 'Offered in this phase' : 'Not offered in this phase'}
      onclick={() => toggle(id)}
    >
      <bdi>{label}</bdi>
    </button>
  {/each}
</span>

<style>
  button {
    min-height: 1.5rem;
    border: 1px dashed var(--line-strong);
    background: none;
    text-decoration: line-through;
    cursor: pointer;
  }

  [aria-pressed='true'] {
    border: 1px solid transparent;
    background: var(--accent-soft);
    color: var(--accent);
    text-decoration: none;
  }
</style>
