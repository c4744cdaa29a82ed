<!-- Says over the table, for a moment, that somebody is out, a round begins or a trick is taken. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getBoard } from './board-context';
  import { announcements, type News } from './news';

  const SHOWN_MS = 3500;
  const MOST = 3;

  const board = getBoard();
  let shown = $state.raw<News[]>([]);
  let told = untrack(() => board.scene.seen.history.length);
  let timer: ReturnType<typeof setTimeout>;

  $effect(() => {
    const { history } = board.scene.seen;
    const fresh = announcements(board.game, board.seating, history, told);
    if (fresh.length > 0 || history.length < told) {
      shown = fresh.slice(-MOST);
      clearTimeout(timer);
      timer = setTimeout(() => (shown = []), SHOWN_MS);
    }
    told = history.length;
  });
</script>

<div role="status" aria-label="Announcements">
  {#each shown as { at, text } (at)}<p class="inverse">{text}</p>{/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 6;
    inset: var(--announcements-inset, 26% var(--space-3) auto calc(100% - 19rem));
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    pointer-events: none;
  }

  p {
    padding: var(--space-1) var(--space-4);
    border-radius: 1.1em;
    box-shadow: var(--shadow);
    font-weight: 600;
    text-align: center;
  }
</style>
