<!-- Where the game stands: round, turn and phase. -->
<script lang="ts">
  import { getBoard } from './board-context';

  let { seed }: { seed: number } = $props();

  const board = getBoard();
  const { round, turn, phase, result, reversed, lastTurns } = $derived(board.scene.seen);
  const title = $derived(turn === 0 ? 'Setup' : `${round > 1 ? `Round ${round}, turn` : 'Turn'} ${turn}`);
  const phases = $derived(
    board.game.definition.phases.filter(({ id, automatic }) => !automatic || id === phase),
  );
</script>

<div class="row spread">
  <h2 class="text-lg">{title}</h2>
  <span class="muted text-xs">Seed {seed}</span>
</div>
{#if !result.done}
  {#if reversed}<p class="muted">The order of play is reversed.</p>{/if}
  {#if lastTurns}<p class="muted">These are the last turns.</p>{/if}
{/if}
{#if phases.length > 1 && !result.done}
  <ol class="plain-list row gap-1" aria-label="Phases">
    {#each phases as { id, label } (id)}
      <li class="chip" aria-current={id === phase ? 'step' : undefined}>{label}</li>
    {/each}
  </ol>
{/if}

<style>
  [aria-current] {
    background: var(--text);
    color: var(--surface);
    font-weight: 600;
  }
</style>
