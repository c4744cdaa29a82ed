<!-- Figures before and after. Each bar is the interval of the change, on its own scale, around a rule at no change. -->
<script lang="ts">
  import { changeFormat, FORMATS } from '../../lab/compare/catalog';
  import type { ComparedMetric } from '../../lab/compare/measure';
  import { describeInterval } from '../../lab/diff/findings';
  import Term from '../widgets/Term.svelte';

  type Figure = Pick<
    ComparedMetric,
    'id' | 'label' | 'unit' | 'before' | 'after' | 'interval' | 'significant'
  >;

  let { label, figures }: { label: string; figures: Figure[] } = $props();

  function place({ interval: [low, high] }: Figure): { left: string; width: string } {
    const reach = Math.max(Math.abs(low), Math.abs(high), 1e-9);
    return { left: `${50 + (50 * low) / reach}%`, width: `${(50 * (high - low)) / reach}%` };
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="group" aria-label={label} tabindex="0">
  <table aria-label={label}>
    <thead>
      <tr>
        <th scope="col">{label}</th>
        {#each ['Before', 'After', 'Change'] as heading (heading)}<th scope="col" class="numeric">
            {heading}
          </th>{/each}
        <th scope="col" class="numeric interval">
          <Term
            explanation="Where the true change lies. It is wide enough that all of these figures hold together 95 times in 100. A change is marked when its interval leaves out zero."
          >
            Interval
          </Term>
        </th>
        <td class="plot"></td>
      </tr>
    </thead>
    <tbody>
      {#each figures as figure (figure.id)}
        {const { unit, before, after, significant } = $derived(figure)}
        {const { left, width } = $derived(place(figure))}
        <tr class={{ significant }}>
          <th scope="row">
            {figure.label}{#if significant}<span class="chip">{after > before ? 'up' : 'down'}</span>{/if}
          </th>
          <td class="numeric">{FORMATS[unit](before)}</td>
          <td class="numeric">{FORMATS[unit](after)}</td>
          <td class="numeric change">{changeFormat(unit)(after - before)}</td>
          <td class="numeric muted">{describeInterval(figure)}</td>
          <td class="plot">
            <span class="track" aria-hidden="true"><span style:left style:width></span></span>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    overflow-x: auto;
    font-size: var(--text-sm);
  }

  th,
  td {
    padding: var(--space-1) var(--space-2);
  }

  .numeric {
    width: 5.5rem;
    white-space: nowrap;
  }

  .interval {
    width: 10rem;
  }

  th:first-child {
    min-width: 9rem;
    padding-inline-start: 0;
  }

  tbody th {
    font-weight: 400;
  }

  .significant th,
  .significant .change {
    font-weight: 600;
  }

  .chip {
    margin-inline-start: var(--space-2);
    background: var(--accent-soft);
    color: var(--accent);
  }

  .plot {
    width: 8rem;
  }

  .track {
    position: relative;
    display: block;
    height: 16px;
    background: linear-gradient(var(--line-strong), var(--line-strong)) center / 1px 100% no-repeat;
  }

  .track span {
    position: absolute;
    top: 6px;
    min-width: 2px;
    height: 4px;
    border-radius: 2px;
    background: var(--line-strong);
  }

  .significant .track span {
    background: var(--accent);
  }

  @media (width < 48rem) {
    .plot {
      display: none;
    }

    th:first-child {
      min-width: 7rem;
    }
  }
</style>
