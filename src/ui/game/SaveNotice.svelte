<script lang="ts">
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import { downloadDraft } from './actions';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();

  const { failure } = $derived(session.saving);
</script>

{#if failure}
  {const { kind, message } = $derived(failure)}
  <div>
    <Notice tone="bad" title="Your latest edits are not saved">
      {message} They are still here on screen.
      {#snippet actions()}
        {#if kind === 'stale'}
          <Button small data-once onclick={() => attempt(() => session.takeNewer())}>
            Load the newer game, and keep mine as a version
          </Button>
        {/if}
        {#if kind === 'stale' || kind === 'missing'}
          <Button small data-once onclick={() => attempt(() => session.keepApart())}>
            Keep mine as a separate game
          </Button>
        {:else if kind !== 'outdated'}
          <Button small onclick={() => attempt(() => session.flush())}>Try again</Button>
        {/if}
        <Button small onclick={() => attempt(() => downloadDraft(session.draft))}>Export this game</Button>
      {/snippet}
    </Notice>
  </div>
{/if}

<style>
  div {
    position: sticky;
    z-index: 9;
    top: calc(var(--bar-height) + var(--space-2));
    margin-bottom: var(--space-5);
  }
</style>
