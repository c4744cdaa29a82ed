<script lang="ts" generics="Row extends { id: string; label: string }">
  import type { Snippet } from 'svelte';
  import Paged from '../widgets/Paged.svelte';

  /** Cards in three columns: the name, and two that `row` fills. */
  interface Props {
    rows: readonly Row[];
    hrefOf: (card: string) => string;
    row: Snippet<[Row]>;
  }

  let { rows, hrefOf, row }: Props = $props();
</script>

<Paged class="ruled-list" items={rows} keyOf={({ id }) => id}>
  {#snippet item(card)}
    <li>
      <a href={hrefOf(card.id)}><bdi>{card.label}</bdi></a>
      {@render row(card)}
    </li>
  {/snippet}
</Paged>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(6rem, 1fr) 3fr 3fr;
    gap: var(--space-1) var(--space-4);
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
