<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { pace } from '../table/pace.svelte';
  import type { Timeline } from '../table/timeline';
  import Button from '../widgets/Button.svelte';
  import { isTyping } from '../widgets/keyboard';

  const QUICKEST_MS = 40;

  /** `stops` are the positions that the viewer is shown, and `at` is one of them. */
  let { timeline, stops, at = $bindable() }: { timeline: Timeline; stops: number[]; at: number } = $props();

  let playing = $state(false);
  const end = $derived(timeline.moves.length);
  const index = $derived(stops.indexOf(at));
  const stopAfter = (steps: number): number => stops[index + steps] ?? at;

  function go(to: number): void {
    playing = false;
    at = Math.max(0, Math.min(end, to));
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !isTyping(event) && !event.altKey && !event.metaKey) go(stopAfter(step));
  }

  $effect(() => {
    if (at === end) playing = false;
    if (!playing) return;
    const next = stopAfter(1);
    const timer = setTimeout(() => (at = next), Math.max(QUICKEST_MS, pace.pause));
    return () => clearTimeout(timer);
  });
</script>

<svelte:window {onkeydown} />

<div class="scrubber inline">
  <Button
    variant="quiet"
    icon={ChevronsLeft}
    aria-label="Previous turn"
    onclick={() => go(timeline.startOf(timeline.marks[stopAfter(-1)].turn))}
  />
  <Button variant="quiet" icon={ChevronLeft} aria-label="Previous move" onclick={() => go(stopAfter(-1))} />
  <Button
    variant="primary"
    icon={playing ? Pause : Play}
    aria-label={playing ? 'Pause' : 'Play'}
    onclick={() => {
      if (at === end) at = 0;
      playing = !playing;
    }}
  />
  <Button variant="quiet" icon={ChevronRight} aria-label="Next move" onclick={() => go(stopAfter(1))} />
  <Button
    variant="quiet"
    icon={ChevronsRight}
    aria-label="Next turn"
    onclick={() => go(timeline.startOf(timeline.marks[at].turn + 1))}
  />
  <input
    class="grow"
    type="range"
    aria-label="Move"
    min="0"
    max={stops.length - 1}
    bind:value={() => index, (to) => go(stops[to])}
  />
</div>

<style>
  .scrubber {
    gap: 2px;
    width: min(36rem, 100vw - 3rem);
  }
</style>
