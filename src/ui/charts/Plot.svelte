<script lang="ts">
  import { untrack } from 'svelte';
  import type uPlot from 'uplot';
  import { describePoint, legendOf, type Chart } from '../../lab/document/chart';
  import type { Action } from '../../lab/document/document';
  import { nextTurn } from '../report/turns';
  import { theme } from '../theme.svelte';
  import { dataOf, plotOptions, rowsOf, rowUnderCursor, shapeOf, type PlotRow } from './plot';
  import { seriesColour, seriesDash } from './series';

  interface Props {
    chart: Chart;
    onaction?: (action: Action) => void;
    /** Hears the x of a press or a drag. */
    onpick?: (x: number) => void;
  }

  let { chart, onaction, onpick }: Props = $props();

  const loading = import('./uplot').finally(nextTurn);

  let width = $state(0);
  let plot = $state.raw<uPlot>();
  let pointed = $state.raw<PlotRow>();

  const { title, series, height = 200 } = $derived(chart);
  const shape = $derived(shapeOf(chart));
  const rows = $derived(rowsOf(chart));
  const line = $derived(pointed && series.at(pointed.series));

  function follow(made: uPlot): void {
    const before = pointed?.series;
    pointed = rowUnderCursor(made, chart, rows);
    if (pointed?.series !== before) made.setSeries(pointed ? pointed.series + 1 : null, { focus: true });
  }

  function create(host: HTMLElement, Library: typeof uPlot): uPlot {
    let latest = chart;
    // uPlot may draw once more after this component has gone.
    const options = plotOptions(Library, () => (latest = host.isConnected ? untrack(() => chart) : latest));
    const hooks = { ...options.hooks, setCursor: [(made: uPlot) => untrack(() => follow(made))] };
    const made = new Library(
      { ...options, hooks, width: host.clientWidth, height },
      dataOf(chart, rows),
      host,
    );
    made.over.addEventListener('click', () => line?.action && onaction?.(line.action));
    for (const type of ['pointerdown', 'pointermove'] as const)
      made.over.addEventListener(type, ({ buttons, clientX }) => {
        if (buttons === 1) onpick?.(made.posToVal(clientX - made.over.getBoundingClientRect().x, 'x'));
      });
    return made;
  }

  function draw(host: HTMLElement, Library: typeof uPlot): () => void {
    void [theme.dark, shape];
    const made = (plot = untrack(() => create(host, Library)));
    return () => made.destroy();
  }

  $effect(() => {
    if (plot?.series.length === series.length + 1) plot.setData(dataOf(chart, rows));
  });

  $effect(() => {
    if (width > 0) plot?.setSize({ width, height });
  });
</script>

<div
  class={['plot', { pickable: line?.action ?? onpick }]}
  style:height="{height}px"
  bind:clientWidth={width}
>
  {#await loading then { default: Library }}
    <div class="canvas" role="img" aria-label={title} {@attach (host) => draw(host, Library)}></div>
  {:catch}
    <p class="muted">The chart could not be loaded. Its figures are under Table.</p>
  {/await}
  {#if pointed && line}
    <p class="readout numeric inverse">
      {describePoint(chart, line, pointed.point)}
    </p>
  {/if}
</div>
<ul class="row plain-list muted">
  {#each legendOf(chart) as { label, style } (style)}
    <li>
      <svg width="22" height="4" aria-hidden="true" style:stroke={seriesColour(style)}>
        <path d="M0 2h22" stroke-width="2" stroke-dasharray={seriesDash(style).join()} />
      </svg>
      {label}
    </li>
  {/each}
</ul>

<style>
  .plot {
    position: relative;
  }

  .pickable {
    cursor: pointer;
    touch-action: pan-y;
  }

  /* Out of the flow, so that a canvas never holds its column open when the window narrows. */
  .canvas {
    position: absolute;
    inset: 0;
    overflow: hidden;
  }

  .canvas :global(.u-hz .u-cursor-x) {
    border-color: var(--line-strong);
  }

  .readout {
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    font-size: var(--text-xs);
    pointer-events: none;
  }

  ul {
    justify-content: center;
    gap: 0 var(--space-4);
    font-size: var(--text-xs);
  }

  svg {
    vertical-align: middle;
  }
</style>
