<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Pause from '@lucide/svelte/icons/pause';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Play from '@lucide/svelte/icons/play';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import type { Move } from '../../files/replay';
  import { capitalize } from '../../fx/english';
  import type { RuleTest, SavedPosition } from '../../game/rule-tests';
  import type { Sitting } from '../../store/tables';
  import { navigate } from '../router.svelte';
  import { fieldHref } from '../studio/links';
  import Button from '../widgets/Button.svelte';
  import { isTyping } from '../widgets/keyboard';
  import Menu from '../widgets/Menu.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import BarLine from './BarLine.svelte';
  import Board from './Board.svelte';
  import Clock from './Clock.svelte';
  import DesignerPanel from './DesignerPanel.svelte';
  import Ending from './Ending.svelte';
  import HandOver from './HandOver.svelte';
  import KeepTest from './KeepTest.svelte';
  import PaceSelect from './PaceSelect.svelte';
  import Prompt from './Prompt.svelte';
  import type { Recording } from './recording';
  import Rules from './Rules.svelte';
  import { TableSession } from './table-session.svelte';
  import { exportReplay, newGameHref, randomSeed, replayHref, startSitting } from './sittings';
  import { isSettingUp } from './to-play';
  import { nameOf, narratorOf, reasonOf, verdictOf } from './wording';

  interface Props {
    gameId: string;
    recording: Recording;
    /** Designer's mode. */
    designing: boolean;
    /** Clears the table for another game. */
    onstart: (sitting: Sitting) => void;
    onkeep: (test: RuleTest) => void;
    /** Notices about the game's version. */
    children: Snippet;
  }

  let { gameId, recording, designing = $bindable(), onstart, onkeep, children }: Props = $props();

  const session = $derived(new TableSession(gameId, recording));
  const { game, seating, sitting, misfit } = $derived(recording);
  const { state: now, awaited, sight, undoTo } = $derived(session);
  const seen = $derived(sight.observe(now));
  const acting = $derived(awaited === sight.seat ? now : null);
  const canEdit = $derived(designing && !now.result.done && (acting || session.paused));

  let showsRules = $state(false);
  let keepsTest = $state(false);
  let closedEnding = $state.raw<unknown>();
  let readMisfit = $state.raw<unknown>();

  const lastMove = $derived.by(() => {
    const last = seen?.history.findLast(({ type }) => type === 'action' || type === 'turn');
    return last ? capitalize(narratorOf(game, seating)(last)) : '';
  });

  const make = (move: Move) => attempt(() => session.make(move));
  const undo = (): void => void (undoTo !== null && session.rewind(undoTo));
  const editHref = (design: string): string => fieldHref(gameId, `cards.${design}`);
  const again = (seed: number, position?: SavedPosition): void =>
    onstart({ replay: { ...sitting.replay, seed, position, actions: [], result: undefined } });

  const sameDeal = (): void => again(sitting.replay.seed, sitting.replay.position);

  function watchReplay(): void {
    startSitting('replay', gameId, { replay: recording.replay, draft: sitting.draft, title: 'Your game' });
    navigate(replayHref(gameId));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (
      keepsTest ||
      isTyping(event) ||
      event.shiftKey ||
      !(event.ctrlKey || event.metaKey) ||
      event.key !== 'z'
    )
      return;
    event.preventDefault();
    undo();
  }

  /** The second click of a double click was meant for the button that stood here before. */
  const single = (action: () => void) => (event: MouseEvent) => event.detail < 2 && action();

  // Among several people, even a designer must ask to see the others' cards.
  $effect.pre(() => void (sight.seesAll = sight.people.length === 0 || (designing && !sight.isGuarded)));
  $effect(() => (keepsTest ? undefined : session.letBotsMove()));
</script>

<svelte:window {onkeydown} />

<Rules {game} bind:open={showsRules} />

