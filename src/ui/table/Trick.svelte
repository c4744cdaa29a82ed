<!-- The trick, each card towards the one who played it. A finished one lies until the next move. -->
<script lang="ts">
  import type { Zone } from '../../game/definition';
  import { seriesColour } from '../charts/series';
  import { getBoard } from './board-context';
  import { placeKey, type Spot } from './scene';
  import SpotCard from './SpotCard.svelte';
  import { tricksIn } from './tricks';
  import { nameOf } from './wording';

  /** In pixels: the line with a player's name. */
  const NAME = 16;
  const TALLEST = 124;

  let { zone }: { zone: Zone } = $props();

  const board = getBoard();
  let width = $state(0);
  let height = $state(0);

  const { seen, places } = $derived(board.scene);
  const seats = $derived(places.filter((place) => place.zone === zone));
  const taken = $derived.by(() => {
    const lastMove = seen.history.findLastIndex(({ type }) => type === 'action');
    const isEmpty = seats.every(({ cards }) => cards.length === 0);
    return isEmpty ? tricksIn(seen.history, zone.id, Math.max(0, lastMove)).at(-1) : undefined;
  });
  const size = $derived.by(() => {
    const tall = Math.max(
      56,
      Math.min(TALLEST, height / 2 - NAME - 2, width / (seats.length > 4 ? 4.2 : 2.7)),
    );
    return { width: 2 * Math.round(tall * 0.37), height: 2 * Math.floor(tall / 2) };
  });

  function spotsOf(owner: number): Spot[] {
    if (!taken) return seats[owner].spots;
    const where = { zone: zone.id, owner };
    return taken.cards
      .filter(({ player }) => player === owner)
      .map(({ id, design }, at) => ({
        key: `taken${at}`,
        card: { id, design },
        where,
        count: 1,
        ids: [],
        actions: [],
        picked: false,
      }));
  }

  /** The viewer is at the bottom, and play goes round clockwise. */
  const angleOf = (player: number): number => (2 * Math.PI * (player - board.viewer)) / seats.length;

  function offsetOf(player: number): string {
    const angle = angleOf(player);
    const across = size.width * (seats.length > 4 ? 2.1 : 1.25);
    const down = Math.sign(Math.round(4 * Math.cos(angle))) * Math.abs(Math.cos(angle)) ** 0.3;
    return `${-Math.sin(angle) * across}px ${(down * (size.height + NAME + 4)) / 2}px`;
  }
</script>

<div
  class="trick centre"
  role="group"
  aria-label={zone.label}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#each seats as { key, where }, player (key)}
    <div
      class={['seat', { taken, taker: taken?.taker === player, far: Math.cos(angleOf(player)) < -0.1 }]}
      style:translate={offsetOf(player)}
      style:--seat={seriesColour(player)}
    >
      <div
        class="cards"
        data-place={placeKey(where)}
        style:min-width="{size.width}px"
        style:height="{size.height}px"
      >
        {#each spotsOf(player) as spot, at (spot.key)}
          <SpotCard {spot} {size} step={at < spotsOf(player).length - 1 ? 18 : undefined} />
        {/each}
      </div>
      <small>{nameOf(board.seating, player)}{taken?.taker === player ? ' won' : ''}</small>
    </div>
  {/each}
</div>

<style>
  .trick {
    min-height: var(--trick-height, 0);
    contain: size;
  }

  .seat {
    display: grid;
    grid-area: 1 / 1;
    justify-items: center;
  }

  .cards {
    display: flex;
    border-radius: 9px;
    outline: 1px dashed var(--line-strong);
    outline-offset: -2px;
  }

  .taken:not(.taker) .cards {
    filter: saturate(0.5) opacity(0.7);
  }

  .taker .cards {
    box-shadow: 0 0 0 3px var(--seat);
  }

  small {
    color: var(--muted);
    font-size: 0.6875rem;
    line-height: 16px;
    white-space: nowrap;
  }

  .far small {
    order: -1;
  }

  .taker small {
    color: var(--text);
    font-weight: 700;
  }
</style>
