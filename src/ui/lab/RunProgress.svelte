<script lang="ts">
  import { count } from '../../lab/figures';
  import type { Progress } from '../../lab/report';

  let { progress, timeLeft }: { progress?: Progress; timeLeft: string | undefined } = $props();

  /** A review does not know how many games it will need. */
  const isOpenEnded = $derived(progress !== undefined && progress.played >= progress.planned);
  const outOf = $derived(progress && !isOpenEnded ? ` of ${count(progress.planned)}` : '');
</script>

<div class="row">
  {#if isOpenEnded}
    <progress aria-label="Games played"></progress>
  {:else}
    <progress aria-label="Games played" max={progress?.planned ?? 1} value={progress?.played ?? 0}></progress>
  {/if}
  <span class="muted numeric">
    {progress ? `${count(progress.played)}${outOf} games` : 'Starting the bots…'}
  </span>
  {#if timeLeft}<span>{timeLeft}</span>{/if}
</div>

<style>
  div {
    flex: 1 1 16rem;
    gap: 0 var(--space-3);
    margin-inline-start: var(--space-2);
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  progress {
    flex: 1 1 4rem;
    max-width: 22rem;
    min-width: 0;
  }
</style>
