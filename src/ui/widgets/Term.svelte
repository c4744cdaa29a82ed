<script lang="ts">
  import type { Snippet } from 'svelte';
  import Popover from './Popover.svelte';

  let { explanation, children }: { explanation?: string; children: Snippet } = $props();
</script>

{#if explanation}
  <Popover openOnHover>
    {#snippet trigger(props)}<button class="plain-button" {...props} type="button">
        {@render children()}
      </button>{/snippet}
    <p role="note">{explanation}</p>
  </Popover>
{:else}{@render children()}{/if}

<style>
  button {
    text-align: inherit;
    text-decoration: underline dotted var(--muted);
    text-underline-offset: 0.25em;
    cursor: help;
  }
</style>
