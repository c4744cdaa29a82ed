<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Definition, Trained } from '../../game/definition';
  import { countSides } from '../../lab/contest';
  import { count, plural } from '../../lab/figures';
  import { percent } from '../../lab/wording';
  import PointChart, { type PointSeries } from '../charts/PointChart.svelte';
  import Columns from '../lab/Columns.svelte';
  import Section from '../lab/Section.svelte';

  interface Props {
    trained: Trained;
    definition: Definition;
    /** The budget, while a run is under way. */
    planned?: number;
    actions: Snippet;
  }

  let { trained, definition, planned, actions }: Props = $props();

  const sides = $derived(countSides(definition, trained));
  const points = $derived<PointSeries['points']>(
    trained.curve.map(([x, y, low, high]) => ({ x, y, interval: [low, high] })),
  );
  const latest = $derived(points.at(-1));
  const rivals = $derived(
    sides === 1 ? '' : sides === 2 ? ' against Baseline' : ' against a table of Baselines',
  );
  const title = $derived(latest ? `Wins ${percent(latest.y)} of games${rivals}` : 'A trained bot');
</script>

<Section {title}>
  {#snippet lead()}
    {planned ? 'The best so far, after' : 'Trained on'}
    {plural(trained.games, 'game')}, with {plural(trained.players, 'player')}.
  {/snippet}
  <Columns least="24rem">
    <PointChart
      title="Learning curve"
      explanation="The best bot so far, on the same deals each time. The band is the 95% interval."
      caption={planned ? 'This run.' : 'Its latest run.'}
      xLabel="Games played"
      yLabel="Win rate"
      xMax={planned ?? latest?.x ?? 1}
      formatX={count}
      series={[{ label: `Win rate${rivals}`, points }]}
      reference={sides === 1 ? undefined : { label: 'As good as Baseline', from: 1 / sides, to: 1 / sides }}
    />
    <div class="habits">
      <h3>How it plays</h3>
      <ul aria-label="How it plays">
        {#each trained.habits as habit, index (index)}
          <li>{habit}</li>
        {:else}
          <li class="muted">Too few games have been watched to say.</li>
        {/each}
      </ul>
    </div>
  </Columns>
  <div class="row">{@render actions()}</div>
</Section>

<style>
  .habits,
  ul {
    display: grid;
    align-content: start;
    gap: var(--space-1);
  }

  ul {
    margin: 0;
    padding-inline-start: var(--space-4);
    overflow-wrap: anywhere;
  }

  li::marker {
    color: var(--line-strong);
  }
</style>
