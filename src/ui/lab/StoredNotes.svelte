<script lang="ts" generics="Kind extends StudyKind">
  import Download from '@lucide/svelte/icons/download';
  import type { PartHashes } from '../../game/hash';
  import { plural } from '../../lab/figures';
  import type { StudyKind } from '../../workers/studies';
  import type { OpenGame } from '../game/open-game';
  import Button from '../widgets/Button.svelte';
  import { downloadText, fileStem } from '../widgets/download';
  import { formatMoment, type LabReport } from './shelf.svelte';

  let { stored, game, hashes }: { stored: LabReport<Kind>; game: OpenGame; hashes: PartHashes } = $props();

  const { report, seconds } = $derived(stored.body);
  const changed = $derived(
    (['rules', 'bots'] as const).filter((part) => hashes[part] !== stored.hashes[part]),
  );

  const download = (): void =>
    downloadText(
      `${fileStem(game.summary.label)}-${stored.kind}.json`,
      `${JSON.stringify(report, null, 2)}\n`,
    );
</script>

<p class="muted">
  {formatMoment(stored.createdAt)} · {plural(report.progress.played, 'game')} in {seconds.toFixed(1)} s · seed {report.seed}
  {#if changed.length > 0}<strong>The {changed.join(' and ')} have changed since this report.</strong>{/if}
</p>
<Button small variant="quiet" icon={Download} onclick={download}>Download JSON</Button>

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
