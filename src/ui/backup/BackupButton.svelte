<!-- The reminder for those who work inside a game and never pass the library. -->
<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import { listGames } from '../../store/games';
  import { live } from '../../store/live';
  import Button from '../widgets/Button.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import { keptFile } from './kept-file.svelte';
  import { backUp, isInNoFile } from './safekeeping.svelte';

  const games = live(listGames);

  const advice = $derived(
    keptFile.handle
      ? 'Resume updating the backup file'
      : 'Some work is in this browser only: download a backup',
  );

  async function resume(): Promise<void> {
    await keptFile.resume();
    if (keptFile.trouble) throw new Error(`The backup file was not written. ${keptFile.trouble}`);
  }
</script>

{#if !keptFile.isWorking && $games?.some(isInNoFile)}
  <span>
    <Button
      variant="quiet"
      icon={Archive}
      aria-label={advice}
      title={advice}
      onclick={() => (keptFile.handle ? attempt(resume) : backUp())}
    />
  </span>
{/if}

<style>
  span {
    position: relative;
    display: flex;
  }

  span::after {
    content: '';
    position: absolute;
    top: 0.25rem;
    right: 0.25rem;
    width: 0.5rem;
    height: 0.5rem;
    border-radius: 50%;
    background: var(--warn);
    pointer-events: none;
  }
</style>
