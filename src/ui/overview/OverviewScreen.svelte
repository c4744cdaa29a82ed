<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { isLinkId } from '../../files/links/link-id';
  import { downloadGame, duplicateGame } from '../game/actions';
  import DraftNotice from '../game/DraftNotice.svelte';
  import FieldLink from '../game/FieldLink.svelte';
  import FirstSteps from '../game/FirstSteps.svelte';
  import type { TabProps } from '../game/tabs';
  import { gameHref } from '../routes';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import ProblemList from '../widgets/ProblemList.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import { counted, playersText } from '../widgets/words';
  import CardGallery from './CardGallery.svelte';
  import VerbList from './VerbList.svelte';

  let { game, compiled }: TabProps = $props();

  const { draft, summary } = $derived(game);
  const { definition, problems, approximations, faces, verbs } = $derived(compiled);
  const isLink = $derived(isLinkId(game.id));
  const notes = $derived(typeof draft.notes === 'string' ? draft.notes.trim() : '');
</script>

<div class="stack gap-6">
  {#if !definition}
    <DraftNotice {compiled} />
  {:else if problems.length > 0}
    <Notice tone="warn" title={counted(problems.length, 'warning')}>
      <ProblemList {problems} Place={FieldLink} />
    </Notice>
  {/if}

  <div class="columns" style:--least="24rem">
    <section class="stack gap-4" aria-label="About this game">
      <p class="muted">
        {isLink ? 'Shared by link, and not in your library' : game.shipped ? 'Included game' : 'Your game'} · {playersText(
          summary.players,
        )} ·
        {counted(summary.designs, 'card design')}
      </p>
      {#if summary.brief}<p class="brief" dir="auto">{summary.brief}</p>{/if}
      <div class="row">
        {#if definition}<FirstSteps id={game.id} {summary} />{/if}
        <Button icon={Pencil} href={gameHref(game.id, 'design')}>Edit</Button>
        <Button data-once icon={Copy} onclick={() => attempt(() => duplicateGame(game.id))}>
          {isLink ? 'Keep a copy' : 'Duplicate'}
        </Button>
        <Button icon={Download} onclick={() => attempt(() => downloadGame(game.id))}>Export</Button>
      </div>
      {#if notes}
        <div>
          <h2>Notes</h2>
          <p class="multiline" dir="auto">{notes}</p>
        </div>
      {/if}
      {#if approximations.length > 0}
        <div>
          <h2>Where it departs from its source</h2>
          <ul class="bullets">
            {#each approximations as { path, message }, index (index)}<li dir="auto">
                {message}
                {#if path}<FieldLink {path} />{/if}
              </li>{/each}
          </ul>
        </div>
      {/if}
      {#if summary.credit}<p class="muted text-xs" dir="auto">{summary.credit}</p>{/if}
    </section>
    <VerbList {verbs} />
  </div>

  <CardGallery {faces} />
</div>

<style>
  .columns {
    align-items: start;
    gap: var(--space-5) var(--space-7);
  }

  .brief {
    margin-top: calc(-1 * var(--space-2));
    font: var(--text-xl) / 1.4 var(--font-display);
  }

  h2 {
    margin: var(--space-2) 0 var(--space-1);
    font-size: var(--text-lg);
  }
</style>
