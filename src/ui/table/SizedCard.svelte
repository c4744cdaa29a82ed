<!-- The one card, in a box that the layout chooses. Its letters stay legible as it shrinks; its art does not. -->
<script lang="ts">
  import type { CardFace } from '../../game/card-face';
  import Card, { type Counter } from '../card/Card.svelte';
  import type { Size } from './band-fit';

  const WORDLESS_BELOW = { width: 76, height: 76 };

  let { face, size, counters }: { face: CardFace | null; size: Size; counters?: Counter[] } = $props();

  const { width, height } = $derived(size);
  const brief = $derived(width < WORDLESS_BELOW.width || height < WORDLESS_BELOW.height);
</script>

<div
  style:width="{width}px"
  style:height="{height}px"
  style:--letters="{Math.max(9, Math.min(12.5, width / 10.5, height / 13))}px"
>
  {#key `${width} ${height}`}<Card {face} {counters} size={brief ? 'tiny' : 'small'} />{/key}
</div>

<style>
  div > :global(div.card[role]) {
    width: 100%;
    height: 100%;
    font-size: var(--letters);
  }

  div :global(.types) {
    padding-inline: 0.3em;
    overflow: hidden;
    letter-spacing: 0;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  div :global(.front .text) {
    padding: 0.1em 0.35em 0.3em;
    line-height: 1.18;
  }
</style>
