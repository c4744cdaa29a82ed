<script lang="ts" module>
  export type CardSize = 'small' | 'medium' | 'large';

  export interface Counter {
    label: string;
    value: number;
  }
</script>

<script lang="ts">
  import { inWords, linesOf } from '../../files/cards/content';
  import { drawBack, drawFace, printFrame, sizeOf } from '../../files/cards/draw';
  import type { Frame } from '../../files/cards/drawing';
  import type { CardFace } from '../../game/card-face';
  import type { Back } from '../../game/card-style';
  import Marks from './Marks.svelte';
  import { screenMeasure } from './measure';

  interface Props {
    /** Null is face down, so a hidden card's identity never reaches the page. */
    face: CardFace | null;
    back?: Back;
    /** A named size shows the card as it prints. With a frame, it fills its parent. */
    size?: CardSize | Frame;
    counters?: readonly Counter[];
  }

  let { face, back = {}, size = 'medium', counters = [] }: Props = $props();

  const frame = $derived(
    typeof size === 'object' ? size : face ? printFrame(sizeOf(face), face) : printFrame('poker'),
  );
  const { marks } = $derived(
    face ? drawFace(face, frame, screenMeasure()) : drawBack(back, frame, screenMeasure()),
  );
  const name = $derived(face ? inWords(face.label, face.style) : 'Face-down card');
  /** The drawing breaks words into lines and turns some into icons, so readers and searches get them whole. */
  const words = $derived([
    ...(marks.some((mark) => mark.kind === 'text' && mark.text === name) ? [] : [name]),
    ...(face && frame.density !== 'brief' ? linesOf(face) : []),
  ]);
</script>

<div
  class={['card', typeof size === 'object' ? ['filling', size.density] : size]}
  role={face ? 'group' : 'img'}
  aria-label={name}
>
  <svg
    viewBox="0 0 {frame.width} {frame.height}"
    aria-hidden="true"
    style:aspect-ratio={frame.width / frame.height}
    style:border-radius="{70 / frame.width}% / {70 / frame.height}%"
  >
    <Marks {marks} />
  </svg>
  {#if face}<p class="visually-hidden">{words.join('\n')}</p>{/if}
  {#if face?.untrue}
    <span class="untrue centre" role="img" aria-label={face.untrue} title={face.untrue}>!</span>
  {/if}
  {#if counters.length > 0}
    <div class="counters">
      {#each counters as { label, value }, index (index)}<span class="truncated inverse">
          <b>{value}</b>
          {label}
        </span>{/each}
    </div>
  {/if}
</div>

<style>
  .untrue {
    position: absolute;
    right: -0.3rem;
    bottom: -0.3rem;
    width: 1.25rem;
    height: 1.25rem;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--warn);
    color: var(--surface);
    font: 800 0.75rem/1 var(--font);
  }

  .card {
    position: relative;
    flex: none;
    width: var(--width);
    max-width: 100%;
    font-size: calc(var(--width) / 14);
    line-height: 1.28;
  }

  svg {
    display: block;
    width: 100%;
    box-shadow:
      var(--shadow),
      0 0 0 1px rgb(0 0 0 / 18%);
  }

  .visually-hidden {
    top: 0;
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

  .filling {
    --width: 100%;
    font-size: inherit;
  }

  .counters {
    position: absolute;
    inset: 3em -0.3em auto 0;
    display: grid;
    justify-items: end;
    gap: 0.2em;
  }

  .brief .counters {
    top: 4.6em;
  }

  .counters span {
    max-width: 100%;
    padding: 0 0.55em;
    border: 1px solid var(--surface);
    border-radius: 1em;
    font-size: max(1em, 0.625rem);
  }
</style>
