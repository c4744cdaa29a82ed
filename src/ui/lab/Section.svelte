<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Under the title: what the section answers. */
    lead?: Snippet;
    children: Snippet;
  }

  let { title, lead, children }: Props = $props();
</script>

<section class="panel" aria-label={title}>
  <header>
    <h2>{title}</h2>
    {#if lead}<p class="muted">{@render lead()}</p>{/if}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-4) clamp(var(--space-3), 3vw, var(--space-5));
  }

  p {
    margin-top: var(--space-1);
  }
</style>
