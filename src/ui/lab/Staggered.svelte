<!-- Mounts its parts one at a time, and hands each a new `value` in turn: all at once would stall the page. -->
<script lang="ts" generics="Value">
  import { untrack, type Snippet } from 'svelte';
  import { nextTurn } from '../charts/turns';

  let { parts, value }: { parts: Snippet<[Value]>[]; value: Value } = $props();

  let given = $state.raw([untrack(() => value)]);
  let isWaiting = $state(false);
  let isMounted = true;
  let last = 0;

  /** Round and round, so that frequent values cannot starve the later parts. */
  function updateNext(): void {
    const order = parts.map((_, step) => (last + 1 + step) % parts.length);
    last = order.find((index) => given[index] !== value) ?? last;
    given = given.toSpliced(last, 1, value);
    isWaiting = false;
  }

  $effect(() => {
    if (isWaiting || parts.every((_, index) => given[index] === value)) return;
    isWaiting = true;
    void nextTurn().then(() => isMounted && updateNext());
  });

  $effect(() => () => (isMounted = false));
</script>

{#each given as own, index (index)}{@render parts[index](own)}{/each}
