<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

  interface Props {
    tone?: keyof typeof ICONS;
    title?: string;
    children?: Snippet;
    actions?: Snippet;
  }

  let { tone = 'info', title, children, actions }: Props = $props();

  const Icon = $derived(ICONS[tone]);
</script>

<div class={['notice', tone]} role={tone === 'bad' ? 'alert' : undefined}>
  <span class="icon"><Icon size={18} aria-hidden="true" /></span>
  <div class="grow">
    {#if title}<strong>{title}</strong>{/if}
    {@render children?.()}
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </div>
</div>

<style>
  .notice {
    --tone: var(--muted);
    display: flex;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    border: 1px solid color-mix(in srgb, var(--tone) 25%, transparent);
    border-radius: var(--radius-lg);
    background: var(--sunken);
  }

  .good {
    --tone: var(--good);
    background: var(--good-soft);
  }

  .warn {
    --tone: var(--warn);
    background: var(--warn-soft);
  }

  .bad {
    --tone: var(--bad);
    background: var(--bad-soft);
  }

  .icon {
    display: flex;
    padding-top: 2px;
    color: var(--tone);
  }

  strong {
    display: block;
    font-weight: 600;
  }

  .row {
    margin-top: var(--space-2);
  }
</style>
