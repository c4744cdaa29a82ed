<script lang="ts">
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { timeAgo } from '../widgets/words';
  import type { Clash } from './importer.svelte';

  let { clash }: { clash: Clash } = $props();
</script>

<Dialog onclose={() => clash.answer('cancel')} title="You already have this game">
  <p>
    Your “<bdi>{clash.existing.summary.label}</bdi>” was last changed {timeAgo(clash.existing.updatedAt)}.
    Keep both, and the new one is called “<bdi>{clash.otherLabel}</bdi>”. Replace it, and its reports stay.
  </p>
  {#snippet actions()}
    <Button variant="quiet" onclick={() => clash.answer('cancel')}>Cancel</Button>
    <Button onclick={() => clash.answer('replace')}>Replace</Button>
    <Button variant="primary" onclick={() => clash.answer('keep both')}>Keep both</Button>
  {/snippet}
</Dialog>
