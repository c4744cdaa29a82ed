<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { idMistake, labelFromId, type IdKind } from '../../fx/context';
  import { addEntry } from '../../game/edits/entries';
  import { blankEntry, patternFor } from '../../game/edits/patterns';
  import Button from '../widgets/Button.svelte';
  import { sectionOfKind } from '../../game/format/sections';
  import { isMissing } from './choices';
  import { getEditor } from './editor.svelte';

  /** Makes what a field names but the game lacks, as its name suggests. */
  let { kind, ids }: { kind: IdKind; ids: readonly string[] } = $props();

  const editor = getEditor();
  const section = $derived(kind === 'verb' ? undefined : sectionOfKind(kind));
  const missing = $derived(ids.filter((id) => !idMistake(id) && isMissing(editor, kind, id)));
</script>

{#if section}
  {const home = $derived(section)}
  {#each missing as id, index (index)}
    {const label = $derived(editor.labels.deleted[kind].get(id) ?? labelFromId(id))}
    <div>
      <Button
        small
        icon={Plus}
        data-once
        title={patternFor(home, id)?.label}
        onclick={() =>
          editor.edit(`add the ${home.noun} ${label}`, (draft) =>
            addEntry(draft, home, id, blankEntry(home, label)),
          )}
      >
        Create {label}
      </Button>
    </div>
  {/each}
{/if}
