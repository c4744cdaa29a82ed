<script lang="ts">
  import type { Snippet } from 'svelte';
  import Popover from './Popover.svelte';

  let { explanation, children }: { explanation?: string; children: Snippet } = $props();
</script>

{#if explanation}
  <Popover openOnHover>
    {#snippet trigger(props)}<button {...props} type="button">{@render children()}</button>{/snippet}
    <p role="note">{explanation}</p>
  </Popover>
{:else}{@render children()}{/if}

<style>
  button {
    padding: 0;
    border: 0;
    background: none;
    text-align: inherit;
    text-decoration: underline dotted var(--muted);
    text-underline-offset: 0.25em;
    cursor: help;
  }
</style>
