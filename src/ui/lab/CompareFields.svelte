<script lang="ts">
  import type { Definition } from '../../game/definition';
  import { studyBotChoices, TRAINED_EXPLANATION } from './bot-choices';
  import { LADDER, type CompareForm } from './compare-form.svelte';
  import NumberField from './NumberField.svelte';
  import { type PlayForm } from './play-form.svelte';
  import PlayersField from './PlayersField.svelte';
  import PlayFields from './PlayFields.svelte';
  import SelectField from './SelectField.svelte';

  interface Props {
    compare: CompareForm;
    form: PlayForm;
    definition: Definition;
    /** The run brings its own bots. */
    withoutBots?: boolean;
    usualSeed?: string;
  }

  let { compare, form, definition, withoutBots, usualSeed }: Props = $props();

  const players = $derived(compare.playersOf(definition));
  const bot = $derived(compare.botOf(definition));
  const ladder = $derived(compare.hasLadder(definition) ? [{ id: LADDER, label: 'The whole ladder' }] : []);
</script>

{#if !withoutBots}
  <PlayersField form={compare} {definition} />
  <SelectField
    label="Bots"
    explanation="{TRAINED_EXPLANATION} The whole ladder plays Random, Baseline and Strong as Verify does, and measures skill and tension too."
    choices={[...ladder, ...studyBotChoices(definition)]}
    bind:value={() => bot, (id) => (compare.bot = id)}
  />
  {#if bot !== LADDER && players > 1}
    <SelectField
      label={definition.players.sides === 'cooperative' ? 'With' : 'Against'}
      choices={[{ id: '', label: 'The same bot' }, ...studyBotChoices(definition)]}
      bind:value={() => compare.rivalOf(definition), (id) => (compare.rival = id)}
    />
  {/if}
{/if}
<NumberField
  label="Games"
  explanation="For each matchup, under each version."
  min={1}
  placeholder="Automatic"
  bind:value={compare.games}
/>
<PlayFields {form} {definition} {players} {usualSeed} />
