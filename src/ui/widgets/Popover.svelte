<script lang="ts">
  import { Popover } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    /** Spreads its argument on a button. */
    trigger: Snippet<[Record<string, unknown>]>;
    children: Snippet;
    openOnHover?: boolean;
  }

  let { trigger, children, openOnHover = false }: Props = $props();
</script>

<!-- A space after the trigger would show before any punctuation that follows it. -->
<Popover.Root>
  <Popover.Trigger {openOnHover} openDelay={300}>
    {#snippet child({ props })}{@render trigger(props)}{/snippet}
  </Popover.Trigger><Popover.Portal>
    <Popover.Content class="floating" sideOffset={6} collisionPadding={8} trapFocus={false}>
      <div>{@render children()}</div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  div {
    max-width: min(22rem, 100vw - var(--space-5));
    padding: var(--space-3) var(--space-4);
    font-size: var(--text-sm);
  }
</style>
