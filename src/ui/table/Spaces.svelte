<!-- The spaces of a row or grid, each with its pile. While one is being chosen, a click picks it. -->
<script lang="ts">
  import type { Size } from './band-fit';
  import { getBoard } from './board-context';
  import type { ShownPlace } from './scene';
  import { spaceName } from './spaces';
  import SpotCard from './SpotCard.svelte';

  interface Props {
    place: ShownPlace;
    /** With no size the cards are strips with their names. */
    size?: Size;
    rows: number;
    among: boolean;
  }

  let { place, size, rows, among }: Props = $props();

  const board = getBoard();
  const columns = $derived(place.zone.row?.columns);
</script>

<div
  class={['spaces', { grid: columns, wraps: !size || board.narrow }]}
  style:--columns={columns}
  data-place={place.key}
>
  {#each place.spaces ?? [] as { number, label, spots, action } (number)}
    {const name = $derived(spaceName(board.game, place.zone.id, number))}
    <div class="space" role="group" aria-label={name}>
      <div
        class="pile"
        style:--across={size ? Math.max(1, Math.ceil(spots.length / (columns ? 1 : rows))) : 1}
      >
        {#each spots as spot (spot.key)}
          <SpotCard {spot} {size} {among} />
        {:else}
          <div class="vacant" style:width="{size?.width ?? 48}px" style:height="{size?.height ?? 20}px"></div>
        {/each}
      </div>
      {#if !columns}<span>{label}</span>{/if}
      {#if action}
        <button class="offered" aria-label="Choose {name}" onclick={() => board.act(action)}></button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .spaces {
    display: flex;
    gap: 8px 16px;
  }

  .wraps {
    flex-wrap: wrap;
    column-gap: 8px;
  }

  .grid {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    justify-content: start;
    gap: 8px;
  }

  .space {
    position: relative;
  }

  .pile {
    display: grid;
    grid-template-columns: repeat(var(--across), auto);
    gap: 4px;
  }

  .vacant {
    border: 1px dashed var(--line-strong);
    border-radius: 9px;
  }

  span {
    display: block;
    margin-top: 2px;
    border-top: 1px solid var(--line-strong);
    color: var(--muted);
    font-size: 0.6875rem;
    line-height: 15px;
    text-align: center;
  }

  button {
    position: absolute;
    z-index: 3;
    inset: -3px;
    border: 2px solid var(--offer);
    border-radius: 11px;
    background: none;
    cursor: pointer;
  }

  button:hover {
    background: color-mix(in srgb, var(--offer) 18%, transparent);
  }
</style>
