<!-- Asks what to do with a trained bot that the game has not taken. -->
<script lang="ts">
  import type { Definition } from '../../game/definition';
  import { count, plural, roundedPercent } from '../../lab/figures';
  import type { Checkpoint } from '../../store/checkpoints';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { basisOf, isSurelyBetter, type Candidate } from './candidate.svelte';

  interface Props {
    candidate: Candidate;
    checkpoint: Checkpoint;
    definition: Definition;
  }

  let { candidate, checkpoint, definition }: Props = $props();

  const { ended, progress } = $derived(checkpoint);
  const comparison = $derived(
    checkpoint.comparison?.basis === basisOf(definition) ? checkpoint.comparison : undefined,
  );
  const isWorse = $derived(comparison && isSurelyBetter(comparison.present, comparison.fresh));
  const canResume = $derived(progress.played < progress.planned);
  const title = $derived.by(() => {
    if (!ended)
      return `Training was cut off after ${count(progress.played)} of ${plural(progress.planned, 'game')}`;
    if (!comparison) return 'The new bot has not been compared with the present one';
    return isWorse
      ? 'The new bot is worse than the present one'
      : 'The new bot is not clearly better than the present one';
  });
</script>

<Notice tone={isWorse ? 'warn' : 'info'} {title}>
  <p>
    {#if comparison}
      In {plural(comparison.games, 'game')} on the same deals, the new bot won {roundedPercent(
        comparison.fresh.value,
      )}
      and the present one {roundedPercent(comparison.present.value)}.
    {/if}
    {ended
      ? 'The game keeps its present bot unless you choose the new one.'
      : 'Its best bot so far is stored, and the game is as it was.'}
    Starting another run discards {ended ? 'the new one' : 'that bot'}.
  </p>
  {#snippet actions()}
    {#if ended}
      <Button small data-once variant="primary" onclick={() => candidate.discard()}>
        Keep the present bot
      </Button>
      <Button small data-once onclick={() => candidate.accept()}>Use the new bot</Button>
    {/if}
    {#if canResume}
      <Button
        small
        data-once
        variant={ended ? 'default' : 'primary'}
        onclick={() => candidate.resume(definition)}
      >
        Resume training
      </Button>
    {/if}
    {#if !ended}
      <Button small data-once onclick={() => candidate.finish()}>Keep the best so far</Button>
      <Button small data-once variant="quiet" onclick={() => candidate.discard()}>Discard</Button>
    {:else if !comparison}
      <Button small data-once onclick={() => candidate.finish()}>Compare them</Button>
    {/if}
  {/snippet}
</Notice>
