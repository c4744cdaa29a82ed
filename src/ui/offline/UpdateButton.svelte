<script lang="ts">
  import Refresh from '@lucide/svelte/icons/refresh-cw';
  import Button from '../widgets/Button.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import { applyUpdate, update } from './update.svelte';
</script>

{#if update.waiting}
  <Button
    small
    icon={Refresh}
    title="A new version is ready. This saves your work and reloads."
    onclick={() => attempt(applyUpdate)}
  >
    Update
  </Button>
{/if}
