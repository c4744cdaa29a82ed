<script lang="ts">
  import type { ListItem } from '../../lab/document/document';
  import { fieldHref } from '../studio/links';
  import Button from '../widgets/Button.svelte';
  import Badge from './Badge.svelte';

  const FIRST_ITEMS = 12;

  let { label, items, gameId }: { label: string; items: ListItem[]; gameId: string } = $props();

  let showsAll = $state(false);
</script>

<ul class="stack gap-1" aria-label={label}>
  {#each items.slice(0, showsAll ? undefined : FIRST_ITEMS) as { text, tag, badge, path }, index (index)}
    <li>
      {text}
      {#if tag}<span class="chip">{tag}</span>{/if}
      {#if badge}<Badge {...badge} />{/if}
      {#if path}<a class="text-xs" href={fieldHref(gameId, path)} aria-label="Open: {text}">Open</a>{/if}
    </li>
  {/each}
</ul>
{#if !showsAll && items.length > FIRST_ITEMS}
  <div><Button small onclick={() => (showsAll = true)}>Show all {items.length}</Button></div>
{/if}

<style>
  ul {
    margin: 0;
    padding-inline-start: 1.1em;
    overflow-wrap: anywhere;
  }
</style>
