<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import { numberFieldAt, withValue } from '../../game/changes/numbers';
  import type { Chart } from '../../lab/document/chart';
  import { FORMATS } from '../../lab/compare/catalog';
  import { orDash, range } from '../../lab/figures';
  import { movedMetrics, sweepFindings, type SweepMetric, type SweepReport } from '../../lab/sweep/sweep';
  import XYChart from '../charts/XYChart.svelte';
  import { propose } from '../experiments/proposals.svelte';
  import type { OpenGame } from '../game/open-game';
  import Columns from '../lab/Columns.svelte';
  import MetricField from '../lab/MetricField.svelte';
  import Section from '../lab/Section.svelte';
  import Sentences from '../lab/Sentences.svelte';
  import Button from '../widgets/Button.svelte';
  import { attempt } from '../widgets/toasts.svelte';

  let { report, game }: { report: SweepReport; game: OpenGame } = $props();

  let chosen = $state('');

  const { field, values, metrics } = $derived(report);
  const moved = $derived(movedMetrics(report));
  // A card's own number is best judged by that card's figures.
  const likely = $derived(
    metrics.find(({ id }) => id === `${field.path.split('.', 2).join('.')}.taken`) ??
      moved.at(0) ??
      metrics.at(0),
  );
  const metric = $derived(metrics.find(({ id }) => id === chosen) ?? likely);

  const chartOf = ({ label, unit, points }: SweepMetric): Chart => ({
    title: label,
    xLabel: field.label,
    format: FORMATS[unit],
    joined: true,
    series: [
      {
        label,
        points: points.flatMap((point, at) =>
          point ? { x: values[at], y: point.value, interval: point.interval } : [],
        ),
      },
    ],
  });

  function apply(value: number): void {
    const { draft } = game;
    // The number may have moved or gone since this report.
    numberFieldAt(draft, field.path);
    const rival = report.matchups[0].bots.at(1);
    propose(game, {
      before: draft,
      after: withValue(draft, field.path, value),
      metric: metric?.id,
      players: report.players,
      ...(report.matchups.length === 1 && { bot: report.matchups[0].bots[0], rival }),
    });
  }
</script>

<Section title="{field.group}, {field.label}">
  {#snippet lead()}From {values[0]} to {values.at(-1)}. It was {field.value} in the game that was played.{/snippet}
  <Sentences sentences={sweepFindings(report)} />
</Section>

{#if metric}
  {const format = $derived(FORMATS[metric.unit])}
  <Section title="Any figure, by value">
    <div class="row">
      <MetricField label="Figure" {metrics} bind:value={() => metric.id, (id) => (chosen = id)} />
    </div>
    <Columns>
      <XYChart chart={chartOf(metric)} height={260} marked={field.value} caption="With 95% intervals." />
      <table aria-label="Values">
        <thead>
          <tr>
            <th scope="col">Value</th>
            <th scope="col" class="numeric">Figure</th>
            <th scope="col" class="numeric interval">Interval</th>
            <th scope="col" class="numeric">Experiment</th>
          </tr>
        </thead>
        <tbody>
          {#each values as value, at (value)}
            {const point = $derived(metric.points[at])}
            <tr>
              <th scope="row">{value}</th>
              <td class="numeric">{orDash(point?.value, format)}</td>
              <td class="numeric muted interval">{range(point?.interval ?? null, format)}</td>
              <td class="numeric">
                {#if value === field.value}
                  <span class="chip">as it was</span>
                {:else}
                  <Button small icon={FlaskConical} onclick={() => attempt(() => apply(value))}>
                    Try {value}
                  </Button>
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </Columns>
  </Section>
{/if}

<style>
  table {
    align-self: start;
    font-size: var(--text-sm);
  }

  th,
  td {
    height: 2.25rem;
    padding: var(--space-1) var(--space-2);
    white-space: nowrap;
  }

  @media (width < 30rem) {
    .interval {
      display: none;
    }
  }
</style>
