<script lang="ts">
  import type { GameEvent } from '../../engine/contract';
  import { capitalize } from '../../fx/english';
  import { seriesColour } from '../charts/series';
  import Button from '../widgets/Button.svelte';
  import { getBoard } from './board-context';
  import { folded, logLines, startOfLast } from './log-lines';
  import { narratorOf } from './wording';

  const RECENT_TURNS = 6;

  const board = getBoard();
  let turns = $state(RECENT_TURNS);
  let opened = $state<number[]>([]);
  let height = $state(0);
  let box: HTMLElement;

  const { history, round } = $derived(board.scene.seen);
  const narrate = $derived(narratorOf(board.game, board.seating));
  const from = $derived(startOfLast(history, turns + 1) && startOfLast(history, turns));
  const { phases } = $derived(board.game);
  const isNoise = (event: GameEvent): boolean =>
    event.type === 'phase'
      ? phases.length < 2 || !phases.some(({ id }) => id === event.phase)
      : event.type === 'round' && round === 1;
  const lines = $derived(logLines(history, from, narrate).filter(({ at }) => !isNoise(history[at])));

  $effect(() => {
    void [history, height];
    const frame = requestAnimationFrame(() => (box.scrollTop = box.scrollHeight));
    return () => cancelAnimationFrame(frame);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
<section aria-label="Log" tabindex="0" bind:this={box} bind:clientHeight={height}>
  {#if from > 0}<Button small variant="quiet" onclick={() => (turns = Infinity)}>
      Show earlier turns
    </Button>{/if}
  <ol class="plain-list">
    {#each folded(lines, opened) as { at, kind, text, player, more } (at)}
      <li class={kind} style:--seat={player === undefined ? undefined : seriesColour(player)}>
        {capitalize(text)}
        {#if more}<button class="plain-button" onclick={() => opened.push(at)}>and {more} more</button>{/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    flex: 1;
    min-height: 6rem;
    border-top: 1px solid var(--line);
    max-height: var(--log-height, none);
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
    outline-offset: -2px;
    font-size: var(--text-xs);
    line-height: 1.35;
    scrollbar-width: thin;
  }

  .heading {
    margin-top: var(--space-3);
    padding-bottom: 2px;
    border-bottom: 2px solid var(--seat, var(--line-strong));
    font-size: var(--text-sm);
    font-weight: 700;
  }

  .action {
    margin-top: var(--space-1);
    font-weight: 600;
  }

  li button {
    display: block;
    color: var(--accent);
  }

  .effect,
  .tally {
    padding-inline-start: var(--space-3);
    color: var(--muted);
    font-size: 0.6875rem;
  }
</style>
