<!-- Ticks the numbers that Balance may change, and sets their ranges. -->
<script lang="ts">
  import type { NumberField } from '../../game/changes/numbers';
  import { plural } from '../../lab/figures';
  import { rangeOf, USUAL_REACH, type BalanceForm } from './balance-form';

  interface Props {
    form: BalanceForm;
    numbers: NumberField[];
    /** How many of them are cards' costs, and whether those may all change. */
    costs: number;
    allCosts: boolean;
  }

  let { form = $bindable(), numbers, costs, allCosts }: Props = $props();

  const MOST_LISTED = 60;
  const ENDS = [
    ['min', 'from'],
    ['max', 'to'],
  ] as const;

  let search = $state('');

  const titleOf = ({ group, label }: NumberField): string => [group, label].filter(Boolean).join(' › ');
  const ticked = $derived(numbers.filter(({ path }) => path in form.ticked));
  const found = $derived.by(() => {
    const words = search.toLowerCase().split(/\s+/);
    return numbers.filter((field) => words.every((word) => titleOf(field).toLowerCase().includes(word)));
  });

  function tick(path: string, isTicked: boolean): void {
    const others = Object.entries(form.ticked).filter(([other]) => other !== path);
    form.ticked = Object.fromEntries(isTicked ? [...others, [path, {}]] : others);
  }
</script>

{#snippet box(field: NumberField)}
  <label class="inline breakable">
    <input type="checkbox" bind:checked={() => field.path in form.ticked, (on) => tick(field.path, on)} />
    <span><bdi>{titleOf(field)}</bdi> <span class="muted now">now {field.value}</span></span>
  </label>
{/snippet}

{#if costs > 0}
  <div class="row">
    <label class="inline breakable">
      <input type="checkbox" bind:checked={() => allCosts, (on) => (form.allCosts = on)} />
      All {plural(costs, 'cost')}, by up to
    </label>
    <input
      type="number"
      min={1}
      aria-label="The most that a cost may change"
      placeholder={String(USUAL_REACH)}
      disabled={!allCosts}
      bind:value={form.reach}
    />
  </div>
{/if}

{#each ticked as field (field.path)}
  <div class="row range spread" role="group" aria-label={titleOf(field)}>
    {@render box(field)}
    <div class="row">
      {#each ENDS as [end, word] (end)}
        <label class="muted inline breakable">
          {word}
          <input
            type="number"
            step="any"
            placeholder={String(rangeOf(field)[end])}
            bind:value={
              () => form.ticked[field.path]?.[end] ?? null, (value) => (form.ticked[field.path][end] = value)
            }
          />
        </label>
      {/each}
    </div>
  </div>
{/each}

<details open={costs === 0}>
  <summary class="muted text-sm">Choose numbers one by one</summary>
  <div class="stack">
    <input
      type="search"
      aria-label="Find a number"
      placeholder="Find a card, a tracker or a rule"
      bind:value={search}
      onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
    />
    <ul class="stack plain-list gap-1" aria-label="The game’s numbers">
      {#each found.slice(0, MOST_LISTED) as field (field.path)}<li>{@render box(field)}</li>{/each}
      {#if found.length > MOST_LISTED}
        <li class="muted">Search to see the other {plural(found.length - MOST_LISTED, 'number')}.</li>
      {:else if found.length === 0}
        <li class="muted">No number matches.</li>
      {/if}
    </ul>
  </div>
</details>

<style>
  [type='checkbox'] {
    flex: none;
  }

  [type='number'] {
    width: 4.5rem;
  }

  .range > label {
    flex: 1 1 12rem;
  }

  .now {
    white-space: nowrap;
  }

  details > .stack {
    gap: var(--space-2);
    margin-top: var(--space-2);
  }

  ul {
    max-height: 14rem;
    padding: var(--space-1);
    overflow-y: auto;
    font-size: var(--text-sm);
  }
</style>
