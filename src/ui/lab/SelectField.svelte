<script lang="ts" generics="Id extends string | number">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    explanation?: string;
    choices: { id: Id; label: string }[];
    value: Id;
  }

  let { label, explanation, choices, value = $bindable() }: Props = $props();
</script>

<Field {label} {explanation}>
  {#snippet children(labelled)}
    <select {...labelled} bind:value>
      {#each choices as choice (choice.id)}<option value={choice.id}>{choice.label}</option>{/each}
    </select>
  {/snippet}
</Field>
