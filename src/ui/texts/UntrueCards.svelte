<script lang="ts">
  import { studioHref } from '../studio/links';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';

  /** Stands above a verdict while any card does not do what it says. */
  let { gameId, notice }: { gameId: string; notice: string | undefined } = $props();
</script>

{#if notice}
  <Notice tone="warn" title={notice}>
    {#snippet actions()}<Button small href={studioHref(gameId, 'cards', 'texts')}>
        Build them
      </Button>{/snippet}
  </Notice>
{/if}
