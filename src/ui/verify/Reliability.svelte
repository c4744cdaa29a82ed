<script lang="ts">
  import type { VerifyReport } from '../../lab/report';
  import { CURVE_TERMS, type CurveId } from '../../lab/terms';
  import { shortPercent } from '../charts/plot';
  import PointChart from '../charts/PointChart.svelte';

  const CURVES: CurveId[] = ['fitted', 'spec'];
  /** A point from fewer positions than this is mostly one game's luck. */
  const LEAST_POSITIONS = 20;

  let { reliability }: { reliability: VerifyReport['charts']['reliability'] } = $props();

  const series = $derived(
    CURVES.map((curve) => ({
      label: CURVE_TERMS[curve].label,
      points: reliability[curve]
        .filter(({ positions }) => positions >= LEAST_POSITIONS)
        .map(({ predicted, won }) => ({ x: predicted, y: won })),
    })).filter(({ points }) => points.length > 0),
  );
</script>

{#if series.length > 0}
  <PointChart
    title="Do the chances come true?"
    explanation="Positions are grouped by the chance that a curve gave the first player. A curve steeper than the diagonal is too timid, and a flatter one too sure of itself."
    caption="How often the first player really won, against the chance that they were given."
    xLabel="Chance given"
    yLabel="Games won"
    xMax={1}
    formatX={shortPercent}
    {series}
    reference={{ label: 'A perfect forecast', from: 0, to: 1 }}
  />
{/if}
