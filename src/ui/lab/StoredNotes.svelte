<script lang="ts" generics="Kind extends StudyKind">
  import type { PartHashes } from '../../game/hash';
  import { plural } from '../../lab/figures';
  import type { StudyKind } from '../../workers/studies';
  import { formatMoment, type LabReport } from './stored-reports.svelte';

  let { stored, hashes }: { stored: LabReport<Kind>; hashes: PartHashes } = $props();

  const { report, seconds } = $derived(stored.body);
  const changed = $derived(
    (['rules', 'bots'] as const).filter((part) => hashes[part] !== stored.hashes[part]),
  );
</script>

<p class="muted">
  {formatMoment(stored.createdAt)} · {plural(report.progress.played, 'game')} in {seconds.toFixed(1)} s · seed {report.seed}
  {#if changed.length > 0}<strong>The {changed.join(' and ')} have changed since this report.</strong>{/if}
</p>

<style>
  p {
    flex: 1 1 16rem;
    margin-inline-start: var(--space-2);
    font-size: var(--text-sm);
  }

  strong {
    padding: 2px var(--space-2);
    border-radius: var(--radius);
    background: var(--warn-soft);
    color: var(--warn);
    font-weight: 500;
  }
</style>
