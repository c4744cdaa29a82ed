<!-- What has happened since the viewer last moved, for when the log is out of sight or was another's. -->
<script lang="ts">
  import { getBoard } from './board-context';
  import { newsFor } from './news';

  const board = getBoard();
  const news = $derived(newsFor(board.game, board.seating, board.scene.seen.history, board.viewer));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
<section class="news" aria-label="What happened" tabindex="0">
  <p>
    {#each news as { at, text, isAnnounced } (at)}
      <svelte:element this={isAnnounced ? 'strong' : 'span'}>{`${text}. `}</svelte:element>
    {:else}
      <span class="muted">No moves yet.</span>
    {/each}
  </p>
</section>

<style>
  section {
    /* Reversed, so that it stays scrolled to the newest. */
    display: flex;
    flex-direction: column-reverse;
    max-height: var(--news-height, 4.6em);
    padding: 0.3em var(--space-3);
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
    outline-offset: -2px;
    font-size: var(--text-xs);
    line-height: 1.35;
    scrollbar-width: thin;
  }
</style>
