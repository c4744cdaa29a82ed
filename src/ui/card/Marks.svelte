<!-- Paints a drawing's marks inside an SVG. -->
<script lang="ts">
  import {
    FONTS,
    ICON_GRID,
    type IconMark,
    type Mark,
    type ShapeMark,
    type TextMark,
  } from '../../files/cards/drawing';
  import { loadedIcon, pictureAddress } from './loaded.svelte';
  import { FONT_PIXELS } from './measure';

  let { marks }: { marks: Mark[] } = $props();

  const placing = ({ x, y, size, turn = 0 }: IconMark | TextMark, units: number): string =>
    `translate(${x} ${y}) rotate(${turn}) scale(${size / units})`;
</script>

{#snippet shape({ path, fill = 'none', stroke }: ShapeMark)}
  <path d={path} {fill} stroke={stroke?.color} stroke-width={stroke?.width} />
{/snippet}

{#each marks as mark, index (index)}
  {#if mark.kind === 'text'}
    <text
      transform={placing(mark, FONT_PIXELS)}
      fill={mark.fill}
      font-family={`"${FONTS[mark.font].family}", sans-serif`}
      font-weight={FONTS[mark.font].weight}
      font-size={FONT_PIXELS}
      direction={mark.rightToLeft ? 'rtl' : undefined}
    >
      {mark.text}
    </text>
  {:else if mark.kind === 'icon'}
    <path
      d={'path' in mark ? mark.path : loadedIcon(mark.name)}
      fill={mark.fill}
      transform="{placing(mark, ICON_GRID)} translate({-ICON_GRID / 2} {-ICON_GRID / 2})"
    />
  {:else if mark.kind === 'picture'}
    <image {...mark.box} href={pictureAddress(mark.hash)} preserveAspectRatio="xMidYMid slice" />
  {:else if mark.clip}
    {const { x, y, width, height } = $derived(mark.clip)}
    <svg {x} {y} {width} {height} viewBox="{x} {y} {width} {height}">{@render shape(mark)}</svg>
  {:else}
    {@render shape(mark)}
  {/if}
{/each}

<style>
  text {
    font-optical-sizing: none;
    text-anchor: middle;
    text-rendering: geometricPrecision;
    white-space: pre;
  }
</style>
