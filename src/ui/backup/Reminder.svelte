<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { GameRow } from '../../store/database';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import { counted, timeAgo } from '../widgets/words';
  import { keptFile } from './kept-file.svelte';
  import {
    askForPersistence,
    backUp,
    isInNoFile,
    lastBackup,
    lastExport,
    storage,
  } from './safekeeping.svelte';

  let { games }: { games: GameRow[] } = $props();

  const exposed = $derived(games.filter(isInNoFile));
  const areNew = $derived(exposed.every((game) => lastExport(game) === 0));
  const subject = $derived(
    exposed.length === 1 ? `“${exposed[0].summary.label}” has` : `${counted(exposed.length, 'game')} have`,
  );

  askForPersistence();
</script>

{#snippet buttons()}
  <Button small icon={Archive} onclick={backUp}>Back up everything</Button>
  {#if keptFile.handle}
    <Button small variant="quiet" onclick={() => attempt(() => keptFile.stop())}>
      Stop updating the file
    </Button>
  {:else if keptFile.isOffered}
    <Button small icon={RefreshCw} onclick={() => attempt(() => keptFile.choose())}>
      Keep a backup file up to date…
    </Button>
  {/if}
{/snippet}

{#if keptFile.handle && keptFile.trouble}
  <Notice tone="warn" title={`“${keptFile.handle.name}” is not being kept up to date`}>
    <p>{keptFile.trouble}</p>
    {#snippet actions()}
      <Button small variant="primary" onclick={() => attempt(() => keptFile.resume())}>Resume</Button>
      {@render buttons()}
    {/snippet}
  </Notice>
{:else if exposed.length > 0 && !keptFile.handle}
  <Notice
    tone="warn"
    title="{subject} {areNew ? 'never been exported' : 'changes that are in no file'}"
    actions={buttons}
  >
    <p>
      That work is in this browser only, and clearing its site data would erase it.
      {#if !storage.persistent}
        The browser may do so by itself: when space runs low or, in Safari, after seven days without a visit.
      {/if}
    </p>
  </Notice>
{:else}
  <div class="row">
    {@render buttons()}
    <p class="muted">
      {#if keptFile.handle}“{keptFile.handle.name}” is kept up to date.{/if}
      {lastBackup() > 0 ? `Last backup: ${timeAgo(lastBackup())}.` : 'One file, with versions and reports.'} Import
      restores it.
    </p>
  </div>
{/if}
