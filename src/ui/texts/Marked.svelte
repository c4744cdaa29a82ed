<script lang="ts">
  import type { Span } from '../../assist/card-text';

  /** A text with some stretches of it underlined. */
  let { text, marks }: { text: string; marks: Span[] } = $props();

  const pieces = $derived.by(() => {
    const sorted = marks
      .toSorted((a, b) => a.start - b.start)
      .filter((mark, index, all) => mark.start >= (all[index - 1]?.end ?? 0));
    const cuts = [0, ...sorted.flatMap(({ start, end }) => [start, end]), text.length];
    return cuts.slice(1).map((end, index) => text.slice(cuts[index], end));
  });
</script>

{#each pieces as piece, index (index)}{#if index % 2}<mark>{piece}</mark>{:else}{piece}{/if}{/each}

<style>
  mark {
    background: none;
    color: inherit;
    text-decoration: underline wavy var(--bad);
    text-decoration-skip-ink: none;
    text-underline-offset: 3px;
  }
</style>
