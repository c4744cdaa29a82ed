<!-- What a game that has only been begun still needs. -->
<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { checklistOf } from '../../game/new-game/checklist';
  import { getEditor } from '../forms/editor.svelte';
  import { screenOf, studioHref } from './links';

  const { session } = getEditor();
  const needs = $derived(checklistOf(session.draft));
</script>

{#if needs.length > 0}
  <section class="panel" aria-label="What this game still needs">
    <strong>What this game still needs</strong>
    <ul class="plain-list">
      {#each needs as { section, label, isMet } (section)}
        {const Icon = $derived(isMet ? CircleCheck : Circle)}
        <li class={['with-icon', { met: isMet }]}>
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
