<!-- Shows how the cards got from one scene to the next. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { GameState } from '../../engine/contract';
  import { getBoard } from './board-context';
  import { animateMoves, displaced, measure, timing, type Flight, type Positions } from './flights';
  import { pace } from './pace.svelte';
  import SizedCard from './SizedCard.svelte';

  const LONGEST_MS = 420;
  const SHORTEST_MS = 220;
  const TALLEST = 150;

  /** `before` is measured by the board, which alone knows when it is about to be drawn again. */
  let { root, before }: { root: HTMLElement | undefined; before: () => Positions | undefined } = $props();

  const board = getBoard();
  const duration = $derived(Math.max(SHORTEST_MS, Math.min(LONGEST_MS, pace.pause)));
  let flights = $state.raw<Flight[]>([]);
  let last: GameState | undefined;

  $effect(() => {
    const { seen } = board.scene;
    untrack(() => {
      const positions = before();
      const events = seen.history.slice(last?.history.length);
      if (root && last && positions && !prefersReducedMotion.current)
        flights = [...flights, ...animateMoves(positions, measure(root), events, duration)];
      last = seen;
    });
  });

  function fly(element: HTMLElement, flight: Flight): void {
    const box = element.getBoundingClientRect();
    const frames = [
      { ...displaced(flight.from, box), opacity: 1 },
      { opacity: 1, offset: 0.9 },
      { ...displaced(flight.to, box), opacity: 0 },
    ];
    const animation = element.animate(frames, timing(duration, flight.delay));
    animation.onfinish = animation.oncancel = () => (flights = flights.filter((other) => other !== flight));
  }
</script>

{#each flights as flight (flight)}
  {const height = $derived(Math.round(Math.min(TALLEST, flight.from.height)))}
  <div aria-hidden="true" {@attach (element) => untrack(() => fly(element, flight))}>
    <SizedCard
      face={board.game.faces.get(flight.design ?? '') ?? null}
      back={board.game.backOf(flight.origin)}
      size={{ width: Math.round(height / 1.3), height }}
    />
  </div>
{/each}

<style>
  div {
    position: fixed;
    z-index: 6;
    top: 0;
    left: 0;
    opacity: 0;
    pointer-events: none;
  }
</style>
