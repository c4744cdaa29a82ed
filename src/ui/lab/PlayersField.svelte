<!-- Shows nothing for a game with a fixed number of players. -->
<script lang="ts">
  import type { Definition } from '../../game/definition';
  import { playerChoices } from './play-form.svelte';
  import SelectField from './SelectField.svelte';

  let { definition, value = $bindable() }: { definition: Definition; value: number } = $props();
</script>

{#if definition.players.max > definition.players.min}
  <SelectField label="Players" choices={playerChoices(definition)} bind:value />
{/if}
