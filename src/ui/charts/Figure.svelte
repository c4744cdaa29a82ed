<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Table from '@lucide/svelte/icons/table';
  import { chartTable, hasPoints, type Bars, type Chart } from '../../lab/document/chart';
  import type { Action } from '../../lab/document/document';
  import DataTable from '../report/DataTable.svelte';
  import Button from '../widgets/Button.svelte';
  import Term from '../widgets/Term.svelte';
  import BarChart from './BarChart.svelte';
  import Plot from './Plot.svelte';

  interface Props {
    figure: Chart | Bars;
    onaction?: (action: Action) => void;
    onpick?: (x: number) => void;
  }

  let { figure, ...handlers }: Props = $props();

  let asTable = $state(false);

  const { title, explanation, caption } = $derived(figure);
  const series = $derived(figure.kind === 'chart' ? figure.series : []);
  const isEmpty = $derived(figure.kind === 'chart' && !hasPoints(figure));
  const hint = $derived(series.some(({ action }) => action) ? 'Click one to replay it.' : '');
  const other = $derived(asTable ? 'Chart' : 'Table');
</script>

<figure class="stack gap-2" aria-label={title}>
  <figcaption>
    <div>
      <h3><Term {explanation}>{title}</Term></h3>
      {#if caption && !isEmpty}<p class="muted text-sm">{caption} {hint}</p>{/if}
    </div>
    {#if !isEmpty}<Button
        small
        variant="quiet"
        icon={asTable ? ChartColumn : Table}
        aria-label="{other}: {title}"
        onclick={() => (asTable = !asTable)}
      >
        {other}
      </Button>{/if}
  </figcaption>
  {#if isEmpty}
    <p class="empty muted text-sm well centre">{caption}</p>
  {:else if asTable}
    <DataTable table={figure.kind === 'bars' ? figure.table : chartTable(figure)} />
  {:else if figure.kind === 'bars'}
    <BarChart {figure} />
  {:else}
    <Plot chart={figure} {...handlers} />
  {/if}
</figure>

<style>
  figcaption {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
  }

  .empty {
    height: 299px;
    padding: var(--space-5);
    text-align: center;
  }
</style>
