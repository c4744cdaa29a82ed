<!-- Its address is the tab alone (the game on the table, or else the form), "new" for the form, "replay", or "test" and the id of a rule test. -->
<script lang="ts" module>
  /** The one deal that is in designer's mode. It outlasts the table, for the way back from a card's editor. */
  let designed = $state.raw<{ session: object; seed: number }>();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { asideId } from '../../files/replay';
  import { addRuleTest } from '../../game/edits/rule-tests';
  import type { RuleTest } from '../../game/rule-tests';
  import { messageOf } from '../../sim/errors';
  import { isInProgress, type Sitting, type Slot } from '../../store/tables';
  import DraftNotice from '../game/DraftNotice.svelte';
  import type { TabProps } from '../game/tabs';
  import Replay from '../replay/Replay.svelte';
  import { navigate, replaceRoute } from '../router.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Loading from '../widgets/Loading.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt, showToast } from '../widgets/toasts.svelte';
  import { counted } from '../widgets/words';
  import NewerRules from './NewerRules.svelte';
  import NewGame from './NewGame.svelte';
  import { Recording } from './recording';
  import { replayOfTest } from './rule-test-replay';
  import SetAside from './SetAside.svelte';
  import { findSitting, newGameHref, startSitting, tableHref, whenOvertaken } from './sittings';
  import Table from './Table.svelte';
  import { changedPart, versionWith, type Current } from './versions';

  interface Opened {
    page?: string;
    sitting?: Sitting;
    recording?: Recording;
    /** What has changed in the game since the sitting began. */
    changed?: string;
    failure?: string;
  }

  let { game, compiled, session, path }: TabProps = $props();

  const page = $derived(path.at(0));
  const slot: Slot = $derived(page === 'replay' ? 'replay' : 'table');
  const { id: gameId, draft } = $derived(game);

  /** Goes up when a slot is to be read again. */
  let openings = $state(0);
  let opened = $state.raw<Opened>();
  /** The recording that another tab has played on from. */
  let overtaken = $state.raw<Recording>();
  let takeover = $state.raw<{ sitting: Sitting; moves: number }>();

  async function open(page: string | undefined, slot: Slot, id: string, current: Current): Promise<Opened> {
    const sitting = await findSitting(slot, id, session);
    if (!sitting || page === 'new') return { page, sitting };
    try {
      if (slot === 'replay') return { page, sitting, recording: new Recording(sitting, current) };
      const began = sitting.draft ?? (await versionWith(sitting.replay.game.rules, id, current.draft));
      const changed = changedPart({ ...sitting, draft: began }, current);
      const recording = new Recording({ ...sitting, draft: changed ? began : current.draft }, current);
      // Moves that cannot be played here must outlive the next save.
      if (recording.misfit) startSitting('table', id, { ...recording.sitting, replay: recording.replay });
      return { page, sitting, recording, changed };
    } catch (error) {
      return { page, sitting, failure: messageOf(error) };
    }
  }

  $effect(() => {
    void openings;
    if (page === 'test') return;
    let recording: Recording | undefined;
    let stopWatching: (() => void) | undefined;
    let isWanted = true;
    void open(page, slot, gameId, { draft, compiled }).then((result) => {
      if (!isWanted) return;
      ({ recording } = opened = result);
      if (recording && slot === 'table') stopWatching = whenOvertaken(gameId, () => (overtaken = recording));
    });
    return () => {
      isWanted = false;
      stopWatching?.();
      recording?.close();
    };
  });

  async function gameInProgress(): Promise<Sitting | undefined> {
    const sitting = await findSitting('table', gameId, session);
    return sitting && isInProgress(sitting) ? sitting : undefined;
  }

  /** A sitting that names no version begins with the game as it is, unless that has errors. */
  async function start(sitting: Sitting, go = navigate): Promise<void> {
    const played = opened?.recording?.sitting.draft;
    // The bots of the game that is leaving must not make another move.
    takeover = opened = undefined;
    const leaving = await gameInProgress();
    if (leaving && asideId(gameId, leaving.replay) !== asideId(gameId, sitting.replay))
      showToast('The game as it stood is set aside. “New game…” lists it.');
    const version = sitting.draft ?? (compiled.definition ? draft : played);
    startSitting('table', gameId, { ...sitting, draft: version });
    openings++;
    go(tableHref(gameId));
  }

  function keepTest(test: RuleTest): void {
    if (session.edit(`keep the test “${test.label}”`, (before) => addRuleTest(before, test)))
      session.announce(`Kept the test “${test.label}”. The Design tab lists it under Rule tests.`);
  }

  async function openTest(id: string | undefined): Promise<void> {
    const replay = replayOfTest({ draft, compiled }, id);
    designed = { session, seed: replay.seed };
    await start({ replay }, replaceRoute);
  }

  $effect(() => {
    if (page !== 'test') return;
    void untrack(() => attempt(() => openTest(path.at(1)))).then(
      (worked) => worked || replaceRoute(tableHref(gameId)),
    );
  });

  async function askToTakeOver(sitting: Sitting): Promise<void> {
    const playing = await gameInProgress();
    if (playing) takeover = { sitting, moves: playing.replay.actions.length };
    else await start(sitting);
  }
</script>

{#if !opened || opened.page !== page}
  <Loading />
{:else if opened.recording && opened.recording === overtaken}
  <Notice tone="warn" title="This game has gone on in another tab">
    This tab has stopped, so that it cannot overwrite the newer moves.
    {#snippet actions()}<Button variant="primary" onclick={() => openings++}>Go on here</Button>{/snippet}
  </Notice>
{:else if opened.recording}
  {#key opened.recording}
    {const { recording, changed } = $derived(opened)}
    {#if slot === 'replay'}
      <Replay {game} recording={recording!} onstart={askToTakeOver} />
    {:else}
      {const { seed } = $derived(recording!.sitting.replay)}
      <Table
        {gameId}
        recording={recording!}
        bind:designing={
          () => designed?.session === session && designed.seed === seed,
          (on) => (designed = on ? { session, seed } : undefined)
        }
        onstart={start}
        onkeep={keepTest}
      >
        {#if changed}
          <NewerRules recording={recording!} current={{ draft, compiled }} part={changed} onstart={start} />
        {/if}
      </Table>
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
{:else}
  <div class="stack">
    {#if opened.failure}
      <Notice tone="warn" title="Your game cannot go on under the changed rules">{opened.failure}</Notice>
    {/if}
    {#if compiled.definition}
      <NewGame
        {game}
        definition={compiled.definition}
        last={opened.failure ? undefined : opened.sitting?.replay}
        canResume={page === 'new' && opened.sitting !== undefined}
        onstart={start}
      />
    {:else}
      <DraftNotice {compiled} />
    {/if}
    <SetAside {gameId} onstart={start} />
  </div>
{/if}

{#if takeover}
  {const { sitting, moves } = $derived(takeover)}
  <Dialog onclose={() => (takeover = undefined)} title="You have a game in progress">
    <p>
      It is {counted(moves, 'move')} in. If you take over here, it is set aside, and you can resume it from “New
      game…”.
    </p>
    {#snippet actions()}
      <Button onclick={() => (takeover = undefined)}>Cancel</Button>
      <Button variant="primary" onclick={() => start(sitting)}>Set it aside and take over</Button>
    {/snippet}
  </Dialog>
{/if}
