<script lang="ts" module>
  /** `tiny` leaves out the text; `print` is poker size, 63 by 88 mm. */
  export type CardSize = 'tiny' | 'small' | 'medium' | 'large' | 'print';

  export interface Counter {
    label: string;
    value: number;
  }
</script>

<script lang="ts">
  import type { CardFace } from '../../game/card-face';
  import CardFront from './CardFront.svelte';
  import Ornament from './Ornament.svelte';

  interface Props {
    /** Null is face down, so a hidden card's identity never reaches the page. */
    face: CardFace | null;
    size?: CardSize;
    counters?: readonly Counter[];
  }

  let { face, size = 'medium', counters = [] }: Props = $props();
</script>

<div
  class={['card', size, { back: !face }]}
  style:--tint={face?.color}
  role={face ? 'group' : 'img'}
  aria-label={face?.label ?? 'Face-down card'}
>
  {#if face}
    <CardFront {face} brief={size === 'tiny'} />
  {:else}
    <div class="pattern"><Ornament pattern="lattice" /></div>
  {/if}
  {#if counters.length > 0}
    <div class="counters">
      {#each counters as { label, value }, index (index)}<span><b>{value}</b> {label}</span>{/each}
    </div>
  {/if}
</div>

<style>
  /* Everything inside is measured in em, so one font size scales the whole card. */
  .card {
    --tint: #7d7668;
    position: relative;
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: var(--width);
    height: calc(var(--width) * 88 / 63);
    padding: 0.25em;
    border-radius: 0.8em;
    background: var(--tint);
    box-shadow:
      var(--shadow),
      inset 0 0 0 1px rgb(0 0 0 / 18%);
    font-size: calc(var(--width) / 14);
    line-height: 1.28;
    text-align: start;
    print-color-adjust: exact;
  }

  .tiny {
    --width: 4.75rem;
    font-size: 0.5625rem;
  }

  .small {
    --width: 8rem;
  }

  .medium {
    --width: var(--card-medium);
  }

  .large {
    --width: 17rem;
  }

  .print {
    --width: 63mm;
    --surface: #fff;
    --text: #000;
    --muted: #444;
    box-shadow: none;
  }

  .back {
    --tint: #7a3a1c;
    padding: 0.5em;
  }

  .pattern {
    position: relative;
    overflow: hidden;
    border: 1px solid rgb(255 255 255 / 45%);
    border-radius: 0.45em;
  }

  .counters {
    position: absolute;
    inset: 3em -0.3em auto 0;
    display: grid;
    justify-items: end;
    gap: 0.2em;
  }

  .tiny .counters {
    top: 5.5em;
  }

  .counters span {
    max-width: 100%;
    padding: 0 0.55em;
    overflow: hidden;
    border: 1px solid var(--surface);
    border-radius: 1em;
    background: var(--text);
    color: var(--surface);
    font-size: max(1em, 0.625rem);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
