<script lang="ts" generics="Id extends string | number">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    explanation?: string;
    choices: { id: Id; label: string; group?: string }[];
    value: Id;
  }

  let { label, explanation, choices, value = $bindable() }: Props = $props();

  const groups = $derived([...new Set(choices.map(({ group }) => group))]);
</script>

{#snippet options(group?: string)}
  {#each choices.filter((choice) => choice.group === group) as { id, label } (id)}<option value={id}>
      {label}
    </option>{/each}
{/snippet}

<Field {label} {explanation}>
  {#snippet children(labelled)}
    <select {...labelled} bind:value>
      {#each groups as group (group)}
        {#if group}<optgroup label={group}>{@render options(group)}</optgroup>{:else}{@render options()}{/if}
      {/each}
    </select>
  {/snippet}
</Field>
