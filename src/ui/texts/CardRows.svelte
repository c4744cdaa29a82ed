<script lang="ts" generics="Row extends { id: string; label: string }">
  import type { Snippet } from 'svelte';
  import Button from '../widgets/Button.svelte';

  /** Cards in three columns: the name, and two that `row` fills. */
  interface Props {
    rows: readonly Row[];
    hrefOf: (card: string) => string;
    row: Snippet<[Row]>;
  }

  const PAGE = 20;

  let { rows, hrefOf, row }: Props = $props();

  let shown = $state(PAGE);
</script>

<ul class="plain-list">
  {#each rows.slice(0, shown) as card (card.id)}
    <li>
      <a href={hrefOf(card.id)}><bdi>{card.label}</bdi></a>
      {@render row(card)}
    </li>
  {/each}
</ul>
{#if rows.length > shown}
  <div><Button small onclick={() => (shown += 5 * PAGE)}>Show more of the {rows.length}</Button></div>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(6rem, 1fr) 3fr 3fr;
    gap: var(--space-1) var(--space-4);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  li > :global(bdi) {
    white-space: pre-line;
  }

  @media (width < 44rem) {
    li {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
