<script lang="ts" module>
  export interface Pickable {
    label: string;
    description: string;
    example?: string;
  }
</script>

<script lang="ts" generics="Item extends Pickable">
  import Dialog from '../widgets/Dialog.svelte';

  interface Props {
    title: string;
    groups: readonly { name: string; items: readonly Item[] }[];
    /** Undefined if it was closed with nothing picked. */
    onclose: (item?: Item) => void;
  }

  let { title, groups, onclose }: Props = $props();

  let query = $state('');

  const words = $derived(query.toLowerCase().split(/\s+/));
  const has = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const found = $derived(
    groups
      .map(({ name, items }) => ({
        name,
        items: items.filter(({ label, description, example = '' }) =>
          has(`${label} ${description} ${example}`),
        ),
      }))
      .filter(({ items }) => items.length > 0),
  );

  function pickBest(event: SubmitEvent): void {
    event.preventDefault();
    const items = found.flatMap((group) => group.items);
    const best =
      items.find(({ label }) => label.toLowerCase() === query.trim().toLowerCase()) ??
      items.find(({ label }) => has(label)) ??
      items[0];
    if (best && query.trim()) onclose(best);
  }
</script>

<Dialog {onclose} {title}>
  <form onsubmit={pickBest}>
    <input class="fill" type="search" aria-label="Search" placeholder="Search" bind:value={query} />
  </form>
  <div class="picker stack">
    {#each found as { name, items } (name)}
      <section aria-label={name}>
        <h3>{name}</h3>
        <div class="tiles gap-2" style:--least="15rem">
          {#each items as item (item)}
            <button class="tile-button stack" type="button" onclick={() => onclose(item)}>
              <strong>{item.label}</strong>
              <span>{item.description}</span>
              {#if item.example}<em class="muted">{item.example}</em>{/if}
            </button>
          {/each}
        </div>
      </section>
    {:else}
      <p class="muted" role="status">Nothing matches.</p>
    {/each}
  </div>
</Dialog>

<style>
  :global(.floating.dialog):has(.picker) {
    width: min(58rem, 100vw - var(--space-5));
  }

  h3 {
    margin-bottom: var(--space-1);
    color: var(--muted);
    font-size: var(--text-xs);
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }

  button {
    gap: 2px;
    line-height: 1.35;
  }

  button:hover {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  strong {
    font-size: var(--text-md);
    font-weight: 600;
  }
</style>
