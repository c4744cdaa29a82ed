<script lang="ts">
  import { live } from '../../store/live';
  import { discardAside, listAside, MOST_ASIDE, type Sitting, type SittingRow } from '../../store/tables';
  import Button from '../widgets/Button.svelte';
  import { attempt, showToast } from '../widgets/toasts.svelte';
  import { counted, timeAgo } from '../widgets/words';

  let { gameId, onstart }: { gameId: string; onstart: (sitting: Sitting) => void } = $props();

  const games = $derived(live(() => listAside(gameId)));

  async function discard(row: SittingRow): Promise<void> {
    showToast('Discarded that game.', { undo: await discardAside(row) });
  }
</script>

{#if $games?.length}
  <section class="panel stack" aria-labelledby="set-aside">
    <h3 id="set-aside">Games set aside</h3>
    <p class="muted">The last {MOST_ASIDE} unfinished games are kept, each with the rules that it had.</p>
    <ul class="plain-list stack">
      {#each $games as row (row.id)}
        {const { seed, actions } = $derived(row.body.replay)}
        <li class="row spread">
          <span>
            Seed {seed}, after {counted(actions.length, 'move')}
            {#if row.savedAt}<span class="muted">· {timeAgo(row.savedAt)}</span>{/if}
          </span>
          <span class="row">
            <Button small onclick={() => onstart(row.body)}>Resume</Button>
            <Button small variant="quiet" onclick={() => attempt(() => discard(row))}>Discard</Button>
          </span>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    width: min(46rem, 100%);
    margin-inline: auto;
    padding: var(--space-5);
  }
</style>
