<script lang="ts">
  import type { Definition } from '../../game/definition';
  import { DEFAULT_SEED } from '../../lab/settings';
  import { GLOSSARY, seatLabel } from '../../lab/terms';
  import { defaultWorkers } from '../../workers/browser-thread';
  import { MAX_WORKERS } from '../../workers/protocol';
  import NumberField from './NumberField.svelte';
  import OptionFields from './OptionFields.svelte';
  import { seats, type PlayForm } from './play-form.svelte';
  import SelectField from './SelectField.svelte';

  interface Props {
    form: PlayForm;
    definition: Definition;
    /** How many seats pick a deck. */
    players?: number;
    /** What an empty seed means. */
    usualSeed?: string;
  }

  let {
    form,
    definition,
    players = form.playersOf(definition),
    usualSeed = String(DEFAULT_SEED),
  }: Props = $props();
</script>

<NumberField label="Seed" explanation={GLOSSARY.seed} placeholder={usualSeed} bind:value={form.seed} />
<NumberField
  label="Workers"
  explanation="How many games are played at once. It changes the speed, never the results."
  min={1}
  max={MAX_WORKERS}
  placeholder={String(defaultWorkers())}
  bind:value={form.workers}
/>
{#each definition.decks.length > 1 ? seats(players) : [] as seat (seat)}
  <SelectField
    label="{seatLabel(seat)}’s deck"
    choices={definition.decks}
    bind:value={() => form.deckOf(definition, seat), (id) => form.setDeck(seat, id)}
  />
{/each}
<OptionFields {form} {definition} />
