<script lang="ts">
  import { count } from '../../lab/figures';

  let { progress }: { progress?: { played: number; planned: number } } = $props();
</script>

<div>
  <progress aria-label="Games played" max={progress?.planned ?? 1} value={progress?.played ?? 0}></progress>
  <span class="muted numeric">
    {progress ? `${count(progress.played)} of ${count(progress.planned)} games` : 'Starting the bots…'}
  </span>
</div>

<style>
  div {
    display: flex;
    flex: 1 1 16rem;
    align-items: center;
    gap: var(--space-3);
    margin-inline-start: var(--space-2);
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  progress {
    flex: 0 1 22rem;
    min-width: 0;
  }
</style>
