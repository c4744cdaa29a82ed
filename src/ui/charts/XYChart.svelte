<!-- Points or lines on two number axes. SVG, since it has few marks and they carry the designer's labels. -->
<script lang="ts">
  import { describePoint, layOutChart, type Chart } from '../../lab/document/chart';
  import { chartTable } from '../../lab/probe/tables';
  import type { ReportTable } from '../../lab/document/tables';
  import Figure from './Figure.svelte';
  import Readout from './Readout.svelte';
  import { seriesColour, seriesStyle } from './series';
  import SortableTable from './SortableTable.svelte';

  interface Props {
    chart: Chart;
    explanation?: string;
    caption?: string;
    height?: number;
    /** In place of the plain table of its points. */
    figures?: ReportTable;
    /** An x to mark with a rule. */
    marked?: number;
  }

  let { chart, height = 200, figures, marked, ...figure }: Props = $props();

  let width = $state(0);
  let readout = $state('');

  const { area, xTicks, yTicks, series } = $derived(layOutChart(chart, Math.max(width, 200), height));
</script>

<Figure title={chart.title} {...figure}>
  <div bind:clientWidth={width}>
    <svg {height} role="img" aria-label={chart.title} onpointerleave={() => (readout = '')}>
      {#each yTicks as { at, text, isZero } (at)}
        <line x1={area.left} x2={area.right} y1={at} y2={at} class={{ zero: isZero }} />
        <text x={area.left - 6} y={at + 4} text-anchor="end">{text}</text>
      {/each}
      {#each xTicks as { at, text } (at)}<text x={at} y={area.bottom + 16} text-anchor="middle">
          {text}
        </text>{/each}
      <text x={(area.left + area.right) / 2} y={height - 4} text-anchor="middle">{chart.xLabel}</text>
      {#each series as { label, path, points }, index (index)}
        <g style:color={seriesColour(index)}>
          {#if path}<path d={path} stroke-dasharray={seriesStyle(index).dash.join()} />{/if}
          {#each points as point, at (at)}
            {const { left, top, span, anchor } = $derived(point)}
            {#if point.x === marked}
              <line x1={left} x2={left} y1={area.top} y2={area.bottom} class="zero" stroke-dasharray="3 3" />
            {/if}
            {#if span}<path d="M{left} {span[0]}V{span[1]}" class="span" />{/if}
            <circle
              cx={left}
              cy={top}
              r="4"
              role="presentation"
              class={{ unseen: chart.joined && !span }}
              onpointerenter={() => (readout = describePoint(chart, label, point))}
            />
            {#if anchor}
              <text x={left + (anchor === 'start' ? 7 : -7)} y={top + 4} text-anchor={anchor}>
                {point.label}
              </text>
            {/if}
          {/each}
        </g>
      {/each}
    </svg>
    <Readout text={readout} />
  </div>
  {#if series.length > 1}
    <ul class="plain-list muted">
      {#each series as { label }, index (index)}
        <li>
          <svg class="key" height="4" aria-hidden="true" style:color={seriesColour(index)}>
            <path d="M0 2h22" stroke-dasharray={seriesStyle(index).dash.join()} />
          </svg>
          {label}
        </li>
      {/each}
    </ul>
  {/if}
  {#snippet table()}<SortableTable table={figures ?? chartTable(chart)} />{/snippet}
</Figure>

<style>
  div {
    position: relative;
  }

  svg {
    display: block;
    width: 100%;
    font-size: 11px;
  }

  text {
    fill: var(--muted);
    pointer-events: none;
  }

  line {
    stroke: var(--line);
  }

  .zero {
    stroke: var(--line-strong);
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }

  .span {
    opacity: 0.3;
    stroke-linecap: round;
    stroke-width: 5;
  }

  circle {
    fill: currentColor;
    stroke: transparent;
    stroke-width: 8;
  }

  .unseen:not(:hover) {
    fill: transparent;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--space-4);
    font-size: var(--text-xs);
  }

  .key {
    display: inline;
    width: 22px;
    vertical-align: middle;
  }
</style>
