<script lang="ts">
  import type { Page } from '../../files/print/page';
  import Button from '../widgets/Button.svelte';
  import PagePreview from './PagePreview.svelte';

  const AT_A_TIME = 6;

  let { pages }: { pages: Page[] } = $props();

  let shown = $state(AT_A_TIME);
</script>

<section class="stack" aria-label="Pages of the PDF">
  <div class="tiles" style:--least="20rem">
    {#each pages.slice(0, shown) as page, index (index)}<PagePreview
        {page}
        label={`Page ${index + 1}`}
      />{/each}
  </div>
  {#if shown < pages.length}
    <div class="row">
      <Button onclick={() => (shown += 2 * AT_A_TIME)}>Show more pages</Button>
      <span class="muted">{shown} of {pages.length}</span>
    </div>
  {/if}
</section>
