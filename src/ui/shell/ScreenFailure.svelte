<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { LinkError } from '../../files/links/link-id';
  import { messageOf } from '../../sim/errors';
  import { listGames } from '../../store/games';
  import { downloadGame } from '../game/actions';
  import { LIBRARY_HREF } from '../routes';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt, showToast } from '../widgets/toasts.svelte';

  interface Props {
    error: unknown;
    /** Without it the page reloads: a browser never fetches a failed script again. */
    retry?: () => void;
    /** Without it, every own game is offered. */
    gameId?: string;
  }

  let { error, retry, gameId }: Props = $props();

  async function rescue(): Promise<void> {
    const ids = gameId ? [gameId] : (await listGames()).map(({ id }) => id);
    if (ids.length === 0) showToast('You have no games of your own yet.');
    for (const id of ids) await downloadGame(id);
  }

  $effect(() => console.error(error));
</script>

{#if error instanceof LinkError}
  <Notice tone="bad" title="This link cannot be opened">
    <p>{error.message}</p>
    {#snippet actions()}<Button href={LIBRARY_HREF}>Go to the library</Button>{/snippet}
  </Notice>
{:else}
  <Notice tone="bad" title="This screen could not be shown">
    <p>Your saved games and reports are untouched, and the other screens still work.</p>
    <code>{messageOf(error)}</code>
    {#snippet actions()}
      <Button onclick={() => (retry ? retry() : location.reload())}>Try again</Button>
      <Button icon={Download} onclick={() => attempt(rescue)}>
        {gameId ? 'Export this game' : 'Export my games'}
      </Button>
    {/snippet}
  </Notice>
{/if}
