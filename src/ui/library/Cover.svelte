<script lang="ts">
  import { lookOf } from '../../files/cards/look';
  import Ornament from './Ornament.svelte';

  const FAN = [-2, -1, 2, 1, 0];

  let { label }: { label: string } = $props();

  const hue = $derived(lookOf(label) % 360);
</script>

<div class="cover" style:--hue={hue} aria-hidden="true">
  {#each FAN as place (place)}
    <div class="card" style:--place={place}>
      <Ornament seed={`${label}${place}`} />
      {#if place === 0}<b>{[...label][0]}</b>{/if}
    </div>
  {/each}
</div>

<style>
  .cover {
    position: relative;
    height: 7rem;
    overflow: hidden;
    background: color-mix(in srgb, oklch(60% 0.12 var(--hue)) 16%, var(--surface));
  }

  .card {
    --tint: oklch(54% 0.11 calc(var(--hue) + var(--place) * 28));
    position: absolute;
    top: 1.1rem;
    left: calc(50% - 2.4rem);
    width: 4.8rem;
    height: 6.7rem;
    overflow: hidden;
    border: 3px solid #fffdf7;
    border-radius: 7px;
    box-shadow: 0 1px 6px rgb(0 0 0 / 30%);
    font-size: 0.75rem;
    text-align: center;
    rotate: calc(var(--place) * var(--fan, 11deg));
    transform-origin: 50% 190%;
    transition: rotate 0.2s;
  }

  b {
    position: relative;
    color: #fffdf7;
    font: 600 2.5rem / 5.4rem var(--font-display);
    text-shadow: 0 1px 4px rgb(0 0 0 / 35%);
  }
</style>
