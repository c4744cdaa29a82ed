<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import { capitalize } from '../../fx/english';
  import { count, plural, percent, range } from '../../lab/figures';
  import {
    botLabel,
    endingsOf,
    labelIn,
    probeFindings,
    standingsOf,
    type GameNames,
    type Standing,
  } from '../../lab/probe/findings';
  import { isOneSided, probeTables } from '../../lab/probe/tables';
  import type { ProbeReport } from '../../lab/report';
  import type { ProbeSettings } from '../../lab/settings';
  import { GLOSSARY } from '../../lab/terms';
  import BarChart from '../charts/BarChart.svelte';
  import DataTable from '../charts/DataTable.svelte';
  import Figure from '../charts/Figure.svelte';
  import Histogram from '../charts/Histogram.svelte';
  import Columns from '../lab/Columns.svelte';
  import Examples from '../lab/Examples.svelte';
  import { getReplayer } from '../lab/replays';
  import Section from '../lab/Section.svelte';
  import Sentences from '../lab/Sentences.svelte';
  import { describeSetup } from '../lab/setup-text';
  import Stops from '../lab/Stops.svelte';
  import Button from '../widgets/Button.svelte';
  import DetailView from './DetailView.svelte';
  import { downloadCsv, downloadHtml } from './exports';

  const WIN_COLUMNS = ['Wins', 'Win rate', { label: 'Interval', explanation: GLOSSARY.interval }];

  interface Props {
    report: ProbeReport;
    names: GameNames;
    settings: ProbeSettings;
    /** The game's, for the files that are exported. */
    label: string;
  }

  let { report, names, settings, label: gameLabel }: Props = $props();

  const replay = getReplayer();

  const { seats, bots, decks } = $derived(standingsOf(report, names));
  const endings = $derived(
    endingsOf(report, names).map((ending) => ({ ...ending, share: ending.games / report.games })),
  );
  const seatFigures = $derived(
    report.seats.map((seat) => [seat.mean_turns.toFixed(1), seat.mean_score.toFixed(1)]),
  );
  const botScores = $derived(
    report.bots.flatMap(({ mean_score }) => (mean_score === undefined ? [] : [[mean_score.toFixed(1)]])),
  );
  const lineUp = $derived(
    report.bots.map(({ name }) => botLabel(names, name)).join(names.sides === 'rivals' ? ' v ' : ', '),
  );
</script>

{#snippet wins(
  what: string,
  series: number,
  rows: Standing[],
  columns: string[] = [],
  figures: string[][] = [],
)}
  {const title = $derived(`By ${what.toLowerCase()}`)}
  <Figure {title}>
    <BarChart
      {series}
      bars={rows.map(({ label, win_rate, interval }) => ({ label, share: win_rate, interval }))}
    />
    {#snippet table()}
      <DataTable
        label="Wins {title.toLowerCase()}"
        columns={[what, ...WIN_COLUMNS, ...columns]}
        rows={rows.map((row, index) => [
          row.label,
          count(row.wins),
          percent(row.win_rate),
          range(row.interval),
          ...(figures[index] ?? []),
        ])}
      />
    {/snippet}
  </Figure>
{/snippet}

<Section title={lineUp}>
  {#snippet lead()}{settings.fixedSeats ? 'Fixed seats.' : 'Seats rotate.'}
    {describeSetup(settings, names)}{/snippet}
  <Sentences sentences={probeFindings(report, names)} />
  {#if report.status !== 'running'}
    <div class="row">
      <Button small icon={Download} onclick={() => downloadHtml(gameLabel, report, names)}>
        HTML report
      </Button>
      <Button
        small
        icon={Download}
        onclick={() => downloadCsv(`${gameLabel} probe`, probeTables(report, names))}
      >
        All tables as CSV
      </Button>
    </div>
  {/if}
</Section>

<Section title="Wins">
  {#snippet lead()}The share of games won, with its 95% interval. A tie is nobody’s win.{/snippet}
  <Columns>
    {@render wins('Seat', 0, seats, ['Turns', 'Score'], seatFigures)}
    {@render wins('Bot', 1, bots, botScores.length > 0 ? ['Score'] : [], botScores)}
    {#if decks.length > 0}{@render wins('Deck', 2, decks)}{/if}
  </Columns>
</Section>

<Section title="How games end">
  <Columns>
    <Figure title={isOneSided(report, names) ? 'Wins and causes of loss' : 'Endings'}>
      <BarChart bars={endings} />
      {#snippet table()}
        <DataTable
          label="Endings"
          columns={['Ending', 'Games', 'Share']}
          rows={endings.map(({ label, games, share }) => [label, count(games), percent(share)])}
        />
      {/snippet}
    </Figure>
    {#if report.length}
      <Histogram
        title="Game length"
        explanation="Each player’s turn counts as one."
        xLabel="Turns"
        unit="Games"
        distribution={report.length}
      />
    {/if}
  </Columns>
  {#if report.detail}
    <div class="row" role="group" aria-label="Games to watch">
      {#each report.detail.notable as game, index (index)}
        {const title = $derived(
          game.why === 'ending'
            ? labelIn(names.endings, game.reason)
            : `${capitalize(game.why)}: ${plural(game.turns, 'turn')}`,
        )}
        <Button small variant="quiet" icon={Play} onclick={() => replay({ ...game, title })}>{title}</Button>
      {/each}
    </div>
  {/if}
</Section>

<Stops stops={report.stops} />

{#if report.detail}<DetailView detail={report.detail} {names} label={gameLabel} />{/if}

<Examples
  examples={report.examples}
  {names}
  onopen={(example) => replay({ ...example, title: `${lineUp}, game ${example.game + 1}` })}
/>
