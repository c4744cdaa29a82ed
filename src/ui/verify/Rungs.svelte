<script lang="ts">
  import { capitalize } from '../../fx/english';
  import { decimals, orDash, percent, plural, range } from '../../lab/figures';
  import { CURVE_METRICS, type VerifyReport } from '../../lab/report';
  import { CURVE_TERMS } from '../../lab/terms';
  import BarChart from '../charts/BarChart.svelte';
  import DataTable from '../charts/DataTable.svelte';
  import Figure from '../charts/Figure.svelte';
  import Columns from '../lab/Columns.svelte';
  import Section from '../lab/Section.svelte';
  import MetricTable from './MetricTable.svelte';

  let { report }: { report: VerifyReport } = $props();

  const { curve } = $derived(report.headline);
  const bars = $derived(
    report.rungs.map(({ bot, games, win_rate: { value, interval } }) => ({
      label: `${capitalize(bot)} against Strong`,
      tag: plural(games, 'game'),
      share: value,
      interval,
    })),
  );
</script>

<Section title="Further rungs">
  {#snippet lead()}
    How much more there is to the game than Strong finds, and how it feels between better players. The answer
    above does not count these.
  {/snippet}
  <Figure title="Wins against Strong">
    <BarChart {bars} />
    {#snippet table()}
      <DataTable
        label="Wins against Strong"
        columns={['Bot', 'Games', 'Wins', '95% interval']}
        rows={bars.map(({ label, tag, share, interval }) => [
          label,
          tag,
          orDash(share, percent),
          range(interval),
        ])}
      />
    {/snippet}
  </Figure>
  <Columns least="27rem">
    {#each report.rungs as { bot, mirror } (bot)}
      {#if mirror}
        {const title = $derived(`${capitalize(bot)} against itself`)}
        <div>
          <h3>{title}</h3>
          <p class="muted">
            On the {CURVE_TERMS[curve].label.toLowerCase()}; Brier score
            {orDash(curve === 'spec' ? mirror.fitted.spec_brier : mirror.fitted.brier, decimals(3))}.
          </p>
          <MetricTable
            label={title}
            ids={CURVE_METRICS}
            metrics={(curve === 'spec' ? mirror : mirror.fitted).metrics}
          />
        </div>
      {/if}
    {/each}
  </Columns>
</Section>
