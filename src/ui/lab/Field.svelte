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

<div>
  <span {id}>
    <Term {explanation}>{label}</Term>
  </span>
  {@render children({ 'aria-labelledby': id })}
</div>

<style>
  div {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    max-width: 100%;
  }

  span {
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  div :global(input[type='number']) {
    width: 8rem;
  }
</style>
