<script lang="ts">
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { storageAlert } from './storage-alert.svelte';
</script>

{#if storageAlert.trouble}
  {const { kind, message } = $derived(storageAlert.trouble)}
  <div>
    <Notice tone="bad" title="Your work is not being saved">
      {message}
      {#snippet actions()}
        {#if kind === 'outdated'}
          <Button small onclick={() => location.reload()}>Reload</Button>
        {:else}
          <Button small onclick={() => (storageAlert.trouble = null)}>Dismiss</Button>
        {/if}
      {/snippet}
    </Notice>
  </div>
{/if}

<style>
  div {
    margin-bottom: var(--space-5);
  }
</style>
