<script lang="ts">
  import type { Definition } from '../../game/definition';
  import { aside, columns, topic } from '../../lab/document/parts';
  import type { RungId } from '../../lab/report';
  import { verifyDocument } from '../../lab/verify/document';
  import { QUESTIONS } from '../../lab/verify/questions';
  import { remembered } from '../game/remembered.svelte';
  import type { TabProps } from '../game/tabs';
  import LabScreen from '../lab/LabScreen.svelte';
  import NumberField from '../lab/NumberField.svelte';
  import { formOf, playerCount } from '../lab/play-form.svelte';
  import PlayersField from '../lab/PlayersField.svelte';
  import PlayFields from '../lab/PlayFields.svelte';
  import SelectField from '../lab/SelectField.svelte';

  const intro = {
    title: 'Is this game fair, tense and worth playing?',
    lead: 'Verify has bots play thousands of two-player games, here in your browser, and answers four questions.',
    blocks: [
      columns(
        QUESTIONS.map(({ text, method }) => [topic(text, aside(method))]),
        13,
      ),
    ],
  };

  const RUNG_CHOICES = [
    { id: 'usual', label: 'Only if needed', rungs: undefined },
    { id: 'trained', label: 'Trained', rungs: ['trained'] },
    { id: 'expert', label: 'Expert (slow)', rungs: ['expert'] },
    { id: 'both', label: 'Trained and Expert (slow)', rungs: ['trained', 'expert'] },
  ] satisfies { id: string; label: string; rungs: RungId[] | undefined }[];

  let tab: TabProps = $props();

  const form = $derived(formOf(tab.game.id));
  const chosen = $derived(
    remembered(tab.game.id, 'verify', {
      games: null as number | null,
      rungChoice: 'usual',
      chosenPlayers: 2,
      temperature: null as number | null,
    }),
  );
  const { games, rungChoice, chosenPlayers, temperature } = $derived(chosen);

  const playersOf = (definition: Definition): number => playerCount(definition, chosenPlayers);
</script>

<LabScreen
  {...tab}
  kind="verify"
  action="Verify"
  {intro}
  describe={verifyDocument}
  settingsOf={(definition) => ({
    ...form.settings(definition, playersOf(definition)),
    games: games ?? undefined,
    players: playersOf(definition),
    temperature: temperature ?? undefined,
    rungs: RUNG_CHOICES.find(({ id }) => id === rungChoice)?.rungs,
  })}
>
  {#snippet fields(definition)}
    <NumberField
      label="Games per matchup"
      explanation="Left empty, each matchup gets its usual number, and more while its verdict is unclear. Under 200 games give no verdicts."
      min={1}
      placeholder="Automatic"
      bind:value={chosen.games}
    />
    <PlayersField
      {definition}
      bind:value={() => playersOf(definition), (players) => (chosen.chosenPlayers = players)}
    />
    <NumberField
      label="Temperature"
      explanation="The lead in position score that the calibrated curve reads as a 73% chance. Fix it to compare two versions on one scale."
      min={0.001}
      step="any"
      placeholder="Calibrated"
      bind:value={chosen.temperature}
    />
    <SelectField
      label="Further rungs"
      explanation="Better bots play Strong, and then themselves. If the game has no up-to-date trained bot, one is trained first. Left alone, Expert is asked only when a short game seems to lack skill."
      choices={RUNG_CHOICES}
      bind:value={chosen.rungChoice}
    />
    <PlayFields {form} {definition} players={playersOf(definition)} />
  {/snippet}
</LabScreen>
