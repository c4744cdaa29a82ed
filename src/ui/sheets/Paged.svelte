<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import Button from '../widgets/Button.svelte';

  const PAGE = 12;

  let { items, item }: { items: readonly Item[]; item: Snippet<[Item]> } = $props();

  let shown = $state(PAGE);
</script>

<ul class="plain-list">
  {#each items.slice(0, shown) as each, index (index)}<li>{@render item(each)}</li>{/each}
</ul>
{#if items.length > shown}
  <div>
    <Button small onclick={() => (shown += 8 * PAGE)}>Show more ({items.length - shown} left)</Button>
  </div>
{/if}

<style>
  li {
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }

  li:last-child {
    padding-bottom: 0;
  }
</style>
