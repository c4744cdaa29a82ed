<script lang="ts">
  import type { CardFace } from '../../game/card-face';
  import Card from '../card/Card.svelte';
  import { CARD, GRID, PAPERS, type PaperId } from './paper';

  /** In millimetres. Marks stand clear of the cards, and inside the margin that printers leave. */
  const MARK = { gap: 0.6, length: 5 };

  let { faces, paper, label }: { faces: CardFace[]; paper: PaperId; label: string } = $props();

  const { width, height } = $derived(PAPERS[paper]);
  const [across, down] = [GRID.columns * CARD.width, GRID.rows * CARD.height];

  const steps = (count: number, size: number): number[] =>
    Array.from({ length: count + 1 }, (_, index) => index * size);
  const marks = [
    ...steps(GRID.columns, CARD.width).map(
      (x) => `M${x} ${-MARK.gap}v${-MARK.length}M${x} ${down + MARK.gap}v${MARK.length}`,
    ),
    ...steps(GRID.rows, CARD.height).map(
      (y) => `M${-MARK.gap} ${y}h${-MARK.length}M${across + MARK.gap} ${y}h${MARK.length}`,
    ),
  ].join('');
</script>

<div
  class="page"
  role="group"
  aria-label={label}
  style:--page-width="{width}mm"
  style:--page-height="{height}mm"
>
  <div
    class="cards"
    style:width="{across}mm"
    style:height="{down}mm"
    style:top="{(height - down) / 2}mm"
    style:left="{(width - across) / 2}mm"
  >
    <svg viewBox="0 0 {across} {down}" aria-hidden="true"><path d={marks} /></svg>
    {#each faces as face, index (index)}<Card {face} />{/each}
  </div>
</div>

<style>
  .page {
    position: relative;
    width: var(--page-width);
    height: var(--page-height);
    overflow: hidden;
    background: #fff;
  }

  .cards {
    position: absolute;
    display: grid;
    grid-template-columns: repeat(3, auto);
    place-content: start;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke: #000;
    stroke-width: 0.2;
  }

  @media print {
    .page {
      /* A page that is a hair too tall would spill onto a blank one. */
      height: calc(var(--page-height) - 1mm);
    }
  }
</style>
