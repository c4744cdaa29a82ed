<script lang="ts">
  import { withoutUndefined } from '../../fx/json';
  import type { Definition } from '../../game/definition';
  import type { Profile } from '../../game/records';
  import { DEFAULT_PROBE_GAMES, type ProbeSettings } from '../../lab/settings';
  import { BOT_EXPLANATIONS } from '../../lab/terms';
  import { probeDocument } from '../../lab/probe/document';
  import { remembered } from '../game/remembered.svelte';
  import type { TabProps } from '../game/tabs';
  import { botChoices, knownBot } from '../lab/bot-choices';
  import LabScreen from '../lab/LabScreen.svelte';
  import NumberField from '../lab/NumberField.svelte';
  import { formOf, seats } from '../lab/play-form.svelte';
  import PlayersField from '../lab/PlayersField.svelte';
  import PlayFields from '../lab/PlayFields.svelte';
  import { runOf } from '../lab/run.svelte';
  import { startStudy } from '../lab/study-run';
  import SelectField from '../lab/SelectField.svelte';
  import { navigate } from '../router.svelte';
  import { gameHref } from '../routes';
  import Profiles from './Profiles.svelte';

  const intro = {
    title: 'Who wins, and how do games end?',
    lead: 'Probe seats the bots that you choose, at any player count that the game allows, and counts wins by seat, bot and deck, the endings and the turns. It follows each card, verb and tracker, and sets no targets.',
  };

  const SEATINGS = [
    { id: 'rotate', label: 'Rotate' },
    { id: 'fixed', label: 'Stay fixed' },
  ];
  const DEPTHS = [
    { id: 'detail', label: 'Cards, verbs and trackers' },
    { id: 'plain', label: 'Only wins and endings' },
  ];

  let tab: TabProps = $props();

  const form = $derived(formOf(tab.game.id));
  const chosen = $derived(
    remembered(tab.game.id, 'probe', {
      games: null as number | null,
      bots: [] as string[],
      seating: 'rotate',
      decking: 'all',
      depth: 'detail',
    }),
  );
  const { games, bots, seating, decking, depth } = $derived(chosen);

  const botOf = (definition: Definition, seat: number): string => knownBot(definition, bots[seat]);

  function profileOf(definition: Definition, label: string): Profile {
    const { decks, players, ...settings } = form.settings(definition);
    return withoutUndefined({
      label,
      bots: seats(players).map((seat) => botOf(definition, seat)),
      games: games ?? undefined,
      ...settings,
      decks: decking === 'all' ? undefined : decks,
      fixed_seats: seating === 'fixed',
      rotate_decks: definition.decks.length > 1 && decking !== 'fixed',
    });
  }

  function settingsOf({ bots, games, seed, options, decks, ...profile }: Profile): ProbeSettings {
    const seated = { bots, fixedSeats: profile.fixed_seats, rotateDecks: profile.rotate_decks };
    return { ...seated, games, seed, options, decks, detail: depth === 'detail' };
  }

  function run(definition: Definition, profile: Profile): void {
    const { label } = profile;
    startStudy(tab, {
      kind: 'probe',
      definition,
      settings: settingsOf(profile),
      describe: probeDocument,
      label,
    });
    navigate(gameHref(tab.game.id, 'probe'));
    scrollTo(0, 0);
  }
</script>

<LabScreen
  {...tab}
  kind="probe"
  action="Probe"
  {intro}
  describe={probeDocument}
  settingsOf={(definition) => settingsOf(profileOf(definition, ''))}
>
  {#snippet mainFields(definition)}
    <PlayersField {form} {definition} />
    {#each seats(form.playersOf(definition)) as seat (seat)}
      <SelectField
        label="Bot {seat + 1}"
        explanation={BOT_EXPLANATIONS.get(botOf(definition, seat)) ??
          'Follows one of this game’s own priority lists.'}
        choices={botChoices(definition)}
        bind:value={() => botOf(definition, seat), (id) => (bots[seat] = id)}
      />
    {/each}
    <NumberField label="Games" min={1} placeholder={String(DEFAULT_PROBE_GAMES)} bind:value={chosen.games} />
  {/snippet}

  {#snippet fields(definition)}
    <SelectField
      label="Seats"
      explanation="Rotating gives each bot every seat equally often, which tells a better bot from a better seat. With fixed seats, Bot 1 always moves first."
      choices={SEATINGS}
      bind:value={chosen.seating}
    />
    {#if definition.decks.length > 1}
      <SelectField
        label="Decks"
        explanation="Rotating moves decks round the table, which tells a better deck from a better seat: all the game’s decks, or those chosen here."
        choices={[{ id: 'all', label: 'Rotate all decks' }, ...SEATINGS]}
        bind:value={chosen.decking}
      />
    {/if}
    <SelectField
      label="Follow"
      explanation="Following every card takes longer. The games are the same."
      choices={DEPTHS}
      bind:value={chosen.depth}
    />
    <PlayFields {form} {definition} />
  {/snippet}
</LabScreen>

{#if tab.compiled.definition}
  {const definition = $derived(tab.compiled.definition)}
  <div>
    <Profiles
      session={tab.session}
      current={(label) => profileOf(definition, label)}
      onrun={(profile) => run(definition, profile)}
      busy={runOf(tab.game.id, 'probe')?.running ?? false}
    />
  </div>
{/if}

<style>
  div {
    margin-top: var(--space-4);
  }
</style>
