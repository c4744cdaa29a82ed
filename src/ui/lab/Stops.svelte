<script lang="ts">
  import { count } from '../../lab/figures';
  import type { Stop } from '../../lab/report';
  import { GLOSSARY } from '../../lab/terms';
  import DataTable from '../charts/DataTable.svelte';
  import Section from './Section.svelte';

  let { stops }: { stops: Stop[] } = $props();
</script>

{#if stops.length > 0}
  <Section title="Unfinished games">
    {#snippet lead()}{GLOSSARY.unfinished}{/snippet}
    <DataTable
      label="Why games were stopped"
      columns={['Cause', 'Games', 'First game’s seed']}
      rows={stops.map(({ reason, detail, games, seed }) => [detail || reason, count(games), seed])}
    />
  </Section>
{/if}
