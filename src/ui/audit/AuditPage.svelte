<script lang="ts">
  import type { Definition } from '../../game/definition';
  import { auditHeadline } from '../../lab/audit/wording';
  import { remembered } from '../game/remembered.svelte';
  import type { TabProps } from '../game/tabs';
  import LabScreen from '../lab/LabScreen.svelte';
  import NumberField from '../lab/NumberField.svelte';
  import { LAB_TAB } from '../lab/pages';
  import { formOf, playerCount } from '../lab/play-form.svelte';
  import PlayersField from '../lab/PlayersField.svelte';
  import PlayFields from '../lab/PlayFields.svelte';
  import Section from '../lab/Section.svelte';
  import AuditReportView from './AuditReportView.svelte';

  let tab: TabProps = $props();

  const chosen = $derived(remembered(tab.game.id, 'audit', { games: null as number | null }));
  const { games } = $derived(chosen);

  const form = $derived(formOf(tab.game.id));
  const playersOf = (definition: Definition): number => playerCount(definition, form.players);
</script>

<LabScreen
  {...tab}
  kind="audit"
  under={LAB_TAB}
  action="Audit"
  request={(definition) => ({
    settings: {
      ...form.settings(definition, playersOf(definition)),
      decks: undefined,
      players: playersOf(definition),
      games: games ?? undefined,
    },
    workers: form.workers ?? undefined,
    summarize: (report) => `${auditHeadline(report)}.`,
  })}
>
  {#snippet fields(definition)}
    <NumberField
      label="Most games"
      explanation="About how many games to play, training included. The audit stops sooner once nothing is unclear. More games find smaller flaws."
      min={1}
      placeholder="Automatic"
      bind:value={chosen.games}
    />
    <PlayersField
      {definition}
      bind:value={() => playersOf(definition), (players) => (form.players = players)}
    />
    <!-- No seat picks a deck: every deck takes its turn. -->
    <PlayFields {form} {definition} players={0} />
  {/snippet}

  {#snippet intro()}
    <Section title="What is wrong with my game?">
      <p class="muted">
        Bots learn your game, then play the same deals with and without each card. The audit ranks what they
        find: overpowered and dead cards, dead verbs, unfair seats, and games that never end. It usually takes
        under a minute, and each problem appears as soon as it is sure.
      </p>
    </Section>
  {/snippet}

  {#snippet view(report)}<AuditReportView {report} gameId={tab.game.id} />{/snippet}
</LabScreen>
