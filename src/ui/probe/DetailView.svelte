<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { ProbeDetail } from '../../lab/probe/detail';
  import type { GameNames } from '../../lab/probe/findings';
  import {
    cardTable,
    deckTable,
    STRENGTH_EXPLANATION,
    strengthChart,
    trackerCharts,
    verbTable,
  } from '../../lab/probe/tables';
  import SortableTable from '../charts/SortableTable.svelte';
  import XYChart from '../charts/XYChart.svelte';
  import Columns from '../lab/Columns.svelte';
  import Section from '../lab/Section.svelte';
  import Button from '../widgets/Button.svelte';
  import { downloadCsv } from './exports';

  let { detail, names, label }: { detail: ProbeDetail; names: GameNames; label: string } = $props();

  const decks = $derived(deckTable(detail, names));
  const strength = $derived(strengthChart(detail));
  const trackers = $derived(trackerCharts(detail));
</script>

{#if decks}
  <Section title="Deck against deck">
    {#snippet lead()}How often each row’s deck won when a rival held the column’s.{/snippet}
    <SortableTable table={decks} />
  </Section>
{/if}

{#if detail.cards.length > 0}
  <Section title="Cards">
    {#snippet lead()}Counts are for one game, over all players. Click a heading to sort.{/snippet}
    {#if strength}<XYChart chart={strength} caption={STRENGTH_EXPLANATION} height={360} />{/if}
    <SortableTable table={cardTable(detail)} />
    <div>
      <Button small icon={Download} onclick={() => downloadCsv(`${label} cards played`, [cardTable(detail)])}>
        This table as CSV
      </Button>
    </div>
  </Section>
{/if}

<Section title="Verbs"><SortableTable table={verbTable(detail)} /></Section>

{#if trackers.length > 0}
  <Section title="Trackers over time">
    {#snippet lead()}The mean over the games that were still going.{/snippet}
    <Columns least="19rem">
      {#each trackers as chart, index (index)}<XYChart {chart} />{/each}
    </Columns>
  </Section>
{/if}
