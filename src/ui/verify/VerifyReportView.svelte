<script lang="ts">
  import type { GameNames } from '../../lab/probe/findings';
  import { LADDER_METRICS, type ExampleGame, type MatchupId, type VerifyReport } from '../../lab/report';
  import type { VerifySettings } from '../../lab/settings';
  import { BOT_EXPLANATIONS, matchupLabel, METRIC_TERMS, type CurveId } from '../../lab/terms';
  import Histogram from '../charts/Histogram.svelte';
  import Columns from '../lab/Columns.svelte';
  import Examples from '../lab/Examples.svelte';
  import { getReplayer } from '../lab/replays';
  import Section from '../lab/Section.svelte';
  import { describeSetup } from '../lab/setup-text';
  import Staggered from '../lab/Staggered.svelte';
  import Stops from '../lab/Stops.svelte';
  import Notice from '../widgets/Notice.svelte';
  import Term from '../widgets/Term.svelte';
  import Answer from './Answer.svelte';
  import Curves from './Curves.svelte';
  import Matchups from './Matchups.svelte';
  import MetricTable from './MetricTable.svelte';
  import Patterns from './Patterns.svelte';
  import Rungs from './Rungs.svelte';
  import Usage from './Usage.svelte';

  interface Props {
    gameId: string;
    report: VerifyReport;
    names: GameNames;
    settings: VerifySettings;
  }

  let { gameId, report, names, settings }: Props = $props();

  const TRACED: MatchupId = 'strong_mirror';
  const replay = getReplayer();

  function open(example: ExampleGame, curve: CurveId = report.headline.curve): void {
    const sample = report.charts.curves.find(
      ({ game }) => example.matchup === TRACED && game === example.game,
    );
    replay({
      ...example,
      title: `${matchupLabel(example.matchup as MatchupId)}, game ${example.game + 1}`,
      setup: { options: report.options, decks: settings.decks },
      curve: sample?.[curve] ?? undefined,
    });
  }

  function openCurve(game: number, curve: CurveId): void {
    const example = report.examples.find((other) => other.matchup === TRACED && other.game === game);
    if (example) open(example, curve);
  }
</script>

{#snippet bot(name: string)}<Term explanation={BOT_EXPLANATIONS.get(name.toLowerCase()) ?? ''}>
    {name}
  </Term>{/snippet}

<Staggered
  value={report}
  isPassing={report.status === 'running'}
  parts={[answer, ladder, curves, pace, usage, details]}
/>

{#snippet answer(report: VerifyReport)}
  <Answer {gameId} {report} setup={describeSetup(settings, names)} />

  {#if report.beyond_scope}
    <Notice title="This game goes beyond the method’s scope">{report.reason}</Notice>
  {/if}
{/snippet}

{#snippet ladder(report: VerifyReport)}
  <Section title="Skill and fairness">
    {#snippet lead()}
      A ladder of three bots, {@render bot('Random')}, {@render bot('Baseline')} and {@render bot('Strong')},
      playing from both seats. The dot is the figure, the line its interval, and the band its target.
    {/snippet}
    <MetricTable label="The ladder" ids={LADDER_METRICS} metrics={report.metrics} />
  </Section>
{/snippet}

{#snippet curves(report: VerifyReport)}
  <Curves {report} onopen={openCurve} />
  {#if report.rungs?.length}<Rungs {report} />{/if}
{/snippet}

{#snippet pace(report: VerifyReport)}
  {const { length, decision_density: density } = $derived(report.charts)}
  {#if length && density}
    <Section title="Pace">
      {#snippet lead()}From the games of Strong against itself.{/snippet}
      <Columns>
        <Histogram
          title="Game length"
          explanation="Each player’s turn counts as one."
          xLabel="Turns"
          unit="Games"
          distribution={length}
        />
        <Histogram
          title={METRIC_TERMS.decision_density.label}
          explanation={METRIC_TERMS.decision_density.explanation}
          xLabel="Legal actions"
          unit="Decisions"
          distribution={density}
        />
      </Columns>
    </Section>
  {/if}
{/snippet}

{#snippet usage(report: VerifyReport)}<Usage usage={report.usage} />{/snippet}

{#snippet details(report: VerifyReport)}
  {#if report.status !== 'running'}<Patterns {report} />{/if}
  <Stops stops={report.capped.stops} />
  <Matchups matchups={report.matchups} />
  <Examples examples={report.examples} {names} onopen={open} />
{/snippet}
