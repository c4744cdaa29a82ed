<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  interface Props extends Pick<HTMLInputAttributes, 'min' | 'max' | 'step' | 'placeholder'> {
    label: string;
    explanation?: string;
    /** Null while the field is empty. */
    value: number | null;
  }

  let { label, explanation, value = $bindable(), ...limits }: Props = $props();
</script>

<Field {label} {explanation}>
  {#snippet children(labelled)}<input type="number" {...labelled} {...limits} bind:value />{/snippet}
</Field>
