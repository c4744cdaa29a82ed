<script lang="ts">
  import type uPlot from 'uplot';
  import { count, percent } from '../../lab/figures';
  import type { Distribution } from '../../lab/report';
  import { binLabel, binsOf } from './bins';
  import DataTable from './DataTable.svelte';
  import Figure from './Figure.svelte';
  import { baseOptions, readToken, shortPercent, type PlotLibrary, type PlotOptions } from './plot';
  import Plot from './Plot.svelte';
  import { seriesStyle } from './series';

  interface Props {
    title: string;
    explanation?: string;
    xLabel: string;
    /** What is counted, as a column heading: "Games". */
    unit: string;
    distribution: Distribution;
  }

  let { title, explanation, xLabel, unit, distribution }: Props = $props();

  let pointed = $state<number | null>(null);

  const { mean, median, p10, p90 } = $derived(distribution);
  const bins = $derived(binsOf(distribution.counts));
  const data = $derived<uPlot.AlignedData>([
    bins.map(({ from, to }) => (from + to) / 2),
    bins.map(({ share }) => share),
  ]);
  const bin = $derived(bins[pointed ?? -1]);

  function options(library: PlotLibrary): PlotOptions {
    const padded: uPlot.Range.Function = ({ data: [xs] }) => {
      const half = (xs.length > 1 ? xs[1] - xs[0] : 3) * 0.6;
      return [xs[0] - half, xs[xs.length - 1] + half];
    };
    const bars = library.paths.bars!({ size: [0.85, 48] });
    return {
      ...baseOptions(xLabel, shortPercent),
      scales: { x: { time: false, range: padded }, y: { range: (_, _least, most) => [0, most * 1.05] } },
      series: [{}, { paths: bars, fill: readToken(seriesStyle(0).token), width: 0, points: { show: false } }],
      hooks: { setCursor: [({ cursor }) => (pointed = cursor.idx ?? null)] },
    };
  }
</script>

<Figure
  {title}
  {explanation}
  caption="Mean {mean.toFixed(1)}, median {median}; eight in ten from {p10} to {p90}."
>
  <Plot
    label={title}
    {data}
    {options}
    height={190}
    readout={bin && `${binLabel(bin)}: ${percent(bin.share)} of ${unit.toLowerCase()}`}
  />
  {#snippet table()}
    <DataTable
      label={title}
      columns={[xLabel, unit, 'Share']}
      rows={bins.map((bin) => [binLabel(bin), count(bin.count), percent(bin.share)])}
    />
  {/snippet}
</Figure>
