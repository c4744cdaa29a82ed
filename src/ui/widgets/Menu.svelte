<script lang="ts" module>
  import type { LucideIcon } from '@lucide/svelte';

  export interface MenuItem {
    label: string;
    icon?: LucideIcon;
    danger?: boolean;
    /** Makes it one of several alternatives. */
    checked?: boolean;
    onSelect: () => void;
  }
</script>

<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import Button from './Button.svelte';

  interface Props {
    /** Names the button, which shows only its icon. */
    label: string;
    icon?: LucideIcon;
    items: MenuItem[];
  }

  let { label, icon = Ellipsis, items }: Props = $props();
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger>
    {#snippet child({ props })}
      <Button {...props} variant="quiet" {icon} aria-label={label} title={label} />
    {/snippet}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="floating"
      align="end"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
    >
      <div class="items">
        {#each items as item (item.label)}
          <DropdownMenu.Item onSelect={item.onSelect}>
            {#snippet child({ props })}
              <div
                {...props}
                {...item.checked === undefined ? {} : { role: 'menuitemradio', 'aria-checked': item.checked }}
                class={['item inline', { error: item.danger }]}
              >
                {#if item.icon}<item.icon size={16} aria-hidden="true" />{/if}
                <span>{item.label}</span>
                {#if item.checked}<Check size={14} aria-hidden="true" />{/if}
              </div>
            {/snippet}
          </DropdownMenu.Item>
        {/each}
      </div>
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  .items {
    min-width: 11rem;
    padding: var(--space-1);
  }

  .item {
    min-height: var(--control);
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    outline: none;
    cursor: pointer;
  }

  .item[data-highlighted] {
    background: var(--sunken);
  }

  span {
    flex: 1;
  }
</style>
