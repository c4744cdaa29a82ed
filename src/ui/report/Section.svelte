<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Prose } from '../../lab/document/document';
  import ProseText from './ProseText.svelte';

  interface Props {
    title: string;
    /** For a screen reader, if not the title. */
    name?: string;
    /** Under the title: what the section answers. */
    lead?: Prose;
    children?: Snippet;
  }

  let { title, name = title, lead, children }: Props = $props();
</script>

<section class="panel stack" aria-label={name}>
  <header>
    <h2>{title}</h2>
    {#if lead}<p class="muted"><ProseText text={lead} /></p>{/if}
  </header>
  {@render children?.()}
</section>

<style>
  section {
    padding: var(--space-4) clamp(var(--space-3), 3vw, var(--space-5));
  }

  p {
    margin-top: var(--space-1);
  }
</style>
