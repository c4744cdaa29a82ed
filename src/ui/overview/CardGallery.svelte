<script lang="ts">
  import type { CardFace } from '../../game/card-face';
  import Card from '../card/Card.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  const PAGE = 60;

  let { faces }: { faces: CardFace[] } = $props();

  let query = $state('');
  let shown = $state(PAGE);
  let enlarged = $state.raw<CardFace | null>(null);

  const words = $derived(query.toLowerCase().split(/\s+/));
  const found = $derived(
    faces.filter((face) => {
      const printed = [face.label, ...face.types, ...face.text].join(' ').toLowerCase();
      return words.every((word) => printed.includes(word));
    }),
  );
</script>

<section class="stack" aria-labelledby="cards">
  <div class="row spread">
    <h2 id="cards">Cards</h2>
    {#if faces.length > 0}
      <input
        type="search"
        aria-label="Find cards"
        placeholder="Find by name, type or text"
        bind:value={query}
      />
    {/if}
  </div>
  <ul class="plain-list">
    {#each found.slice(0, shown) as face (face.id)}
      <li>
        <Card {face} />
        {#if face.copies}<p class="muted truncated" title={face.copies}>
            {Number.isInteger(Number(face.copies)) ? '×' : 'Copies:'}
            {face.copies}
          </p>{/if}
        <button aria-label={`Enlarge ${face.label}`} onclick={() => (enlarged = face)}></button>
      </li>
    {/each}
  </ul>
  {#if found.length > shown}
    <div><Button onclick={() => (shown += 2 * PAGE)}>Show more ({found.length - shown} left)</Button></div>
  {:else if found.length === 0}
    <p class="muted" role="status">{faces.length > 0 ? 'No card matches.' : 'This game has no cards yet.'}</p>
  {/if}
</section>

{#if enlarged}
  <Dialog onclose={() => (enlarged = null)} title={enlarged.label}>
    <div class="enlarged"><Card face={enlarged} size="large" /></div>
    {#if enlarged.copies}<p class="muted enlarged">Copies: {enlarged.copies}</p>{/if}
  </Dialog>
{/if}

<style>
  input {
    width: 15rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, var(--card-medium));
    justify-content: space-between;
    gap: var(--space-4) var(--space-2);
  }

  li {
    position: relative;
  }

  button {
    position: absolute;
    inset: 0;
    border: 0;
    border-radius: var(--radius-lg);
    background: none;
    cursor: zoom-in;
  }

  li p {
    margin-top: var(--space-1);
    font-size: var(--text-xs);
    text-align: center;
  }

  .enlarged {
    justify-self: center;
  }
</style>
