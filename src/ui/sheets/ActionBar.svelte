<script lang="ts">
  import type { Snippet } from 'svelte';

  /** What to do next, kept in view at the foot of a long page. */
  let { text, children }: { text: string; children: Snippet } = $props();
</script>

<div class="floating row spread bar">
  <p aria-live="polite">{text}</p>
  <div class="row">{@render children()}</div>
</div>

<style>
  .bar {
    position: sticky;
    z-index: 5;
    bottom: var(--space-3);
    padding: var(--space-3) var(--space-4);
  }
</style>
