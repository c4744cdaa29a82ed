<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Table from '@lucide/svelte/icons/table';
  import type { Snippet } from 'svelte';
  import Button from '../widgets/Button.svelte';
  import Term from '../widgets/Term.svelte';

  interface Props {
    title: string;
    explanation?: string;
    caption?: string;
    children: Snippet;
    /** The same figures as text. Built only when asked for. */
    table: Snippet;
  }

  let { title, explanation, caption, children, table }: Props = $props();

  let asTable = $state(false);

  const other = $derived(asTable ? 'Chart' : 'Table');
</script>

<figure aria-label={title}>
  <figcaption>
    <div>
      <h3>
        {#if explanation}<Term {explanation}>{title}</Term>{:else}{title}{/if}
      </h3>
      {#if caption}<p class="muted">{caption}</p>{/if}
    </div>
    <Button
      small
      variant="quiet"
      icon={asTable ? ChartColumn : Table}
      aria-label="{other}: {title}"
      onclick={() => (asTable = !asTable)}
    >
      {other}
    </Button>
  </figcaption>
  {@render (asTable ? table : children)()}
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-2);
  }

  figcaption {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
  }

  p {
    font-size: var(--text-sm);
  }
</style>
