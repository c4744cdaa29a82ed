<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    icon: LucideIcon;
    title: string;
    text: string;
    /** The ways on from here. */
    children?: Snippet;
  }

  let { icon: Icon, title, text, children }: Props = $props();
</script>

<div class="empty">
  <span class="muted"><Icon size={28} strokeWidth={1.5} aria-hidden="true" /></span>
  <h3>{title}</h3>
  <p class="muted">{text}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    padding: var(--space-6) var(--space-4);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-lg);
    text-align: center;
  }

  p {
    max-width: 30rem;
  }

  .row {
    justify-content: center;
    margin-top: var(--space-3);
  }
</style>
