<!-- A list that may be too long to draw at once. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import Button from './Button.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    items: readonly Item[];
    /** How many show at first. */
    first?: number;
    /** For rows that have a state of their own. */
    keyOf?: (item: Item) => unknown;
    /** Draws the `li`. */
    item: Snippet<[Item]>;
  }

  const MORE = 100;

  let { items, first = 20, keyOf, item, ...list }: Props = $props();

  let shown = $derived(first);
</script>

<ul {...list} class={['plain-list', list.class]}>
  {#each items.slice(0, shown) as each, index (keyOf?.(each) ?? index)}{@render item(each)}{/each}
</ul>
{#if items.length > shown}
  <div><Button small onclick={() => (shown += MORE)}>Show more ({items.length - shown} left)</Button></div>
{/if}
