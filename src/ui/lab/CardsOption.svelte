<script lang="ts">
  interface Props {
    label: string;
    count: number;
    cards: { id: string; label: string }[];
    value: string[] | 'random';
  }

  let { label, count, cards, value = $bindable() }: Props = $props();

  /** Kept while the choice is random, to come back to. */
  let lastChosen: string[] = [];

  const chosen = $derived(value === 'random' ? null : value);
  const problem = $derived(chosen && chosen.length !== count ? `Choose exactly ${count} cards.` : '');

  function setRandom(random: boolean): void {
    lastChosen = chosen ?? lastChosen;
    value = random ? 'random' : lastChosen;
  }
</script>

<fieldset>
  <legend class="caption">{label}{chosen ? `: ${chosen.length} of ${count} chosen` : ''}</legend>
  <label class="random">
    <input
      type="checkbox"
      bind:checked={() => !chosen, setRandom}
      {@attach (input) => input.setCustomValidity(problem)}
    />
    {count} at random
  </label>
  {#if chosen}
    {#each cards as { id, label } (id)}
      <label>
        <input
          type="checkbox"
          bind:checked={
            () => chosen.includes(id),
            (on) => (value = on ? [...chosen, id] : chosen.filter((other) => other !== id))
          }
        />
        {label}
      </label>
    {/each}
  {/if}
</fieldset>

<style>
  fieldset {
    display: grid;
    flex: 1 1 100%;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: var(--space-1) var(--space-2);
  }

  .random {
    grid-column: 1 / -1;
  }
</style>
