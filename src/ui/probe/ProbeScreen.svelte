<script lang="ts">
  import type { Definition } from '../../game/definition';
  import { capitalized } from '../../lab/figures';
  import { probeFindings } from '../../lab/probe-findings';
  import { DEFAULT_PROBE_GAMES, type ProbeSettings } from '../../lab/settings';
  import { BOT_EXPLANATIONS } from '../../lab/terms';
  import type { TabProps } from '../game/tabs';
  import LabScreen from '../lab/LabScreen.svelte';
  import NumberField from '../lab/NumberField.svelte';
  import { formOf, playerChoices, playerCount, seats } from '../lab/play-form.svelte';
  import PlayFields from '../lab/PlayFields.svelte';
  import Section from '../lab/Section.svelte';
  import SelectField from '../lab/SelectField.svelte';
  import ProbeReportView from './ProbeReportView.svelte';

  const DEFAULT_BOT = 'baseline';
  const BUILT_IN_BOTS = [...BOT_EXPLANATIONS.keys()].map((id) => ({ id, label: capitalized(id) }));
  const SEATINGS = [
    { id: 'rotate', label: 'Rotate' },
    { id: 'fixed', label: 'Stay fixed' },
  ];

  let tab: TabProps = $props();

  const form = $derived(formOf(tab.game.id));
  let games = $state<number | null>(null);
  let bots = $state<string[]>([]);
  let seating = $state('rotate');
  let decking = $state('rotate');

  const playersOf = (definition: Definition): number => playerCount(definition, form.players);
  const botOf = (seat: number): string => bots[seat] ?? DEFAULT_BOT;

  function settingsOf(definition: Definition): ProbeSettings {
    const players = playersOf(definition);
    return {
      ...form.settings(definition, players),
      games: games ?? undefined,
      bots: seats(players).map(botOf),
      fixedSeats: seating === 'fixed',
      rotateDecks: definition.decks.length > 1 && decking === 'rotate',
    };
  }
</script>

<LabScreen
  {...tab}
  kind="probe"
  action="Probe"
  request={(definition) => ({
    settings: settingsOf(definition),
    workers: form.workers ?? undefined,
    summarize: (report, names) => probeFindings(report, names)[0].text,
  })}
>
  {#snippet mainFields(definition)}
    {#if definition.players.max > definition.players.min}
      <SelectField
        label="Players"
        choices={playerChoices(definition)}
        bind:value={() => playersOf(definition), (players) => (form.players = players)}
      />
    {/if}
    {#each seats(playersOf(definition)) as seat (seat)}
      <SelectField
        label="Bot {seat + 1}"
        explanation={BOT_EXPLANATIONS.get(botOf(seat)) ?? 'Follows one of this game’s own priority lists.'}
        choices={[...BUILT_IN_BOTS, ...definition.bots.strategies]}
        bind:value={() => botOf(seat), (id) => (bots[seat] = id)}
      />
    {/each}
    <NumberField label="Games" min={1} placeholder={String(DEFAULT_PROBE_GAMES)} bind:value={games} />
  {/snippet}

  {#snippet fields(definition)}
    <SelectField
      label="Seats"
      explanation="Rotating gives each bot every seat equally often, which tells a better bot from a better seat. With fixed seats, Bot 1 always moves first."
      choices={SEATINGS}
      bind:value={seating}
    />
    {#if definition.decks.length > 1}
      <SelectField
        label="Decks"
        explanation="Rotating moves the chosen decks round the table, which tells a better deck from a better seat."
        choices={SEATINGS}
        bind:value={decking}
      />
    {/if}
    <PlayFields {form} {definition} players={playersOf(definition)} />
  {/snippet}

  {#snippet intro()}
    <Section title="Who wins, and how do games end?">
      <p class="muted">
        Probe seats the bots that you choose, at any player count that the game allows, and counts wins by
        seat, bot and deck, the endings and the turns. It sets no targets.
      </p>
    </Section>
  {/snippet}

  {#snippet view(report, names, settings)}<ProbeReportView {report} {names} {settings} />{/snippet}
</LabScreen>
