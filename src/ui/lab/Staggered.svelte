<!-- Mounts its parts one at a time: a whole report built in a single task would stall the page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { nextTurn } from '../charts/turns';

  let { parts }: { parts: Snippet[] } = $props();

  let shown = $state(1);

  $effect(() => {
    if (shown < parts.length) void nextTurn().then(() => shown++);
  });
</script>

{#each parts.slice(0, shown) as part, index (index)}{@render part()}{/each}
