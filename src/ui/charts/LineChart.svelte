<script lang="ts" module>
  export interface Line {
    label: string;
    /** Lines of one group share a colour, a dash and an entry in the legend. */
    group: { label: string; series: number };
    /** At x = 0, 1, 2 and so on. */
    values: number[];
  }
</script>

<script lang="ts">
  import type uPlot from 'uplot';
  import type { Format } from '../../lab/figures';
  import DataTable from './DataTable.svelte';
  import Figure from './Figure.svelte';
  import { baseOptions, readToken, type PlotOptions } from './plot';
  import Plot from './Plot.svelte';
  import { seriesColour, seriesStyle } from './series';

  interface Props {
    title: string;
    explanation?: string;
    caption?: string;
    xLabel: string;
    lines: Line[];
    format: Format;
    /** Fixes the vertical scale, with a rule at each quarter. */
    domain: [number, number];
    /** Called with the index of a line that is clicked. Offer the same to the keyboard elsewhere. */
    onpick?: (line: number) => void;
  }

  let { lines, xLabel, format, domain, onpick, ...figure }: Props = $props();

  let pointed = $state<{ line: number; x: number | null }>({ line: -1, x: null });

  const xs = $derived([...Array(Math.max(2, ...lines.map(({ values }) => values.length))).keys()]);
  const data = $derived<uPlot.AlignedData>([
    xs,
    ...lines.map(({ values }) => xs.map((x) => values[x] ?? null)),
  ]);
  const groups = $derived(
    [...new Map(lines.map(({ group }) => [group.series, group])).values()].sort(
      (a, b) => a.series - b.series,
    ),
  );
  // Plain values, so that a streamed report with the same lines does not rebuild the plot.
  const styles = $derived(lines.map(({ group }) => group.series).join());
  const [low, high] = $derived(domain);

  const readout = $derived.by(() => {
    const line = lines[pointed.line];
    const value = line?.values[pointed.x ?? -1];
    return value === undefined ? '' : `${line.label} · ${xLabel} ${pointed.x}: ${format(value)}`;
  });

  function makePickable(over: HTMLElement): void {
    over.style.cursor = 'pointer';
    over.addEventListener('click', () => pointed.line >= 0 && onpick?.(pointed.line));
  }

  function options(): PlotOptions {
    const base = baseOptions(xLabel, format);
    const [xAxis, yAxis] = base.axes!;
    const quarters = [0, 1, 2, 3, 4].map((quarter) => low + ((high - low) * quarter) / 4);
    const series = (styles.match(/\d+/g) ?? []).map((index): uPlot.Series => {
      const { token, dash } = seriesStyle(Number(index));
      const scaled = dash.map((length) => length * devicePixelRatio);
      return { stroke: readToken(token), dash: scaled, width: 1.5, points: { show: false } };
    });
    return {
      ...base,
      axes: [xAxis, { ...yAxis, splits: quarters }],
      scales: { x: { time: false }, y: { range: [low, high] } },
      series: [{}, ...series],
      focus: { alpha: 0.15 },
      cursor: { ...base.cursor, focus: { prox: 24 } },
      hooks: {
        ready: [({ over }) => onpick && makePickable(over)],
        setSeries: [(_, index) => (pointed.line = (index ?? 0) - 1)],
        setCursor: [({ cursor }) => (pointed.x = cursor.idx ?? null)],
      },
    };
  }
</script>

<Figure {...figure}>
  <Plot label={figure.title} {data} {options} {readout} height={250} />
  <ul class="plain-list muted">
    {#each groups as { label, series } (series)}
      <li>
        <svg width="22" height="4" aria-hidden="true" style:color={seriesColour(series)}>
          <path
            d="M0 2h22"
            stroke="currentColor"
            stroke-width="2"
            stroke-dasharray={seriesStyle(series).dash.join()}
          />
        </svg>
        {label}
      </li>
    {/each}
  </ul>
  {#snippet table()}
    <DataTable
      label={figure.title}
      columns={[xLabel, ...lines.map(({ label }) => label)]}
      rows={xs.map((x) => [x, ...lines.map(({ values }) => (x < values.length ? format(values[x]) : ''))])}
    />
  {/snippet}
</Figure>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--space-4);
    font-size: var(--text-xs);
  }

  svg {
    vertical-align: middle;
  }
</style>
