<!-- The line under the table: what is going on or being asked, and buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    help?: string;
    tone?: 'asking' | 'ready' | 'waiting';
    /** Beside the words. */
    aside?: Snippet;
    children?: Snippet;
  }

  let { title, help, tone = 'waiting', aside, children }: Props = $props();
</script>

<section class={tone} aria-label="Prompt">
  <div class="words" role="status">
    <strong>{title}</strong>
    {#if help}<span class="muted truncated text-xs" title={help}>{help}</span>{/if}
  </div>
  {@render aside?.()}
  <div class="row">{@render children?.()}</div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-4);
    min-height: 3.25rem;
    padding: var(--space-1) var(--space-4);
    box-shadow: inset 4px 0 0 var(--edge, transparent);
  }

  .ready {
    --edge: var(--good);
  }

  .asking {
    --edge: var(--accent);
    background: var(--accent-soft);
  }

  .words {
    display: grid;
    flex: 1 1 15rem;
    min-width: 0;
    line-height: 1.3;
  }

  strong {
    font-size: 0.9375rem;
    font-weight: 600;
  }

  .row {
    justify-content: end;
    min-width: 0;
    margin-inline-start: auto;
  }

  .row > :global(.button.button) {
    max-width: 100%;
    height: auto;
    min-height: var(--control);
    white-space: normal;
  }

  .row :global(.button.unavailable) {
    border-style: dashed;
    background: none;
    color: var(--muted);
    font-weight: 400;
    cursor: help;
  }

  .row :global(.hinted) {
    outline: 3px dashed var(--accent);
    outline-offset: 2px;
  }

  @media (width < 64rem) {
    section {
      column-gap: var(--space-2);
      padding: var(--space-2) var(--space-3);
    }

    .words {
      flex-basis: auto;
    }

    .row {
      gap: var(--space-1);
      font-size: var(--text-sm);
    }

    span {
      white-space: normal;
    }
  }
</style>
