<script lang="ts">
  import type { Snippet } from 'svelte';
  import Term from '../widgets/Term.svelte';

  interface Props {
    label: string;
    explanation?: string;
    /** Spreads its argument on the control. */
    children: Snippet<[{ 'aria-labelledby': string }]>;
  }

  let { label, explanation, children }: Props = $props();

  const id = $props.id();
</script>

<div class="stack gap-1">
  <span class="caption" {id}>
    <Term {explanation}>{label}</Term>
  </span>
  {@render children({ 'aria-labelledby': id })}
</div>

<style>
  div {
    max-width: 100%;
  }

  div :global(input[type='number']) {
    width: 8rem;
  }
</style>
