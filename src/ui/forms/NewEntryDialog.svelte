<script lang="ts">
  import { NOUNS } from '../../fx/fields';
  import { addEntry, freeId, freeIdIn } from '../../game/edits/entries';
  import { blankEntry, patternFor, patternsOf, type Pattern } from '../../game/edits/patterns';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { sectionOfKind } from '../../game/format/sections';
  import { getEditor, type Creation } from './editor.svelte';

  let { creation }: { creation: Creation } = $props();

  const editor = getEditor();
  let name = $state('');
  let picked = $state.raw<Pattern>();

  const noun = $derived(NOUNS[creation.kind]);
  const section = $derived(sectionOfKind(creation.kind));
  const patterns = $derived(section ? patternsOf(section) : []);
  const pattern = $derived(picked ?? (section && patternFor(section, name)));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const label = name.trim();
    const { use } = creation;
    editor.edit(`add the ${noun} ${label}`, (draft) => {
      if (!section)
        return use(
          draft,
          freeId(label, noun, () => false),
        );
      const id = freeIdIn(draft, section, label);
      return use(addEntry(draft, section, id, blankEntry(section, label, pattern)), id);
    });
    editor.creating = undefined;
  }
</script>

<Dialog onclose={() => (editor.creating = undefined)} title={`New ${noun}`}>
  <form class="stack" {onsubmit}>
    <label class="stack gap-1">Name <input bind:value={name} dir="auto" autocomplete="off" required /></label>
    {#if patterns.length > 0}
      <div role="radiogroup" aria-label="It starts as">
        {#each patterns as candidate (candidate)}
          <label class="tick">
            <input
              type="radio"
              name="pattern"
              checked={candidate === pattern}
              onchange={() => (picked = candidate)}
            />
            {candidate.label}
          </label>
        {/each}
      </div>
    {/if}
    <div><Button type="submit" variant="primary">Create {noun}</Button></div>
  </form>
</Dialog>
