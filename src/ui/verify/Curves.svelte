<script lang="ts">
  import type { VerifyReport } from '../../lab/report';
  import { CURVE_TERMS, GLOSSARY, type CurveId } from '../../lab/terms';
  import Columns from '../lab/Columns.svelte';
  import Section from '../lab/Section.svelte';
  import Staggered from '../lab/Staggered.svelte';
  import Term from '../widgets/Term.svelte';
  import Curve from './Curve.svelte';
  import Reliability from './Reliability.svelte';

  let { report, onopen }: { report: VerifyReport; onopen: (game: number, curve: CurveId) => void } = $props();

  const { fitted, headline, charts } = $derived(report);
  const better = $derived(fitted.brier !== null && fitted.spec_brier !== null ? headline.curve : null);
</script>

{#snippet fittedCurve(report: VerifyReport)}
  <Curve {report} {onopen} curve="fitted" isBetter={better === 'fitted'} />
{/snippet}

{#snippet specCurve(report: VerifyReport)}
  <Curve {report} {onopen} curve="spec" isBetter={better === 'spec'} />
{/snippet}

<Section title="Tension">
  {#snippet lead()}
    The <Term explanation={GLOSSARY.winProbability}>win probability</Term> when Strong plays itself, estimated in
    two ways.
    {#if better}
      The {CURVE_TERMS[better].label.toLowerCase()} predicts winners better, so the answer follows it.
    {/if}
  {/snippet}
  <Columns least="27rem"><Staggered value={report} parts={[fittedCurve, specCurve]} /></Columns>
  {#if charts.reliability}<Reliability reliability={charts.reliability} />{/if}
</Section>
