<!-- Its address is the tab alone (the game on the table, or else the form), "new" for the form, or "replay". -->
<script lang="ts">
  import { messageOf } from '../../sim/errors';
  import type { Sitting, Slot } from '../../store/tables';
  import DraftNotice from '../game/DraftNotice.svelte';
  import type { TabProps } from '../game/tabs';
  import Replay from '../replay/Replay.svelte';
  import { navigate } from '../router.svelte';
  import Button from '../widgets/Button.svelte';
  import Loading from '../widgets/Loading.svelte';
  import Notice from '../widgets/Notice.svelte';
  import NewGame from './NewGame.svelte';
  import { Recording } from './recording';
  import { findSitting, keepSitting, newGameHref, tableHref } from './sittings';
  import Table from './Table.svelte';

  let { game, compiled, session, path }: TabProps = $props();

  const page = $derived(path.at(0));
  const slot: Slot = $derived(page === 'replay' ? 'replay' : 'table');
  const { id: gameId, draft } = $derived(game);

  /** Goes up when a slot is given another game. */
  let openings = $state(0);
  let opened = $state.raw<{ page?: string; sitting?: Sitting; recording?: Recording; failure?: string }>();

  $effect(() => {
    void openings;
    const current = { draft, compiled };
    const wanted = page;
    let recording: Recording | undefined;
    let isWanted = true;
    void findSitting(slot, gameId, session).then((sitting) => {
      if (!isWanted) return;
      try {
        recording = sitting && wanted !== 'new' ? new Recording(sitting, current) : undefined;
        opened = { page: wanted, sitting, recording };
      } catch (error) {
        opened = { page: wanted, sitting, failure: messageOf(error) };
      }
    });
    return () => {
      isWanted = false;
      recording?.close();
    };
  });

  function start(sitting: Sitting): void {
    keepSitting('table', gameId, sitting);
    openings++;
    navigate(tableHref(gameId));
  }
</script>

{#if !opened || opened.page !== page}
  <Loading />
{:else if opened.recording}
  {#key opened.recording}
    {#if slot === 'replay'}
      <Replay {game} recording={opened.recording} onstart={start} />
    {:else}
      <Table {gameId} recording={opened.recording} onstart={start} />
    {/if}
  {/key}
{:else if slot === 'replay'}
  <Notice
    tone={opened.failure ? 'bad' : 'info'}
    title={opened.failure ? 'This replay does not fit the game' : 'No replay is open'}
  >
    {opened.failure ?? 'Open one from a report, or import a file.'}
    {#snippet actions()}<Button href={newGameHref(gameId)}>Play or import a game</Button>{/snippet}
  </Notice>
{:else if compiled.definition}
  <div class="stack">
    {#if opened.failure}
      <Notice tone="warn" title="Your game cannot go on under the changed rules">{opened.failure}</Notice>
    {/if}
    <NewGame
      {game}
      definition={compiled.definition}
      last={opened.failure ? undefined : opened.sitting?.replay}
      canResume={page === 'new' && opened.sitting !== undefined}
      onstart={start}
    />
  </div>
{:else}
  <DraftNotice {compiled} />
{/if}
