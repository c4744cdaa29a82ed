<script lang="ts">
  import { capitalize } from '../../fx/english';
  import { orDash, percent, plural, range } from '../../lab/figures';
  import type { BotUsage } from '../../lab/report';
  import { BOT_EXPLANATIONS, GLOSSARY } from '../../lab/terms';
  import BarChart from '../charts/BarChart.svelte';
  import DataTable from '../charts/DataTable.svelte';
  import Figure from '../charts/Figure.svelte';
  import Columns from '../lab/Columns.svelte';
  import Section from '../lab/Section.svelte';
  import Term from '../widgets/Term.svelte';

  const COLUMNS = [
    'Verb',
    'Share',
    { label: 'When offered', explanation: 'How often the bot takes the verb when it may.' },
    { label: 'Games', explanation: 'The share of games in which the bot takes the verb at least once.' },
    { label: 'Interval', explanation: GLOSSARY.interval },
  ];

  let { usage }: { usage: BotUsage[] } = $props();

  const played = $derived(usage.filter(({ actions }) => actions > 0));
  const most = $derived(Math.max(...played.flatMap(({ verbs }) => verbs.map(({ share }) => share))));
</script>

{#if played.length > 0}
  <Section title="Action usage">
    {#snippet lead()}
      Each verb’s share of a bot’s actions. Strong should have a use for every <Term
        explanation={GLOSSARY.core}
      >
        core verb
      </Term>.
    {/snippet}
    <Columns least="19rem">
      {#each played as { bot, games, actions, verbs }, series (bot)}
        <Figure
          title={capitalize(bot)}
          explanation={BOT_EXPLANATIONS.get(bot)}
          caption="{plural(actions, 'action')} in {plural(games, 'game')}"
        >
          <BarChart
            {series}
            max={most}
            bars={verbs.map(({ label, core, share }) => ({ label, share, tag: core ? 'core' : undefined }))}
          />
          {#snippet table()}
            <DataTable
              label="Verbs of {capitalize(bot)}"
              columns={COLUMNS}
              rows={verbs.map((verb) => [
                verb.label,
                percent(verb.share),
                orDash(verb.taken_when_offered, percent),
                percent(verb.share_of_games),
                range(verb.interval),
              ])}
            />
          {/snippet}
        </Figure>
      {/each}
    </Columns>
  </Section>
{/if}
