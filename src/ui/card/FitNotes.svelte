<script lang="ts">
  import { printWarnings } from '../../files/cards/warnings';
  import type { CardFace } from '../../game/card-face';
  import { screenMeasure } from './measure';

  let { face }: { face: CardFace } = $props();
</script>

{#each printWarnings(face, screenMeasure()) as warning (warning)}<p>{warning}</p>{/each}

<style>
  p {
    max-width: var(--card-medium);
    margin-top: var(--space-2);
    color: var(--warn);
    font-size: var(--text-xs);
  }
</style>
