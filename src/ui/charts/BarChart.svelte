<!-- Labelled shares. Plain elements, since labels are the designer's text and must wrap. -->
<script lang="ts">
  import type { Bars } from '../../lab/document/chart';
  import { percent } from '../../lab/figures';
  import Gauge from './Gauge.svelte';
  import { seriesColour } from './series';

  let { figure }: { figure: Bars } = $props();

  const { bars, style = 0, max = 1 } = $derived(figure);
</script>

<ul class="plain-list">
  {#each bars as { label, tag, share, interval }, index (index)}
    <li>
      <span>
        {label}
        {#if tag}<span class="chip">{tag}</span>{/if}
      </span>
      <Gauge scale={[0, max]} value={share} {interval} fill={seriesColour(style)} />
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

  .numeric {
    text-align: end;
    white-space: nowrap;
  }
</style>
