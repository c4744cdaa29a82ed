<script lang="ts">
  import type { Definition } from '../../game/definition';
  import CardsOption from './CardsOption.svelte';
  import NumberField from './NumberField.svelte';
  import type { PlayForm } from './play-form.svelte';
  import SelectField from './SelectField.svelte';

  let { form, definition }: { form: PlayForm; definition: Definition } = $props();
</script>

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
