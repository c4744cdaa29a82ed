<!-- Side by side where each can have `least` of width, otherwise stacked. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { least = '24rem', children }: { least?: string; children: Snippet } = $props();
</script>

<div style:--least={least}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--least), 100%), 1fr));
    gap: var(--space-5) var(--space-6);
  }
</style>
