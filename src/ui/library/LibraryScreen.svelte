<script lang="ts">
  import BookText from '@lucide/svelte/icons/book-text';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Upload from '@lucide/svelte/icons/upload';
  import type { ComponentProps } from 'svelte';
  import { classics, includedGames, starters } from '../../files/shipped';
  import { listGames } from '../../store/games';
  import { live } from '../../store/live';
  import Reminder from '../backup/Reminder.svelte';
  import { manualHref, NEW_FROM_RULES_HREF } from '../routes';
  import Page from '../shell/Page.svelte';
  import Button from '../widgets/Button.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import Notice from '../widgets/Notice.svelte';
  import ClashDialog from './ClashDialog.svelte';
  import DropTarget from './DropTarget.svelte';
  import GameTile from './GameTile.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import { Importer } from './importer.svelte';
  import NewGameDialog from './NewGameDialog.svelte';

  // The page announces a failing database, and the shipped games work without one.
  const ownGames = live(listGames);
  const importer = new Importer();

  let importing = $state(false);
  let starting = $state(false);

  function receive(sources: (File | string)[]): void {
    importing = false;
    scrollTo(0, 0);
    void importer.add(sources);
  }
</script>

{#snippet gameList(title: string, about: string, games: readonly ComponentProps<typeof GameTile>[])}
  <section class="stack" aria-label={title}>
    <div class="row heading">
      <h2>{title}</h2>
      <p class="muted">{about}</p>
    </div>
    <ul class="plain-list tiles" style:--least="16.5rem">
      {#each games as { id, summary, updatedAt } (id)}<GameTile {id} {summary} {updatedAt} />{/each}
    </ul>
    {#if games === $ownGames}<Reminder games={$ownGames} />{/if}
  </section>
{/snippet}

<Page>
  <div class="stack gap-6">
    <div class="row spread gap-4">
      <div>
        <h1>Library</h1>
        <p class="muted">
          Pick a game and press Verify: bots play it thousands of times, and tell you if it is fair and tense.
          Or <a href={manualHref('tutorial')}>make your own in ten minutes</a>.
        </p>
      </div>
      <div class="row">
        <Button icon={Upload} onclick={() => (importing = true)}>Import</Button>
        <Button icon={BookText} href={NEW_FROM_RULES_HREF}>From a rulebook</Button>
        {#if starters.length > 0}
          <Button variant="primary" data-once icon={Plus} onclick={() => (starting = true)}>New game</Button>
        {/if}
      </div>
    </div>

    {#each importer.failures as failure (failure)}
      <Notice tone="bad" title={`${failure.name} was not imported`}>
        <p>{failure.message}</p>
        {#snippet actions()}
          <Button
            small
            onclick={() => (importer.failures = importer.failures.filter((other) => other !== failure))}
          >
            Dismiss
          </Button>
        {/snippet}
      </Notice>
    {/each}

    {#if importer.restored}
      <Notice tone="good" title="The backup is restored"><p role="status">{importer.restored}</p></Notice>
    {/if}

    {#if $ownGames?.length}
      {@render gameList('Your games', 'Kept in this browser only.', $ownGames)}
    {/if}

    {@render gameList('Included games', 'Duplicate one to make it your own.', includedGames)}
    {@render gameList(
      'Classics',
      'Traditional games for a standard deck, built from the blocks that you have too.',
      classics,
    )}

    {#if $ownGames?.length === 0}
      <EmptyState
        icon={FileUp}
        title="Your own games will be here"
        text="Drop a game file, a spreadsheet of cards or a backup anywhere on this page, or paste its text."
      />
    {/if}
  </div>
</Page>

<DropTarget onReceive={receive} />
<ImportDialog bind:open={importing} onImport={receive} />
<NewGameDialog bind:open={starting} />
{#if importer.clash}<ClashDialog clash={importer.clash} />{/if}

<style>
  h1 {
    margin-bottom: var(--space-1);
  }

  .heading {
    align-items: baseline;
    gap: 0 var(--space-3);
  }
</style>
