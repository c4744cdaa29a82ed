<script lang="ts">
  import { analyse } from '../../game/facts';
  import { FACT_FIELDS } from '../../game/format/settings';
  import type { TabProps } from '../game/tabs';

  import FactTable from './FactTable.svelte';

  let { compiled, session }: TabProps = $props();

  /** More cards than this at one price are counted and not named. */
  const MOST_NAMED = 30;

  const game = $derived(compiled.definition);
  const facts = $derived(game && analyse(game));
  const trackerLabel = (id: string): string =>
    game?.trackers.find((tracker) => tracker.id === id)?.label ?? id;

  /** The cards' labels by their price in words, cheapest first. */
  const prices = $derived.by(() => {
    const priced = (facts?.cards ?? [])
      .map(({ price }, design) => ({ price: price.filter(({ verb }) => verb === price[0].verb), design }))
      .filter(({ price }) => price.length > 0)
      .sort((a, b) => a.price[0].amount - b.price[0].amount);
    const groups: Record<string, string[]> = {};
    for (const { price, design } of priced) {
      const words = price.map(({ amount, tracker }) => `${amount} ${trackerLabel(tracker)}`).join(' and ');
      (groups[words] ??= []).push(game?.cards[design].label ?? '');
    }
    return Object.entries(groups);
  });
</script>

{#if game && facts}
  <p class="muted">
    The bots and the audit work these facts out from your rules. If one is wrong, change it here. That changes
    how the bots play, and never the rules.
  </p>
  <FactTable {session} section="verbs" field={FACT_FIELDS.verbs} entries={game.verbs} facts={facts.verbs} />
  <FactTable {session} section="zones" field={FACT_FIELDS.zones} entries={game.zones} facts={facts.zones} />
  <section class="stack" aria-label="Prices">
    <h2>Prices</h2>
    {#each prices as [price, labels] (price)}
      <p>
        <strong>{price}:</strong>
        {labels.slice(0, MOST_NAMED).join(', ')}
        {#if labels.length > MOST_NAMED}and {labels.length - MOST_NAMED} more{/if}
      </p>
    {:else}
      <p class="muted">No verb charges a price that is printed on the cards.</p>
    {/each}
  </section>
{:else}
  <p class="muted">The game has errors. Mend them in Design to see what the bots make of it.</p>
{/if}
