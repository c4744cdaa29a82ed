<!-- Verify says what is wrong; these say where to look for why. -->
<script lang="ts">
  import type { VerifyReport } from '../../lab/report';
  import { labHref } from '../lab/pages';
  import { gameHref, manualHref } from '../routes';

  let { gameId, report }: { gameId: string; report: VerifyReport } = $props();

  const doubtsBots = $derived(report.bots_misread || report.metrics.baseline_vs_random?.verdict === 'fail');
</script>

<p>
  <strong>What next?</strong>
  {#if doubtsBots}First <a href={gameHref(gameId, 'design', 'bots')}>
      tell the bots what a position is worth
    </a>.{/if}
  <a href={labHref(gameId, 'audit')}>Find cards and verbs to change</a>,
  <a href={labHref(gameId, 'sweep')}>try a range of values for one number</a>, or
  <a href={manualHref('reports')}>read what each figure means</a>.
</p>

<style>
  p {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
  }
</style>
