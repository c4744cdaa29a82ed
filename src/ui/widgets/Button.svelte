<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLAttributes, HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLElement>, Pick<HTMLButtonAttributes, 'type' | 'disabled'> {
    variant?: 'primary' | 'default' | 'quiet';
    /** Makes it a link. */
    href?: string;
    /** With an icon alone, give an `aria-label`. */
    icon?: LucideIcon;
    small?: boolean;
  }

  let { variant = 'default', href, icon: Icon, small, type = 'button', children, ...rest }: Props = $props();

  const classes = $derived(['button', variant, { small, square: !children }, rest.class]);
</script>

{#snippet content()}
  {#if Icon}<Icon size={small ? 14 : 16} aria-hidden="true" />{/if}
  {@render children?.()}
{/snippet}

{#if href}
  <a {...rest} {href} class={classes}>{@render content()}</a>
{:else}
  <button {...rest} {type} class={classes}>{@render content()}</button>
{/if}

<style>
  .button {
    --height: var(--control);
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    height: var(--height);
    padding: 0 var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    font-weight: 500;
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;
    transition: background 0.1s;
  }

  .small {
    --height: calc(var(--control) - 0.375rem);
    padding: 0 var(--space-2);
    font-size: var(--text-sm);
  }

  .square {
    width: var(--height);
    padding: 0;
  }

  .quiet {
    border-color: transparent;
    background: none;
  }

  .button:hover:not(:disabled) {
    background: var(--sunken);
  }

  .primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }

  .primary:hover:not(:disabled) {
    background: color-mix(in srgb, var(--accent) 85%, var(--text));
  }

  .button:disabled {
    opacity: 0.5;
    cursor: not-allowed;
  }
</style>
