<script lang="ts">
  import type { AuditReport } from '../../lab/audit/report';
  import { auditHeadline, figureRow } from '../../lab/audit/wording';
  import { plural } from '../../lab/figures';
  import DataTable from '../charts/DataTable.svelte';
  import Section from '../lab/Section.svelte';
  import Sentences from '../lab/Sentences.svelte';
  import RemarkList from './RemarkList.svelte';

  let { report, gameId }: { report: AuditReport; gameId: string } = $props();

  const { findings, doubts, notes, cards, status, players } = $derived(report);
  const hasPrices = $derived(cards.some(({ price }) => price !== null));
  const worth = {
    label: 'Worth',
    explanation:
      'The win rate that a player loses when barred from the card, in games where they wanted it. For a card that is not bought, it is for each time that it is taken or played.',
  };
</script>

<Section title={auditHeadline(report)}>
  {#snippet lead()}
    {#if findings.length > 0}
      Worst first, with {plural(players, 'player')}. Each is too large to be luck.
    {:else if status === 'running'}
      Problems appear here as they become sure.
    {:else if status === 'complete'}
      With {plural(players, 'player')}, nothing stood out beyond doubt. Bots miss what people find, so play it
      too.
    {:else}
      Run it to the end before you trust that.
    {/if}
  {/snippet}
  <RemarkList remarks={findings} {gameId} />
</Section>

{#if doubts.length > 0}
  <Section title="What the bots cannot tell">
    {#snippet lead()}These are not findings: the fault may lie with the bots. Try them at the table.{/snippet}
    <RemarkList remarks={doubts} {gameId} />
  </Section>
{/if}

{#if status !== 'running' && notes.length + cards.length > 0}
  <Section title="What was examined">
    <Sentences sentences={notes.map((text) => ({ about: 'scope', tone: 'note', text }))} />
    {#if cards.length > 0}
      <details>
        <summary>The worth of {plural(cards.length, 'card')}</summary>
        <DataTable
          label="The worth of each card"
          columns={['Card', ...(hasPrices ? ['Price'] : []), worth, 'Range', 'Games']}
          rows={cards.map(({ label, price, worth }) => [
            label,
            ...(hasPrices ? [price ?? '–'] : []),
            ...figureRow(worth).slice(1),
          ])}
        />
      </details>
    {/if}
  </Section>
{/if}

<style>
  summary {
    cursor: pointer;
  }
</style>
