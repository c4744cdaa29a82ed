<script lang="ts">
  import type { Meaning } from '../../assist/card-text';
  import { listOf } from '../../fx/english';

  let { meaning }: { meaning: Meaning } = $props();
</script>

<span class="meaning">
  {#each meaning.wording as line, index (index)}<span><bdi>{line}</bdi></span>{:else}<span>
      Nothing: it is flavour.
    </span>{/each}
  {#if meaning.needs.length > 0}
    <span class="muted">
      Adds {listOf(
        meaning.needs.map(({ says }) => says),
        'and',
      )}.
    </span>
  {/if}
</span>

<style>
  .meaning {
    display: grid;
    min-width: 0;
    overflow-wrap: anywhere;
    text-align: start;
  }
</style>
