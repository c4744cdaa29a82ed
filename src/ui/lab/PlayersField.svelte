<!-- Shows nothing for a game with a fixed number of players. -->
<script lang="ts">
  import type { Definition } from '../../game/definition';
  import { playerChoices, type PlayForm } from './play-form.svelte';
  import SelectField from './SelectField.svelte';

  let { form, definition }: { form: Pick<PlayForm, 'players' | 'playersOf'>; definition: Definition } =
    $props();
</script>

{#if definition.players.max > definition.players.min}
  <SelectField
    label="Players"
    choices={playerChoices(definition)}
    bind:value={() => form.playersOf(definition), (players) => (form.players = players)}
  />
{/if}
