<!-- Labelled shares. Plain elements, since labels are the designer's text and can be of any length. -->
<script lang="ts" module>
  import type { Interval } from '../../lab/report';

  export interface Bar {
    label: string;
    /** A small word after the label. */
    tag?: string;
    share: number;
    interval?: Interval;
  }
</script>

<script lang="ts">
  import { percent } from '../../lab/figures';
  import { seriesColour } from './series';

  interface Props {
    bars: Bar[];
    series?: number;
    /** The share that fills a row. Give charts that stand side by side the same one. */
    max?: number;
  }

  let { bars, series = 0, max = 1 }: Props = $props();

  const length = (share: number): string => `${Math.min(1, share / max) * 100}%`;
</script>

<ul class="plain-list">
  {#each bars as { label, tag, share, interval }, index (index)}
    <li>
      <span>
        {label}
        {#if tag}<span class="chip">{tag}</span>{/if}
      </span>
      <span class="track" aria-hidden="true">
        <span class="bar" style:width={length(share)} style:background={seriesColour(series)}></span>
        {#if interval}
          <span
            class="interval"
            style:left={length(interval[0])}
            style:width={length(interval[1] - interval[0])}
          ></span>
        {/if}
      </span>
      <span class="numeric">{percent(share)}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(50%) minmax(3rem, 1fr) 3.7em;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    overflow-wrap: anywhere;
  }

  .track {
    position: relative;
    height: 14px;
    border-radius: 3px;
    background: var(--sunken);
  }

  .bar {
    position: absolute;
    inset-block: 0;
    border-radius: 3px;
  }

  .interval {
    position: absolute;
    top: 3px;
    height: 8px;
    border-inline: 1px solid var(--text);
    background: linear-gradient(var(--text), var(--text)) center / 100% 2px no-repeat;
  }

  .numeric {
    text-align: end;
    white-space: nowrap;
  }
</style>
