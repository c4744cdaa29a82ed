<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import type { GameRow } from '../../store/database';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import { counted, timeAgo } from '../widgets/words';
  import { askForPersistence, lastBackup, lastExport, storage } from './safekeeping.svelte';

  const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

  let { games }: { games: GameRow[] } = $props();

  const never = $derived(games.filter((game) => lastExport(game) === 0));
  const overdue = $derived(
    games.filter((game) => game.updatedAt > lastExport(game) && Date.now() - lastExport(game) > WEEK_MS),
  );

  const subject = (list: GameRow[]): string =>
    list.length === 1 ? `“${list[0].summary.label}” has` : `${counted(list.length, 'game')} have`;
  const backUp = (): Promise<boolean> => attempt(async () => (await import('./actions')).downloadBackup());

  askForPersistence();
</script>

{#snippet button()}<Button small icon={Archive} onclick={backUp}>Back up everything</Button>{/snippet}

{#if overdue.length > 0}
  <Notice
    tone="warn"
    title={never.length > 0
      ? `${subject(never)} never been exported`
      : `${subject(overdue)} changed since the last export, over a week ago`}
    actions={button}
  >
    <p>
      Your work is in this browser only. Clearing its site data would erase it{storage.persistent
        ? ''
        : ', and the browser may do so by itself when space runs low or after time away'}.
    </p>
  </Notice>
{:else}
  <div class="row">
    {@render button()}
    <p class="muted">
      {lastBackup() > 0 ? `Last backup: ${timeAgo(lastBackup())}.` : 'One file, with versions and reports.'} Import
      restores it.
    </p>
  </div>
{/if}
