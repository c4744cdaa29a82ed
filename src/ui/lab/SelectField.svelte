<script lang="ts" generics="Id extends string | number">
  import Options from '../widgets/Options.svelte';
  import Field from './Field.svelte';

  interface Props {
    label: string;
    explanation?: string;
    choices: { id: Id; label: string; group?: string }[];
    value: Id;
  }

  let { label, explanation, choices, value = $bindable() }: Props = $props();
</script>

<Field {label} {explanation}>
  {#snippet children(labelled)}
    <select {...labelled} bind:value>
      <Options choices={choices.map((choice) => ({ ...choice, value: choice.id }))} />
    </select>
  {/snippet}
</Field>
