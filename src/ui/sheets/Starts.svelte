<script lang="ts">
  import { labelOf } from '../../files/sheets/ids';
  import type { Plan } from '../../files/sheets/plan';
  import { totalCopies, type SheetCard } from '../../files/sheets/reading';
  import { entriesOf, isObject } from '../../fx/json';
  import { counted } from '../widgets/words';
  import type { SheetImport } from './sheet-import.svelte';

  /** Where an import's new cards start. */
  let { sheet, plan }: { sheet: SheetImport; plan: Plan } = $props();

  let isChoosing = $state(false);

  const added = $derived(new Set(plan.added.map(({ id }) => id)));
  const rows = $derived(sheet.reading!.cards.filter(({ place }) => added.has(plan.ids.get(place) ?? '')));
  const starting = $derived(rows.filter((row) => sheet.startingCards.includes(row)));
  const isAsFound = $derived(sheet.deckTicks.size === 0 && sheet.foundDeck !== undefined);
  const listed = ({ label, copies }: SheetCard): string => `${copies} × ${label}`;
</script>

{#if sheet.deckZone}
  <div class="stack" role="group" aria-label="Starting deck">
    <p>
      {#if starting.length > 0}
        <b>Each player starts with {counted(totalCopies(starting), 'card')}:</b>
        <bdi>{starting.map(listed).join(', ')}</bdi>{isAsFound
          ? `, because ${sheet.foundDeck?.evidence}`
          : ''}.
      {:else}
        None of these cards is in a player’s starting deck.
      {/if}
    </p>
    <details bind:open={isChoosing}>
      <summary>Choose the starting deck</summary>
      <div class="row rows">
        {#each isChoosing ? rows : [] as row (row.place)}
          <label>
            <input
              type="checkbox"
              bind:checked={() => starting.includes(row), (on) => sheet.deckTicks.set(row.place, on)}
            />
            <bdi>{listed(row)}</bdi>
          </label>
        {/each}
      </div>
    </details>
  </div>
{/if}
<label class="row">
  <b>{starting.length > 0 ? 'The others start in' : 'They start in'}</b>
  <select bind:value={() => sheet.zone, (zone) => (sheet.chosenZone = zone)}>
    {#each entriesOf(sheet.game.zones) as [id, zone] (id)}<option value={id}>
        {labelOf(id, zone)}{isObject(zone) && zone.scope === 'shared' ? '' : ' (a set for each player)'}
      </option>{/each}
    <option value="">No zone: only in decks</option>
  </select>
</label>

<style>
  .rows {
    column-gap: var(--space-4);
    padding-top: var(--space-2);
  }
</style>
