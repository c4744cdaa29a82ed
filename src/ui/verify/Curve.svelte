<script lang="ts">
  import { decimals, orDash, plural } from '../../lab/figures';
  import { CURVE_METRICS, type VerifyReport } from '../../lab/report';
  import { CURVE_TERMS, GLOSSARY, seatLabel, type CurveId } from '../../lab/terms';
  import LineChart, { type Line } from '../charts/LineChart.svelte';
  import { shortPercent } from '../charts/plot';
  import { NEUTRAL_SERIES } from '../charts/series';
  import Term from '../widgets/Term.svelte';
  import MetricTable from './MetricTable.svelte';

  interface Props {
    report: VerifyReport;
    curve: CurveId;
    isBetter: boolean;
    onopen: (game: number, curve: CurveId) => void;
  }

  const DOMAIN: [number, number] = [0, 1];

  let { report, curve, isBetter, onopen }: Props = $props();

  const { fitted, temperature, charts } = $derived(report);
  const { label, explanation } = $derived(CURVE_TERMS[curve]);
  const brier = $derived(curve === 'spec' ? fitted.spec_brier : fitted.brier);
  const lines = $derived(linesOf());

  function linesOf(): Line[] {
    return charts.curves.flatMap(({ game, winner, [curve]: values }) => {
      const group =
        winner === null
          ? { label: 'No winner', series: NEUTRAL_SERIES }
          : { label: `${seatLabel(winner)} won`, series: winner };
      return values ? [{ label: `Game ${game + 1}`, group, values }] : [];
    });
  }

  function whyMissing(): string {
    if (curve === 'spec' && temperature === null && charts.curves.length > 0) {
      return 'No temperature gives Strong a final chance of 90% against Random, so this curve cannot be drawn. You can fix one under Settings.';
    }
    if (report.status === 'running') return 'Waiting for Strong to play itself…';
    return 'Too few games were played to draw this curve.';
  }
</script>

<div class="curve">
  {#if lines.length > 0}
    <LineChart
      title={label}
      {explanation}
      caption="The first player’s chance in {plural(lines.length, 'sample game')}. Click one to replay it."
      xLabel="Turn"
      {lines}
      format={shortPercent}
      domain={DOMAIN}
      onpick={(line) => onopen(charts.curves.filter((sample) => sample[curve])[line].game, curve)}
    />
  {:else}
    <h3><Term {explanation}>{label}</Term></h3>
    <p class="missing muted">{whyMissing()}</p>
  {/if}
  <p class="facts">
    <span>
      <Term explanation={GLOSSARY.brier}>Brier score</Term>
      <strong>{orDash(brier, decimals(3))}</strong>
    </span>
    {#if curve === 'spec'}<span>
        Temperature <strong>{orDash(temperature, decimals(1))}</strong>
      </span>{/if}
    {#if isBetter}<span class="chip">Better predictor</span>{/if}
  </p>
  <MetricTable
    label="Measures on the {label.toLowerCase()}"
    ids={CURVE_METRICS}
    metrics={curve === 'spec' ? report.metrics : fitted.metrics}
  />
</div>

<style>
  .curve {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-2);
  }

  .missing {
    display: grid;
    place-items: center;
    height: 299px;
    padding: var(--space-5);
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
  }

  .facts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-4);
    min-height: 1.5rem;
    font-size: var(--text-sm);
  }

  .chip {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }
</style>
