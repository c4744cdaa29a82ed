<script lang="ts">
  import type { Draft } from '../../game/draft';
  import { suitsFor, USUAL_DECKS, type DeckPlan } from '../../game/edits/standard-deck';
  import {
    answersMistake,
    assembleGame,
    ENDINGS,
    STRUCTURES,
    usualPlay,
    type StructureId,
  } from '../../game/new-game/assemble';
  import type { EndingKind } from '../../game/new-game/structure';
  import Button from '../widgets/Button.svelte';

  let { onmade }: { onmade: (draft: Draft) => void } = $props();

  // No structure has a rule for a card without a suit.
  const DECKS = Object.entries<{ label: string; plan: DeckPlan }>(USUAL_DECKS).filter(
    ([, { plan }]) => plan.jokers === 0,
  );
  const MOST_COLOURS = 8;

  let play = $state(usualPlay('laying_out'));
  let players = $state(2);
  let deck = $state<DeckPlan>(structuredClone(USUAL_DECKS.full.plan));

  const structure = $derived(STRUCTURES[play.structure]);
  const answers = $derived($state.snapshot({ ...play, players, deck }));
  const mistake = $derived(answersMistake(answers));

  function endBy(ending: EndingKind): void {
    play = { ...play, ending, number: structure.endings[ending] ?? 0 };
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!mistake) onmade(assembleGame(answers));
  }
</script>

<form class="panel stack" {onsubmit} novalidate>
  <div class="row align-end">
    <label>
      <strong>What do players do on a turn?</strong>
      <select bind:value={() => play.structure, (id: StructureId) => (play = usualPlay(id))}>
        {#each Object.entries(STRUCTURES) as [id, { label }] (id)}<option value={id}>{label}</option>{/each}
      </select>
    </label>
    <label class="number">Players <input type="number" min="2" bind:value={players} /></label>
    {#if structure.handSize}
      <label class="number">Cards in hand <input type="number" min="1" bind:value={play.handSize} /></label>
    {/if}
  </div>
  {#if structure.questions}
    <div class="row align-end">
      {#each Object.entries(structure.questions) as [id, { label, choices }] (id)}
        <label>
          {label}
          <select bind:value={play.details[id]}>
            {#each Object.entries(choices) as [value, text] (value)}<option {value}>{text}</option>{/each}
          </select>
        </label>
      {/each}
    </div>
  {/if}

  <div class="row align-end">
    <label>
      <strong>With which cards?</strong>
      <select
        onchange={({ currentTarget }) => (deck = structuredClone(DECKS[currentTarget.selectedIndex][1].plan))}
      >
        {#each DECKS as [id, { label }] (id)}<option>{label}</option>{/each}
      </select>
    </label>
    {#if !deck.playingCards}
      <label class="number">
        Colours
        <select bind:value={() => deck.suits.length, (count) => (deck.suits = suitsFor(count))}>
          {#each { length: MOST_COLOURS }, index}<option value={index + 1}>{index + 1}</option>{/each}
        </select>
      </label>
      <label class="number" title="Write one twice for two copies of it, as in “1 1 2-5”.">
        Numbers <input autocomplete="off" bind:value={deck.ranks} />
      </label>
    {/if}
  </div>

  <div class="row align-end">
    <label>
      <strong>How does it end?</strong>
      <select bind:value={() => play.ending, endBy}>
        {#each Object.keys(structure.endings) as EndingKind[] as kind (kind)}
          <option value={kind}>{ENDINGS[kind].label}</option>
        {/each}
      </select>
    </label>
    {#if ENDINGS[play.ending].number}
      <label class="number">
        {ENDINGS[play.ending].number} <input type="number" min="1" bind:value={play.number} />
      </label>
    {/if}
  </div>

  <div class="row">
    <Button type="submit" variant="primary" data-once disabled={mistake !== undefined}>Make this game</Button>
    <p class={mistake ? 'error' : 'hint'} role="status">
      {mistake ?? 'You can change every part of it afterwards.'}
    </p>
  </div>
</form>

<style>
  .align-end {
    column-gap: var(--space-3);
  }

  label {
    display: grid;
    flex: 1 1 13rem;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  .number {
    flex: 0 1 7.5rem;
  }

  input,
  select {
    width: 100%;
  }
</style>
