<!-- Shares against any measure, as points joined by lines, with a plain line to compare them with. -->
<script lang="ts" module>
  import type { Interval } from '../../lab/report';

  export interface PointSeries {
    label: string;
    /** Ascending in x. */
    points: { x: number; y: number; interval?: Interval }[];
  }
</script>

<script lang="ts">
  import { percent, range, type Format } from '../../lab/figures';
  import DataTable from './DataTable.svelte';
  import Figure from './Figure.svelte';
  import { NEUTRAL_SERIES, seriesColour, seriesStyle } from './series';

  interface Props {
    title: string;
    explanation?: string;
    caption?: string;
    xLabel: string;
    yLabel: string;
    /** The horizontal scale runs from 0 to this. */
    xMax: number;
    formatX: Format;
    series: PointSeries[];
    /** A straight line, by its heights at the two ends. */
    reference?: { label: string; from: number; to: number };
  }

  let { xLabel, yLabel, xMax, formatX, series, reference, ...figure }: Props = $props();

  const QUARTERS = [0, 0.25, 0.5, 0.75, 1];
  const HEIGHT = 250;
  const MARGIN = { left: 44, right: 26, top: 10, bottom: 42 };
  const DOTTED = '2 4';

  let width = $state(0);

  const left = (x: number): number => MARGIN.left + (x / (xMax || 1)) * (width - MARGIN.left - MARGIN.right);
  const top = (y: number): number => MARGIN.top + (1 - y) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const trace = (points: { x: number; y: number }[]): string =>
    points.map(({ x, y }) => `${left(x)},${top(y)}`).join(' ');
  const edge = ({ points }: PointSeries, end: 0 | 1): { x: number; y: number }[] =>
    points.map(({ x, y, interval }) => ({ x, y: interval?.[end] ?? y }));

  const hasIntervals = $derived(series.some(({ points }) => points.some(({ interval }) => interval)));
</script>

{#snippet key(colour: string, dash: string, label: string)}
  <li>
    <svg width="22" height="4" aria-hidden="true" style:color={colour}>
      <path d="M0 2h22" stroke="currentColor" stroke-width="2" stroke-dasharray={dash} />
    </svg>
    {label}
  </li>
{/snippet}

<Figure {...figure}>
  <div bind:clientWidth={width} style:height="{HEIGHT}px">
    {#if width > 0}
      <svg {width} height={HEIGHT} role="img" aria-label={figure.title}>
        {#each QUARTERS as share (share)}
          <path class="grid" d="M{left(0)} {top(share)}H{left(xMax)}" />
          <text x={MARGIN.left - 8} y={top(share) + 4} text-anchor="end">{share * 100}%</text>
          <text x={left(share * xMax)} y={top(0) + 18} text-anchor="middle">{formatX(share * xMax)}</text>
        {/each}
        <text x={left(xMax / 2)} y={HEIGHT - 4} text-anchor="middle">{xLabel}</text>
        {#if reference}
          <path
            d="M{left(0)} {top(reference.from)}L{left(xMax)} {top(reference.to)}"
            style:stroke={seriesColour(NEUTRAL_SERIES)}
            stroke-dasharray={DOTTED}
          />
        {/if}
        {#each series as line, index (index)}
          <g style:color={seriesColour(index)}>
            <polygon points={trace([...edge(line, 0), ...edge(line, 1).reverse()])} />
            <polyline points={trace(line.points)} stroke-dasharray={seriesStyle(index).dash.join()} />
            {#each line.points as { x, y }, at (at)}
              <circle cx={left(x)} cy={top(y)} r="3"><title>{formatX(x)}: {percent(y)}</title></circle>
            {/each}
          </g>
        {/each}
      </svg>
    {/if}
  </div>
  <ul class="plain-list muted">
    {#each series as { label }, index (index)}
      {@render key(seriesColour(index), seriesStyle(index).dash.join(), label)}
    {/each}
    {#if reference}{@render key(seriesColour(NEUTRAL_SERIES), DOTTED, reference.label)}{/if}
  </ul>
  {#snippet table()}
    <DataTable
      label={figure.title}
      columns={['Line', xLabel, yLabel, ...(hasIntervals ? ['Interval'] : [])]}
      rows={series.flatMap(({ label, points }) =>
        points.map(({ x, y, interval }) => [
          label,
          formatX(x),
          percent(y),
          ...(interval ? [range(interval)] : []),
        ]),
      )}
    />
  {/snippet}
</Figure>

<style>
  div {
    position: relative;
  }

  div > svg {
    position: absolute;
  }

  text {
    fill: var(--muted);
    font-size: 11px;
  }

  .grid {
    stroke: var(--line);
  }

  polygon {
    fill: currentColor;
    opacity: 0.15;
  }

  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }

  circle {
    fill: currentColor;
  }

  ul,
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    font-size: var(--text-xs);
  }

  ul {
    column-gap: var(--space-4);
  }
</style>
