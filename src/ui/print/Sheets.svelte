<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CardFace } from '../../game/card-face';
  import CardPage from './CardPage.svelte';
  import { PAPERS, type PaperId } from './paper';

  const PIXELS_PER_MM = 96 / 25.4;
  const GAP = 16;
  const NARROWEST_PREVIEW = 340;

  let {
    pages,
    paper,
    savesInk,
    rules,
  }: { pages: CardFace[][]; paper: PaperId; savesInk: boolean; rules?: Snippet } = $props();

  let room = $state(0);

  const { width, height } = $derived(PAPERS[paper]);
  const columns = $derived(Math.max(1, Math.floor(room / NARROWEST_PREVIEW)));
  const scale = $derived(Math.min(1, (room - GAP * (columns - 1)) / columns / (width * PIXELS_PER_MM)));
</script>

<div
  class={['print-sheets', paper, { 'saves-ink': savesInk }]}
  style:--columns={columns}
  style:--scale={scale}
  style:gap="{GAP}px"
  bind:clientWidth={room}
>
  {#each pages as faces, index (index)}
    <div class="frame" style:--shape={width / height}>
      <div class="scaled"><CardPage {faces} {paper} label={`Page ${index + 1}`} /></div>
    </div>
  {/each}
  {#if rules}<div class="rules">{@render rules()}</div>{/if}
</div>

<style>
  /* Named pages, because the content security policy bars a style sheet written for the chosen paper. */
  @page a4 {
    size: A4;
    margin: 0;
  }

  @page letter {
    size: letter;
    margin: 0;
  }

  @page a4-text {
    size: A4;
    margin: 16mm;
  }

  @page letter-text {
    size: letter;
    margin: 16mm;
  }

  .saves-ink :global(.card) {
    outline: 0.2mm solid #000;
    outline-offset: -0.2mm;
    background: #fff;
  }

  .saves-ink :global(:is(.front, .types, .stats span, .cost)) {
    background: none;
  }

  .saves-ink :global(.art) {
    visibility: hidden;
  }

  @media screen {
    .print-sheets {
      display: grid;
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    }

    .frame,
    .rules {
      position: relative;
      overflow: hidden;
      outline: 1px solid var(--line);
      box-shadow: var(--shadow);
    }

    .frame {
      aspect-ratio: var(--shape);
    }

    /* Scaled, not laid out smaller, so that text fits its card here as it will on paper. */
    .scaled {
      position: absolute;
      scale: var(--scale);
      transform-origin: 0 0;
    }

    .rules {
      grid-column: 1 / -1;
      max-width: 210mm;
    }
  }

  @media print {
    :global(html:has(.print-sheets)) {
      background: none;
      color-scheme: light;
    }

    :global(main:has(.print-sheets)) {
      max-width: none;
      margin: 0;
      padding: 0;
    }

    :global(body:has(.print-sheets) > :not(main)),
    :global(main:has(> .print-sheets) > :not(.print-sheets)) {
      display: none;
    }

    .print-sheets > :not(:first-child) {
      break-before: page;
    }

    .a4 .frame {
      page: a4;
    }

    .letter .frame {
      page: letter;
    }

    .a4 .rules {
      page: a4-text;
    }

    .letter .rules {
      page: letter-text;
    }
  }
</style>
