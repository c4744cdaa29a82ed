<script lang="ts">
  import { count, describeTarget, orDash, range } from '../../lab/figures';
  import type { Metric, MetricId, VerifyReport } from '../../lab/report';
  import { GLOSSARY, METRIC_TERMS, VERDICT_LABELS } from '../../lab/terms';
  import Gauge from '../charts/Gauge.svelte';
  import Badge from '../lab/Badge.svelte';
  import { VERDICT_TONES } from '../lab/tones';
  import Term from '../widgets/Term.svelte';

  interface Props {
    label: string;
    ids: readonly MetricId[];
    metrics: VerifyReport['metrics'];
  }

  let { label, ids, metrics }: Props = $props();

  const WIN_RATES: MetricId[] = ['baseline_vs_random', 'strong_vs_baseline'];

  /** Steady while figures stream in: it follows the target, and grows only to keep the value in view. */
  function scaleOf(id: MetricId, { value, interval, target }: Metric): number {
    if (WIN_RATES.includes(id)) return 1;
    const bound = target.max ?? (target.min ?? 0) * 2;
    const most = Math.max(bound * 1.5, (interval?.[1] ?? value ?? 0) * 1.1) || 1;
    return id === 'lead_changes' ? most : Math.min(1, most);
  }
</script>

<div class="frame">
  <table aria-label={label}>
    <thead>
      <tr>
        <th scope="col">Measure</th>
        <th scope="col" class="numeric"><Term explanation={GLOSSARY.interval}>Result, interval</Term></th>
        <th scope="col">Target</th>
        <th scope="col" class="numeric games">Games</th>
        <th scope="col">Verdict</th>
      </tr>
    </thead>
    <tbody>
      {#each ids as id (id)}
        {const metric = $derived(metrics[id])}
        {const { label, explanation, format } = $derived(METRIC_TERMS[id])}
        {#if metric}
          {const { value, interval, target, verdict } = $derived(metric)}
          <tr>
            <th scope="row"><Term {explanation}>{label}</Term></th>
            <td class="numeric">
              <strong>{orDash(value, format)}</strong>
              <small>{interval ? range(interval, format) : '\u00a0'}</small>
            </td>
            <td class="target">
              <Gauge {value} {interval} {target} max={scaleOf(id, metric)} />
              <small>{describeTarget(target, format)}</small>
            </td>
            <td class="numeric games muted">{count(metric.games)}</td>
            <td class="verdict">
              {#if metric.games > 0}<Badge
                  tone={VERDICT_TONES[verdict]}
                  text={VERDICT_LABELS[verdict]}
                />{/if}
            </td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
</div>

<style>
  .frame {
    container-type: inline-size;
  }

  th,
  td {
    padding: 6px var(--space-2);
  }

  th:first-child {
    width: 24%;
    padding-inline-start: 0;
  }

  tbody th {
    font-weight: 500;
  }

  .target {
    width: 42%;
    padding-inline-start: var(--space-4);
  }

  thead th:nth-child(3) {
    padding-inline-start: var(--space-4);
  }

  .verdict {
    width: 6rem;
    padding-inline-end: 0;
  }

  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  @container (width < 40rem) {
    .games {
      display: none;
    }

    .target {
      width: 30%;
    }
  }

  @container (width < 26rem) {
    thead {
      display: none;
    }

    tr {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 7.5rem;
      padding-block: var(--space-2);
      border-bottom: 1px solid var(--line);
    }

    tr:last-child {
      border-bottom: 0;
    }

    tr > :is(th, td):nth-child(n) {
      width: auto;
      padding: 2px 0;
      border: 0;
    }

    .verdict {
      grid-area: 1 / 2;
      text-align: end;
    }

    .target {
      grid-area: 2 / 1;
      align-self: end;
    }
  }
</style>