{#if !seen}
  <HandOver {sight} names={seating.names} seats={[sight.seat]}>
    {#if awaited !== null}
      {now.turnPlayer === awaited && !isSettingUp(now)
        ? `Turn ${now.turn} is theirs.`
        : 'They have a choice to make.'}
    {/if}
  </HandOver>
{:else}
  {#if keepsTest}<KeepTest {session} {onkeep} onclose={() => (keepsTest = false)} />{/if}
  <Board
    {game}
    {seating}
    {seen}
    viewer={sight.seat}
    {acting}
    tellsNews={sight.isGuarded}
    hint={session.hint}
    onact={make}
    onedit={canEdit ? make : undefined}
    editHref={designing ? editHref : undefined}
  >
    {#snippet bar()}
      {#if acting}
        <Prompt {acting} onact={make} onrepeat={(verb) => session.repeat(verb)} />
      {:else if now.result.done}
        <BarLine title={verdictOf(game, seating, now.result)} help={reasonOf(game, now.result)}>
          {#if closedEnding === now}<Button onclick={() => (closedEnding = undefined)}>
              Show the result
            </Button>{/if}
        </BarLine>
      {:else if awaited !== null}
        <BarLine
          title="{seating.names[awaited]} is next"
          help="Pass the device when you have seen enough."
          tone="asking"
        >
          <Button variant="primary" data-once onclick={single(() => session.handOver())}>
            Pass to {seating.names[awaited]}
          </Button>
        </BarLine>
      {:else if session.failure}
        <BarLine title="The bots have stopped" help={session.failure} tone="asking">
          <Button onclick={() => session.retry()}>Try again</Button>
        </BarLine>
      {:else}
        <BarLine
          title={lastMove}
          help={session.paused ? 'Paused' : `${nameOf(seating, now.currentPlayer)} is playing…`}
        >
          <Button
            icon={session.paused ? Play : Pause}
            onclick={single(() => (session.paused = !session.paused))}
          >
            {session.paused ? 'Go on' : 'Pause'}
          </Button>
        </BarLine>
      {/if}
    {/snippet}

    {#snippet side()}
      <Clock seed={sitting.replay.seed} />
      <div class="row buttons gap-1">
        <Button small icon={Undo2} disabled={undoTo === null} title="Ctrl+Z" onclick={undo}>Undo</Button>
        <Button small icon={Lightbulb} disabled={!acting} onclick={() => attempt(() => session.askHint())}>
          Hint
        </Button>
        <Button small icon={PencilRuler} aria-pressed={designing} onclick={() => (designing = !designing)}>
          Designer
        </Button>
      </div>
      <div class="row spread">
        <PaceSelect />
        <Button small variant="quiet" onclick={() => (showsRules = true)}>Rules</Button>
        <Menu
          label="This game"
          items={[
            { label: 'New game…', onSelect: () => navigate(newGameHref(gameId)) },
            { label: 'Start this deal again', onSelect: sameDeal },
            { label: 'Keep this as a test…', onSelect: () => (keepsTest = true) },
            { label: 'Watch the replay', onSelect: watchReplay },
            { label: 'Export the replay', onSelect: () => exportReplay(recording.replay) },
            ...(acting?.concessions ?? []).map((action) => ({
              label: game.label('verbs', action.type),
              danger: true,
              onSelect: () => make(action),
            })),
          ]}
        />
      </div>
      {#if designing}<DesignerPanel
          bind:seesAll={() => sight.seesAll, (on) => (sight.seesAll = on)}
          {editHref}
          onkeep={() => (keepsTest = true)}
        />{/if}
      {@render children()}
      {#if misfit && readMisfit !== misfit}
        <Notice tone="warn" title="The rules have changed">
          Move {misfit.move} no longer fits, so the game goes on from before it. {misfit.message} The whole game
          is set aside.
          {#snippet actions()}<Button small onclick={() => (readMisfit = misfit)}>OK</Button>{/snippet}
        </Notice>
      {/if}
    {/snippet}

    {#snippet overlay()}
      {#if now.result.done && closedEnding !== now}
        <Ending {recording} state={now} onclose={() => (closedEnding = now)}>
          <Button variant="primary" onclick={() => again(randomSeed())}>Play again</Button>
          <Button onclick={sameDeal}>Same deal</Button>
          <Button onclick={watchReplay}>Watch the replay</Button>
          <Button href={newGameHref(gameId)}>New game…</Button>
        </Ending>
      {/if}
    {/snippet}
  </Board>
{/if}

<style>
  .buttons :global(.button[aria-pressed='true']) {
    border-color: var(--warn);
    background: var(--warn-soft);
  }
</style>
