<!-- The one card, in a box that the layout chooses. Its letters stay legible as it shrinks; its art does not. -->
<script lang="ts">
  import type { Frame } from '../../files/cards/drawing';
  import type { CardFace } from '../../game/card-face';
  import type { Back } from '../../game/card-style';
  import Card, { type Counter } from '../card/Card.svelte';
  import type { Size } from './band-fit';

  const WORDLESS_BELOW = { width: 76, height: 76 };
  const SMALLEST_PIXELS = 6.5;

  interface Props {
    face: CardFace | null;
    back: Back;
    size: Size;
    counters?: Counter[];
  }

  let { face, back, size, counters }: Props = $props();

  const { width, height } = $derived(size);
  const em = $derived(Math.max(9, Math.min(12.5, width / 10.5, height / 13)));
  const frame: Frame = $derived({
    width: width / em,
    height: height / em,
    bleed: 0,
    smallest: SMALLEST_PIXELS / em,
    density: width < WORDLESS_BELOW.width || height < WORDLESS_BELOW.height ? 'brief' : 'compact',
  });
</script>

<div style:width="{width}px" style:height="{height}px" style:font-size="{em}px">
  <Card
    {face}
    back={frame.density === 'brief' ? { ...back, text: undefined } : back}
    {counters}
    size={frame}
  />
</div>
