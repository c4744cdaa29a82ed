<script lang="ts">
  import { count, percent, points, range } from '../../lab/figures';
  import type { Estimate, MatchupReport } from '../../lab/report';
  import { GLOSSARY, matchupLabel, METRIC_TERMS } from '../../lab/terms';
  import DataTable from '../charts/DataTable.svelte';
  import Section from '../lab/Section.svelte';

  const COLUMNS = [
    'Matchup',
    'Games',
    { label: 'Win rate', explanation: GLOSSARY.winRate },
    'First player wins',
    METRIC_TERMS.first_player_advantage.label,
    'Ties',
    { label: 'Unfinished', explanation: GLOSSARY.unfinished },
    'Turns',
  ];

  let { matchups }: { matchups: MatchupReport[] } = $props();

  const withInterval = ({ value, interval }: Estimate): string => `${percent(value)} (${range(interval)})`;

  const rows = $derived(
    matchups
      .filter(({ games }) => games > 0)
      .map((matchup) => [
        matchupLabel(matchup.id),
        count(matchup.games),
        matchup.bots[0] === matchup.bots[1] ? '–' : withInterval(matchup.win_rate),
        withInterval(matchup.first_player_win_rate),
        points(matchup.first_player_advantage.value),
        count(matchup.ties),
        count(matchup.unfinished),
        matchup.mean_turns.toFixed(1),
      ]),
  );
</script>

{#if rows.length > 0}
  <Section title="All matchups"><DataTable label="Results by matchup" columns={COLUMNS} {rows} /></Section>
{/if}
