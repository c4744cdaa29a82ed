<script lang="ts">
  import { isMembership } from '../../game/edits/entries';
  import { pathOf, type Keys } from '../../game/edits/keys';
  import { groupByOwner } from '../../game/edits/wording';
  import type { Section } from '../../game/format/sections';
  import { getEditor } from '../forms/editor.svelte';
  import { counted } from '../widgets/words';
  import { fieldHref } from './links';

  const MOST_LISTED = 12;
  const CONSEQUENCES = {
    rules: 'These rules need it, and will show as problems until you change them:',
    lists: 'These only list it, and will simply lose it:',
    bots: 'Bots will skip what mentions it here. The game stays playable:',
  };

  /** What uses some entries of a section, by what deleting them would do to it and by its owner. */
  let { section, uses, onleave }: { section: Section; uses: Keys[]; onleave: () => void } = $props();

  const editor = getEditor();

  const consequenceOf = (keys: Keys): keyof typeof CONSEQUENCES =>
    keys[0] === 'bots' ? 'bots' : isMembership(section, keys) ? 'lists' : 'rules';
</script>

<ul class="stack plain-list" aria-label="Uses">
  {#each Object.entries(CONSEQUENCES) as [consequence, heading] (consequence)}
    {const groups = $derived(
      groupByOwner(
        editor.draft,
        uses.filter((keys) => consequenceOf(keys) === consequence),
      ),
    )}
    {#if groups.length > 0}
      <li>
        <p>{heading}</p>
        <ul>
          {#each groups.slice(0, MOST_LISTED) as { owner, places }, index (index)}
            <li>
              <a href={fieldHref(editor.session.id, pathOf(places[0]))} onclick={onleave}>{owner}</a>
              {#if places.length > 1}<span class="muted">in {counted(places.length, 'place')}</span>{/if}
            </li>
          {/each}
          {#if groups.length > MOST_LISTED}<li>and {groups.length - MOST_LISTED} more</li>{/if}
        </ul>
      </li>
    {/if}
  {/each}
</ul>

<style>
  li ul {
    list-style: disc;
    margin: var(--space-1) 0 0;
    padding-inline-start: var(--space-4);
  }
</style>
