<!-- A player's name and trackers: a column beside their cards, or a line over them. -->
<script lang="ts">
  import { seriesColour } from '../charts/series';
  import { getBoard } from './board-context';
  import { playerToPlay } from './to-play';
  import Trackers from './Trackers.svelte';
  import { nameOf } from './wording';

  let { player, tall }: { player: number; tall: boolean } = $props();

  const board = getBoard();
  const { result, eliminated, skipping, setup } = $derived(board.scene.seen);
  const { decks, players } = $derived(board.game.definition);
  const standing = $derived.by(() => {
    if (result.done) return result.winners.includes(player) ? 'Winner' : '';
    if (eliminated.includes(player)) return 'Out';
    return skipping?.includes(player)
      ? 'Misses a turn'
      : tall && playerToPlay(board.scene.seen) === player
        ? 'To play'
        : '';
  });
  const side = $derived(
    [
      decks.length > 1 && decks.find(({ id }) => id === setup.decks[player])?.label,
      players.sides === 'teams' && `Team ${(player % players.teams) + 1}`,
    ].filter(Boolean),
  );
</script>

<div class={['plate row spread', { tall }]} style:--seat={seriesColour(player)}>
  <div class="who row">
    <h3>{nameOf(board.seating, player)}</h3>
    {#if standing}<span class={['chip', { lit: standing !== 'Out' }]}>{standing}</span>{/if}
    {#if side.length > 0}<small class="muted">{side.join(' · ')}</small>{/if}
  </div>
  <Trackers {player} />
</div>

<style>
  .plate,
  .who {
    align-content: safe center;
    gap: var(--space-1) var(--space-2);
    min-width: 0;
  }

  .who {
    min-height: 1.375rem;
    row-gap: 0;
  }

  .tall {
    --tracker-flex: 1 1 auto;
    --tracker-direction: column-reverse;
    --tracker-padding: 2px 5px 4px;
    --tracker-size: var(--text-xl);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  h3::before {
    display: inline-block;
    width: 0.65em;
    height: 0.65em;
    margin-inline-end: 0.45em;
    border-radius: 50%;
    background: var(--seat);
    content: '';
  }

  .lit {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }
</style>
