<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { getAt } from '../../../game/edits/keys';
  import {
    USUAL_DECKS,
    addStandardDeck,
    deckMistake,
    readRanks,
    sizeOf,
    suitsFor,
    type DeckPlan,
  } from '../../../game/edits/standard-deck';
  import { getEditor } from '../../forms/editor.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import RemoveButton from '../../widgets/RemoveButton.svelte';
  import { counted } from '../../widgets/words';

  const FURTHER_COLOURS = suitsFor(8)
    .slice(4)
    .map(({ color }) => color);

  let { onclose }: { onclose: () => void } = $props();

  const editor = getEditor();
  const zones = [...editor.labels.zone];
  const stock = zones.find(([id]) => getAt(editor.draft, ['zones', id, 'shuffled']));

  let plan: DeckPlan = $state({ ...structuredClone(USUAL_DECKS.full.plan), zone: stock?.[0] });

  const ranks = $derived(readRanks(plan));
  const mistake = $derived(deckMistake(plan));
  const [suitNoun, rankNoun] = $derived(plan.playingCards ? ['Suit', 'Rank'] : ['Colour', 'Number']);

  function startFrom(kind: string): void {
    plan = { ...structuredClone(USUAL_DECKS[kind as keyof typeof USUAL_DECKS].plan), zone: plan.zone };
  }

  function addSuit(): void {
    plan.suits.push({ label: '', color: FURTHER_COLOURS[plan.suits.length % FURTHER_COLOURS.length] });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (mistake) return;
    if (editor.edit('add a standard deck', (draft) => addStandardDeck(draft, $state.snapshot(plan))))
      onclose();
  }
</script>

<Dialog {onclose} title="Add a standard deck">
  <form class="stack" {onsubmit}>
    <label>
      Start from
      <select onchange={({ currentTarget }) => startFrom(currentTarget.value)}>
        {#each Object.entries(USUAL_DECKS) as [id, { label }] (id)}<option value={id}>{label}</option>{/each}
      </select>
    </label>

    <div class="suits tiles" style:--least="13rem" role="group" aria-label={`${suitNoun}s`}>
      {#each plan.suits as suit, index (suit)}
        <div class="suit">
          <input type="color" aria-label={`Ink of ${suit.label}`} bind:value={suit.color} />
          <input aria-label={`${suitNoun} ${index + 1}`} dir="auto" bind:value={suit.label} />
          <RemoveButton small label={`Remove ${suit.label}`} onclick={() => plan.suits.splice(index, 1)} />
        </div>
      {/each}
      <div><Button small icon={Plus} onclick={addSuit}>Add a {suitNoun.toLowerCase()}</Button></div>
    </div>

    <div>
      <label>{rankNoun}s <input autocomplete="off" bind:value={plan.ranks} /></label>
      <p class="hint">Write one twice for two copies of it, as in “1, 1, 2-5”.</p>
    </div>

    <div class="row align-end">
      {#if plan.playingCards}
        <label>
          Aces are
          <select bind:value={plan.aceHigh}>
            <option value={true}>high (14)</option>
            <option value={false}>low (1)</option>
          </select>
        </label>
      {/if}
      <label>Copies <input type="number" min="1" bind:value={plan.copies} /></label>
      <label>Jokers <input type="number" min="0" bind:value={plan.jokers} /></label>
      <label>
        Starts in
        <select bind:value={plan.zone}>
          {#each zones as [id, label] (id)}<option value={id}>{label}</option>{/each}
          <option value={undefined}>A new shuffled deck</option>
        </select>
      </label>
    </div>

    {#each plan.values as value, index (value)}
      <div class="row align-end" role="group" aria-label={`Further number ${index + 1}`}>
        <label class="whole">Name <input dir="auto" bind:value={value.label} /></label>
        {#each typeof ranks === 'string' ? [] : ranks as { name } (name)}
          <label>{name} <input type="number" placeholder="0" bind:value={value.byRank[name]} /></label>
        {/each}
        <Button small variant="quiet" onclick={() => plan.values.splice(index, 1)}>Remove</Button>
      </div>
    {/each}
    <div>
      <Button small icon={Plus} onclick={() => plan.values.push({ label: 'Points', byRank: {} })}>
        Add points for each {rankNoun.toLowerCase()}
      </Button>
    </div>

    <div class="row">
      <Button type="submit" variant="primary" disabled={mistake !== undefined}>
        Add {mistake || typeof ranks === 'string' ? 'cards' : counted(sizeOf(plan, ranks), 'card')}
      </Button>
      <p class="error" role="status">{mistake}</p>
    </div>
  </form>
</Dialog>

<style>
  label {
    display: grid;
    gap: var(--space-1);
  }

  .suits {
    gap: var(--space-2) var(--space-4);
    align-items: center;
  }

  .suit {
    display: grid;
    grid-template-columns: 2.5rem minmax(0, 1fr) auto;
    gap: var(--space-1);
    align-items: center;
  }

  [type='color'] {
    width: 100%;
    padding: 2px 4px;
  }

  [type='number'] {
    width: 4rem;
  }

  .whole {
    flex-basis: 100%;
  }
</style>
