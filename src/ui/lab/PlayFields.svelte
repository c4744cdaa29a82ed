<script lang="ts">
  import type { Definition } from '../../game/definition';
  import { DEFAULT_SEED } from '../../lab/settings';
  import { GLOSSARY, seatLabel } from '../../lab/terms';
  import { defaultWorkers } from '../../workers/browser-thread';
  import { MAX_WORKERS } from '../../workers/protocol';
  import CardsOption from './CardsOption.svelte';
  import NumberField from './NumberField.svelte';
  import { seats, type PlayForm } from './play-form.svelte';
  import SelectField from './SelectField.svelte';

  let { form, definition, players }: { form: PlayForm; definition: Definition; players: number } = $props();
</script>

<NumberField
  label="Seed"
  explanation={GLOSSARY.seed}
  placeholder={String(DEFAULT_SEED)}
  bind:value={form.seed}
/>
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
{#each definition.options as option (option.id)}
  {const { id, label } = $derived(option)}
  {#if option.type === 'number'}
    <NumberField
      {label}
      min={option.min}
      max={option.max}
      placeholder={String(option.default)}
      bind:value={() => form.option(id) as number | null, (value) => form.setOption(id, value)}
    />
  {:else if option.type === 'choice'}
    <SelectField
      {label}
      choices={option.choices}
      bind:value={() => String(form.option(id) ?? option.default), (value) => form.setOption(id, value)}
    />
  {:else}
    <CardsOption
      {label}
      count={option.count}
      cards={definition.cards.filter(({ tags }) => tags.includes(option.tag))}
      bind:value={
        () => (form.option(id) ?? option.default) as string[] | 'random', (value) => form.setOption(id, value)
      }
    />
  {/if}
{/each}
