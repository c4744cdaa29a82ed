<!-- Mounts its parts one at a time, and hands each a new `value` in turn: all at once would stall the page. -->
<script lang="ts" generics="Value">
  import { untrack, type Snippet } from 'svelte';
  import { nextTurn } from '../charts/turns';

  interface Props {
    parts: Snippet<[Value]>[];
    value: Value;
    /** Another value will follow soon, so parts that are out of sight can do without this one. */
    isPassing?: boolean;
  }

  let { parts, value, isPassing = false }: Props = $props();

  const first = untrack(() => value);
  const boxes: HTMLElement[] = $state([]);
  let shown = $state.raw([first]);
  /** What each part has been offered, whether or not it took it. */
  let offered = $state.raw([first]);
  let isWaiting = $state(false);
  let isMounted = true;
  let last = 0;

  function isOutOfSight(index: number): boolean {
    const box = boxes[index]?.getBoundingClientRect();
    return box !== undefined && box.height > 0 && (box.bottom < 0 || box.top > innerHeight);
  }

  /** Round and round, so that frequent values cannot starve the later parts. */
  function updateNext(): void {
    isWaiting = false;
    for (const index of parts.map((_, step) => (last + 1 + step) % parts.length)) {
      if (offered[index] === value) continue;
      offered = offered.toSpliced(index, 1, value);
      if (isPassing && isOutOfSight(index)) continue;
      shown = shown.toSpliced(index, 1, value);
      last = index;
      return;
    }
  }

  $effect(() => {
    if (isWaiting || parts.every((_, index) => offered[index] === value)) return;
    isWaiting = true;
    void nextTurn().then(() => isMounted && updateNext());
  });

  $effect(() => () => (isMounted = false));
</script>

{#each shown as own, index (index)}<div bind:this={boxes[index]}>{@render parts[index](own)}</div>{/each}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: inherit;
  }

  div:not(:has(> :global(*))) {
    display: none;
  }
</style>
