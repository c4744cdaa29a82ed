<script lang="ts">
  import type { CardFace } from '../../game/card-face';
  import { shrinkToFit } from './fit';
  import Ornament from './Ornament.svelte';
  import Picture from './Picture.svelte';

  const SHORT_TEXT = 28;

  /** `brief` leaves out the types and the text. */
  let { face, brief }: { face: CardFace; brief: boolean } = $props();

  const short = $derived(face.text.join(' ').length <= SHORT_TEXT);
</script>

<div class={['front', { brief, wordless: !brief && face.text.length === 0 }]}>
  <div class="head">
    <strong dir="auto">{face.label}</strong>
    {#if face.cost !== null}
      <span class="cost"><span class="visually-hidden">Cost </span>{face.cost}</span>
    {/if}
  </div>
  <div class="art">
    <Ornament seed={face.id} />
    {#if face.image}<Picture hash={face.image} />{/if}
  </div>
  {#if !brief}
    {#if face.types.length > 0}<div class="types" dir="auto">{face.types.join(' · ')}</div>{/if}
    <div class={['text', { short }]} {@attach shrinkToFit(face.text)}>
      {#each face.text as line, index (index)}<p dir="auto">{line}</p>{/each}
    </div>
  {/if}
  {#if face.stats.length > 0}
    <div class="stats">
      {#each face.stats as { label, value }, index (index)}<span>{label} <b>{value}</b></span>{/each}
    </div>
  {/if}
</div>

<style>
  .front {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border-radius: 0.58em;
    background: color-mix(in srgb, var(--tint) 5%, var(--surface));
    color: var(--text);
  }

  .head {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
    min-height: 2.5em;
    padding: 0.2em 0.35em 0.2em 0.6em;
  }

  strong {
    flex: 1;
    min-width: 0;
    max-height: 3.3em;
    overflow: hidden;
    font: 600 1.1em / 1.1 var(--font-display);
  }

  .cost {
    position: relative;
    flex: none;
    min-width: 1.7em;
    max-width: 50%;
    padding: 0 0.35em;
    overflow: hidden;
    border-radius: 1em;
    background: #f3cd62;
    box-shadow: inset 0 0 0 0.11em #b98a1c;
    color: #2e2100;
    font-size: 1.05em;
    font-weight: 700;
    line-height: 1.7;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* The art gives way first when the text is long. */
  .art {
    position: relative;
    flex: 0 1000 5.6em;
    min-height: 0.5em;
  }

  .types {
    flex: none;
    padding: 0.25em 0.8em;
    background: color-mix(in srgb, var(--tint) 22%, var(--surface));
    font-size: 0.76em;
    font-weight: 600;
    letter-spacing: 0.04em;
    text-align: center;
    text-transform: uppercase;
  }

  .text {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    min-height: 0;
    padding: 0.3em 0.65em;
    overflow: hidden;
    font-size: calc(0.95em * var(--fit, 1));
    text-align: center;
  }

  .short {
    font-size: calc(1.2em * var(--fit, 1));
    font-weight: 500;
  }

  p {
    padding: 0.25em 0;
    text-wrap: balance;
  }

  p + p {
    border-top: 1px solid color-mix(in srgb, var(--tint) 25%, transparent);
  }

  .stats {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.25em;
    padding: 0.35em;
    font-size: 0.85em;
  }

  .stats span {
    padding: 0.1em 0.55em;
    border-radius: 1em;
    background: color-mix(in srgb, var(--tint) 22%, var(--surface));
  }

  /* With no text, the figures are what the card is about. */
  .wordless:has(.stats) .text {
    display: none;
  }

  .wordless .stats {
    flex: 1;
    place-content: center;
    font-size: 1.2em;
  }

  .brief .art {
    flex-grow: 1;
  }

  .brief .head {
    min-height: 3em;
    padding-inline: 0.35em;
  }

  .brief .cost {
    position: absolute;
    z-index: 1;
    top: 3.5em;
    left: 0.55em;
  }
</style>
