<!-- The inside of a select: its choices, each under its group if it has one. -->
<script lang="ts">
  let { choices }: { choices: readonly { value: unknown; label: string; group?: string }[] } = $props();
</script>

{#snippet options(group?: string)}
  {#each choices.filter((choice) => choice.group === group) as { value, label }, index (index)}
    <option {value}>{label}</option>
  {/each}
{/snippet}

{#each new Set(choices.map(({ group }) => group)) as group (group)}
  {#if group}<optgroup label={group}>{@render options(group)}</optgroup>{:else}{@render options()}{/if}
{/each}
