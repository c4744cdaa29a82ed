<script lang="ts">
  import Dialog from '../widgets/Dialog.svelte';
  import type { TableGame } from './table-game';

  let { game, open = $bindable() }: { game: TableGame; open: boolean } = $props();
</script>

{#snippet list(title: string, entries: { label: string; text: string }[])}
  {#if entries.length > 0}
    <div>
      <h3>{title}</h3>
      <dl>
        {#each entries as { label, text }, index (index)}
          <dt>{label}</dt>
          <dd class="muted">{text}</dd>
        {/each}
      </dl>
    </div>
  {/if}
{/snippet}

<Dialog title="Rules of {game.definition.label}" bind:open>
  {#if game.brief}<p class="multiline">{game.brief}</p>{/if}
  {@render list(
    'What you can do',
    game.verbs.map(({ id, label }) => ({ label, text: game.summaryOf(id) })),
  )}
  {@render list('How it ends', [
    ...game.definition.endings.map(({ label }, index) => ({ label, text: game.textAt(`endings.${index}`) })),
    ...(game.textAt('scoring.score') ? [{ label: 'Score', text: game.textAt('scoring.score') }] : []),
  ])}
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 3fr);
    gap: var(--space-1) var(--space-3);
    margin-top: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
  }
</style>
