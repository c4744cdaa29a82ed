<script lang="ts">
  import { emOf } from '../../files/cards/draw';
  import { drawSide, turnOf, type Page } from '../../files/print/page';
  import Marks from '../card/Marks.svelte';
  import { screenMeasure } from '../card/measure';

  let { page, label }: { page: Page; label: string } = $props();
</script>

<svg viewBox="0 0 {page.width} {page.height}" role="img" aria-label={label}>
  {#each page.cards as card, index (index)}
    {const { frame, marks } = $derived(drawSide(card.side, screenMeasure()))}
    <g
      transform="translate({card.x} {card.y}) rotate({turnOf(card)}) scale({emOf(card.side.size)})
        translate({-frame.width / 2} {-frame.height / 2})"
    >
      <Marks {marks} />
    </g>
  {/each}
  <Marks marks={page.marks} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    outline: 1px solid var(--line);
    background: #fff;
    box-shadow: var(--shadow);
  }
</style>
