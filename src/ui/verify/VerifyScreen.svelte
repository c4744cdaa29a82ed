<script lang="ts">
  import type { Definition } from '../../game/definition';
  import { aside, columns, topic } from '../../lab/document/parts';
  import type { RungId } from '../../lab/report';
  import type { Question } from '../../lab/review/report';
  import { METHODS, QUESTIONS } from '../../lab/review/terms';
  import { reviewedDocument } from '../../lab/review/verify-document';
  import type { ReviewedSettings } from '../../lab/review/with-verify';
  import { remembered } from '../game/remembered.svelte';
  import type { TabProps } from '../game/tabs';
  import LabScreen from '../lab/LabScreen.svelte';
  import NumberField from '../lab/NumberField.svelte';
  import { formOf, playerChoices, playerCount } from '../lab/play-form.svelte';
  import PlayFields from '../lab/PlayFields.svelte';
  import { recordsOf } from '../lab/records';
  import SelectField from '../lab/SelectField.svelte';

  const intro = {
    title: 'Is this game fair, tense and worth playing?',
    lead: 'Verify gives quick figures within seconds. Then a bot that has learned the game reviews it, and sets it beside published games. It all runs here in your browser.',
    blocks: [
      columns(
        Object.entries(METHODS).map(([question, method]) => [
          topic(QUESTIONS[question as Question], aside(method)),
        ]),
        13,
      ),
    ],
  };

  const REVIEW_CHOICES = [
    { id: 'full', label: 'After the quick figures' },
    { id: 'none', label: 'Skip it' },
  ];

  const RUNG_CHOICES = [
    { id: 'usual', label: 'Only if needed', rungs: undefined },
    { id: 'trained', label: 'Trained', rungs: ['trained'] },
    { id: 'expert', label: 'Expert (slow)', rungs: ['expert'] },
    { id: 'both', label: 'Trained and Expert (slow)', rungs: ['trained', 'expert'] },
  ] satisfies { id: string; label: string; rungs: RungId[] | undefined }[];

  /** Stands for the usual count in the review, and for two in the quick figures. */
  const USUAL = 0;

  let tab: TabProps = $props();

  const form = $derived(formOf(tab.game.id));
  const chosen = $derived(
    remembered(tab.game.id, 'verify', {
      games: null as number | null,
      rungChoice: 'usual',
      chosenPlayers: USUAL,
      reviewChoice: 'full',
      temperature: null as number | null,
    }),
  );
  const { games, rungChoice, chosenPlayers, reviewChoice, temperature } = $derived(chosen);

  const playersOf = (definition: Definition): number => playerCount(definition, chosenPlayers || 2);

  function settingsOf(definition: Definition): ReviewedSettings {
    const { decks, ...played } = form.settings(definition, playerCount(definition, chosenPlayers));
    const goals = recordsOf(tab.game.draft, 'goals').records;
    // Unless decks were picked, the review plays them all.
    const review = { ...played, goals, decks: form.decks.length > 0 ? decks : undefined };
    return {
      ...form.settings(definition, playersOf(definition)),
      games: games ?? undefined,
      temperature: temperature ?? undefined,
      rungs: RUNG_CHOICES.find(({ id }) => id === rungChoice)?.rungs,
      review: reviewChoice === 'full' ? review : undefined,
    };
  }
</script>

<LabScreen {...tab} kind="verify" action="Verify" {intro} describe={reviewedDocument} {settingsOf}>
  {#snippet fields(definition)}
    <SelectField
      label="Review"
      explanation="The review is played by the trained bot. If the game has none that knows these rules, one is trained first, which takes about a minute."
      choices={REVIEW_CHOICES}
      bind:value={chosen.reviewChoice}
    />
    <NumberField
      label="Games per matchup"
      explanation="Of the quick figures. Left empty, each matchup gets its usual number, and more while its verdict is unclear. Under 200 games give no verdicts."
      min={1}
      placeholder="Automatic"
      bind:value={chosen.games}
    />
    {#if definition.players.max > definition.players.min}
      <SelectField
        label="Players"
        explanation="Left as usual, the review has the game’s usual number of players. The quick figures are only for two."
        choices={[{ id: USUAL, label: 'As usual' }, ...playerChoices(definition)]}
        bind:value={
          () => (playerCount(definition, chosenPlayers) === chosenPlayers ? chosenPlayers : USUAL),
          (players) => (chosen.chosenPlayers = players)
        }
      />
    {/if}
    <NumberField
      label="Temperature"
      explanation="The lead in position score that the calibrated curve reads as a 73% chance. Fix it to compare two versions on one scale."
      min={0.001}
      step="any"
      placeholder="Calibrated"
      bind:value={chosen.temperature}
    />
    <SelectField
      label="Better bots"
      explanation="Better bots play Strong, and then themselves. If the game has no up-to-date trained bot, one is trained first. Left alone, Expert is asked only when a short game seems to lack skill."
      choices={RUNG_CHOICES}
      bind:value={chosen.rungChoice}
    />
    <PlayFields {form} {definition} players={playersOf(definition)} />
  {/snippet}
</LabScreen>
