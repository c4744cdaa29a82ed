<script lang="ts">
  import { percent, range } from '../../lab/figures';
  import type { Estimate } from '../../lab/report';
  import type { RoundRobinReport } from '../../lab/round-robin/round-robin';
  import Section from '../lab/Section.svelte';
  import { describeWinner, standings } from './standings';

  let { report, labels }: { report: RoundRobinReport; labels: string[] } = $props();

  const { sides, matrix, means } = $derived(report);
  const running = $derived(report.status === 'running');
  // Rows keep their places while figures stream in.
  const order = $derived(running ? [...labels.keys()] : standings(report));
  const rivals = $derived(sides === 1 ? [] : order);

  const toneOf = ({ interval: [low, high] }: Estimate): string =>
    sides === 1 ? '' : low > 1 / sides ? 'ahead' : high < 1 / sides ? 'behind' : '';
</script>

{#snippet cell(estimate: Estimate | null)}
  <td class={['numeric', estimate && toneOf(estimate)]}>
    {#if estimate}
      <strong>{percent(estimate.value)}</strong>
      <small>{range(estimate.interval, (share) => (share * 100).toFixed(0))}%</small>
    {:else}
      <span class="muted">–</span>
    {/if}
  </td>
{/snippet}

<Section title={running ? 'The standings so far' : describeWinner(report, labels)}>
  {#snippet lead()}
    {#if sides === 1}
      Each bot’s win rate when it fills every seat, with its 95% interval.
    {:else}
      The row’s win rate against the column{sides > 2 ? ' in every other seat' : ''}, with its 95% interval.
      Ties are shared. A cell is shaded when it is clearly above or below {Math.round(100 / sides)}%.
    {/if}
  {/snippet}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div role="group" aria-label="Win rates" tabindex="0">
    <table aria-label="Win rates">
      <thead>
        <tr>
          <th scope="col">Bot</th>
          {#each rivals as rival (rival)}<th scope="col" class="numeric">
              <bdi>{labels[rival]}</bdi>
            </th>{/each}
          <th scope="col" class="numeric">Overall</th>
        </tr>
      </thead>
      <tbody>
        {#each order as bot (bot)}
          <tr>
            <th scope="row"><bdi>{labels[bot]}</bdi></th>
            {#each rivals as rival (rival)}{@render cell(matrix[bot][rival])}{/each}
            {@render cell(means[bot])}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</Section>

<style>
  div {
    overflow-x: auto;
  }

  table {
    width: 100%;
  }

  small {
    display: block;
    color: var(--muted);
    white-space: nowrap;
  }

  tr > :last-child {
    border-inline-start: 2px solid var(--line-strong);
  }

  .ahead {
    background: var(--good-soft);
  }

  .behind {
    background: var(--bad-soft);
  }
</style>
