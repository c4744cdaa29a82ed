<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { isEdit, versionOf } from '../../files/replay';
  import { capitalize } from '../../fx/english';
  import type { Sitting } from '../../store/tables';
  import type { OpenGame } from '../game/open-game';
  import BarLine from '../table/BarLine.svelte';
  import Board from '../table/Board.svelte';
  import Chances from '../table/Chances.svelte';
  import Clock from '../table/Clock.svelte';
  import HandOver from '../table/HandOver.svelte';
  import PaceSelect from '../table/PaceSelect.svelte';
  import type { Recording } from '../table/recording';
  import { defaultBot } from '../table/seats';
  import { Sight } from '../table/sight.svelte';
  import { exportReplay } from '../table/sittings';
  import { nameOf, narratorOf, reasonOf, verdictOf } from '../table/wording';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import Scrubber from './Scrubber.svelte';

  interface Props {
    game: OpenGame;
    recording: Recording;
    onstart: (sitting: Sitting) => void;
  }

  let { game: current, recording, onstart }: Props = $props();

  const { game, seating, timeline, sitting, misfit, version } = $derived(recording);
  const recorded = $derived(sitting.replay);
  let wanted = $state(0);
  const sight = $derived(new Sight(recording));
  /** Until a seat is chosen, the replay does not know who has the device. */
  let isChosen = $state(false);
  $effect.pre(() => void (sight.seesAll = sight.people.length === 0 || timeline.isOver));

  const stops = $derived(timeline.stopsFor(sight.limit));
  const at = $derived(stops.find((stop) => stop >= wanted) ?? timeline.moves.length);
  const now = $derived(timeline.stateAt(at));
  const seen = $derived(sight.observe(now));
  const final = $derived(timeline.stateAt().result);
  const isOlder = $derived(version.rules !== versionOf(current.draft).rules);
  const endsOtherwise = $derived.by(() => {
    const { result } = recorded;
    if (!result || misfit) return false;
    return !final.done || result.reason !== final.reason || result.winners.join() !== final.winners.join();
  });

  const { skipped } = $derived(timeline);
  const turnsPlayed = $derived.by(() => {
    if (now.result.done) return now.turn - skipped;
    const from = timeline.startOf(now.turn);
    return (
      Math.max(0, now.turn - 1 - skipped) + (at - from) / Math.max(1, timeline.startOf(now.turn + 1) - from)
    );
  });
  const title = $derived.by(() => {
    if (now.result.done) return `${verdictOf(game, seating, now.result)}: ${reasonOf(game, now.result)}`;
    if (at > 0 && isEdit(timeline.moves[at - 1])) return 'A change by hand';
    const last = seen?.history.findLast(({ type }) => type === 'action');
    return last ? capitalize(narratorOf(game, seating)(last)) : 'The deal';
  });

  function chooseSeat(seat: number): void {
    isChosen = true;
    sight.passTo(seat);
  }

  function takeOver(): void {
    const seats = recorded.seats.map((bot, seat) =>
      seat === sight.seat ? null : (bot ?? defaultBot(game.definition)),
    );
    const replay = { ...recording.replay, seats, actions: timeline.moves.slice(0, at), result: undefined };
    onstart({ replay, draft: isOlder ? sitting.draft : undefined });
  }
</script>

{#if !seen}
  <HandOver {sight} names={seating.names} seats={isChosen ? [sight.seat] : sight.people}>
    This game is not over, so the replay shows what one seat knows.
  </HandOver>
{:else}
  <Board {game} {seating} {seen} viewer={sight.seat}>
    {#snippet bar()}
      <BarLine {title} help="Move {stops.indexOf(at)} of {stops.length - 1}">
        <Scrubber {timeline} {stops} bind:at={() => at, (to) => (wanted = to)} />
      </BarLine>
    {/snippet}

    {#snippet side()}
      <Clock seed={recorded.seed} />
      <p class="muted text-xs">
        Replay{sitting.title ? `: ${sitting.title}` : ''}.
        {#if isOlder}It is played under the earlier rules that it was made with.{/if}
      </p>
      {#if misfit}
        <Notice tone="bad" title="Move {misfit.move} of {recorded.actions.length} no longer fits">
          {misfit.message}
          {#if recorded.game.label !== version.label}It was recorded in “{recorded.game.label}”.{/if}
          {#snippet actions()}<Button small onclick={() => (wanted = timeline.moves.length)}>
              Go there
            </Button>{/snippet}
        </Notice>
      {:else if endsOtherwise}
        <Notice tone="bad" title="It ends otherwise than it did">
          Every move fits, but the result is another.
        </Notice>
      {:else if recorded.game.rules !== version.rules}
        <Notice tone="warn">It was recorded under other rules. Every move still fits.</Notice>
      {/if}
      <!-- The chances depend on hidden cards. -->
      {#if sight.seesAll || !sight.isGuarded}
        <Chances
          {recording}
          height={130}
          at={turnsPlayed}
          onpick={(turns) => (wanted = timeline.startOf(skipped + turns + 1))}
        />
      {/if}
      <div class="row spread">
        <select aria-label="Seat" bind:value={() => sight.seat, chooseSeat}>
          {#each seating.names.keys() as seat (seat)}<option value={seat}>
              {nameOf(seating, seat)}
            </option>{/each}
        </select>
        <Button small disabled={now.result.done} onclick={takeOver}>Take over from here</Button>
      </div>
      <div class="row spread">
        <label>
          <input type="checkbox" bind:checked={() => sight.seesAll, (on) => (sight.seesAll = on)} /> See all cards
        </label>
        <Button small variant="quiet" icon={Download} onclick={() => exportReplay(recorded)}>Export</Button>
      </div>
      <PaceSelect />
    {/snippet}
  </Board>
{/if}

<style>
  select {
    flex: 1;
    width: 0;
    min-height: calc(var(--control) - 0.375rem);
    padding-block: 0;
  }
</style>
