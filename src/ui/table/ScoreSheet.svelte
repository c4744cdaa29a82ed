<script lang="ts">
  import type { GameState } from '../../engine/contract';
  import { seriesColour } from '../charts/series';
  import type { Recording } from './recording';
  import { scoreParts } from './score-parts';
  import { nameOf } from './wording';

  let { recording, state }: { recording: Recording; state: GameState } = $props();

  const { game, seating } = $derived(recording);
  const { lowest_wins: isLowBest } = $derived(game.definition.scoring);
  const scores = $derived(
    seating.names.map((_, player) => (isLowBest ? -1 : 1) * (state.result.scores?.[player] ?? 0)),
  );
  const parts = $derived(scoreParts(game, state));
  const { sides, teams } = $derived(game.definition.players);
  const teamScoreOf = (player: number): number =>
    scores.reduce((sum, score, other) => sum + (other % teams === player % teams ? score : 0), 0);
</script>

{#if parts.some(({ points }) => points.some(Boolean))}
  <table aria-label="Scores" class="numeric text-sm">
    {#if isLowBest}<caption class="muted">The lowest score wins.</caption>{/if}
    <thead>
      <tr>
        <td></td>
        {#each scores.keys() as player (player)}
          <th scope="col" style:--seat={seriesColour(player)}>{nameOf(seating, player)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each parts.length > 1 ? parts : [] as { label, points }, index (index)}
        <tr>
          <th scope="row">{label}</th>
          {#each points as value, player (player)}<td class={{ muted: !value }}>{value || '–'}</td>{/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{parts.length > 1 ? 'Score' : parts[0].label}</th>
        {#each scores as score, player (player)}<td>{score}</td>{/each}
      </tr>
      {#if sides === 'teams'}
        <tr>
          <th scope="row">Their team</th>
          {#each scores.keys() as player (player)}<td>{teamScoreOf(player)}</td>{/each}
        </tr>
      {/if}
    </tfoot>
  </table>
{/if}

<style>
  caption {
    font-size: var(--text-xs);
    text-align: start;
  }

  th,
  td {
    padding: 2px var(--space-1);
    text-align: end;
  }

  thead th {
    border-bottom: 3px solid var(--seat);
    font-size: var(--text-xs);
  }

  [scope='row'] {
    font-weight: 400;
    text-align: start;
  }

  tfoot {
    border-top: 1px solid var(--line-strong);
    background: var(--sunken);
  }

  tfoot td {
    font-size: var(--text-xl);
    font-weight: 700;
  }
</style>
