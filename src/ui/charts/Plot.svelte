<script lang="ts">
  import { untrack } from 'svelte';
  import type uPlot from 'uplot';
  import { theme } from '../theme.svelte';
  import type { PlotLibrary, PlotOptions } from './plot';
  import Readout from './Readout.svelte';
  import { nextTurn } from './turns';

  interface Props {
    /** What a screen reader hears. */
    label: string;
    data: uPlot.AlignedData;
    /** The plot is rebuilt when state that this reads changes; new `data` alone only redraws it. */
    options: (library: PlotLibrary) => PlotOptions;
    /** What is under the pointer. */
    readout?: string;
    height?: number;
  }

  let { label, data, options, readout, height = 220 }: Props = $props();

  const loading = import('./uplot').finally(nextTurn);

  let width = $state(0);
  let plot = $state.raw<uPlot>();

  function draw(host: HTMLElement, Library: PlotLibrary): () => void {
    void theme.dark;
    const chosen = options(Library);
    const made = untrack(() => new Library({ ...chosen, width: host.clientWidth, height }, data, host));
    plot = made;
    return () => {
      plot = undefined;
      made.destroy();
    };
  }

  $effect(() => {
    if (plot?.series.length === data.length) plot.setData(data);
  });

  $effect(() => {
    if (width > 0) plot?.setSize({ width, height });
  });
</script>

<div class="plot" style:height="{height}px" bind:clientWidth={width}>
  {#await loading then { default: Library }}
    <div class="canvas" role="img" aria-label={label} {@attach (host) => draw(host, Library)}></div>
  {:catch}
    <p class="muted">The chart could not be loaded. Its figures are under Table.</p>
  {/await}
  <Readout text={readout} />
</div>

<style>
  .plot {
    position: relative;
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
</style>
