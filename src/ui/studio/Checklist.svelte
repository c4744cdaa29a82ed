<!-- What a game that has only been begun still needs. -->
<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { checklistOf } from '../../game/new-game/checklist';
  import { getEditor } from '../forms/editor.svelte';
  import { studioHref } from './links';
  import { SCREENS, type PartKey } from './screens';

  const { session } = getEditor();
  const needs = $derived(checklistOf(session.draft));

  const screenOf = (section: string): string =>
    (SCREENS.find(({ parts }) => parts?.includes(section as PartKey)) ?? SCREENS[0]).id;
</script>

{#if needs.length > 0}
  <section class="panel" aria-label="What this game still needs">
    <strong>What this game still needs</strong>
    <ul class="plain-list">
      {#each needs as { section, label, isMet } (section)}
        {const Icon = $derived(isMet ? CircleCheck : Circle)}
        <li class={{ met: isMet }}>
          <Icon size={16} role="img" aria-label={isMet ? 'Done' : 'To do'} />
          <a href={studioHref(session.id, screenOf(section))}>{label}</a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    padding: var(--space-3);
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
    margin-top: var(--space-2);
    font-size: var(--text-sm);
    line-height: 1.3;
  }

  .met {
    color: var(--good);
  }

  .met a {
    color: var(--muted);
  }
</style>
