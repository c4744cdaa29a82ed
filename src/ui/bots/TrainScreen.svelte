<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Square from '@lucide/svelte/icons/square';
  import { trainedOf } from '../../bots/registry';
  import { trainingStopSentences } from '../../lab/stops';
  import { DEFAULT_TRAINING_GAMES } from '../../lab/train/schedule';
  import { isStale } from '../../lab/train/train';
  import DraftNotice from '../game/DraftNotice.svelte';
  import type { TabProps } from '../game/tabs';
  import NumberField from '../lab/NumberField.svelte';
  import { formOf, playerCount } from '../lab/play-form.svelte';
  import PlayersField from '../lab/PlayersField.svelte';
  import PlayFields from '../lab/PlayFields.svelte';
  import RunProgress from '../lab/RunProgress.svelte';
  import Section from '../lab/Section.svelte';
  import SelectField from '../lab/SelectField.svelte';
  import Sentences from '../lab/Sentences.svelte';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import TrainedActions from './TrainedActions.svelte';
  import TrainedView from './TrainedView.svelte';
  import { Training, trainings } from './training.svelte';

  const STARTS = [
    { id: 'resume', label: 'What it knows' },
    { id: 'afresh', label: 'Nothing' },
  ];

  let { game, compiled, session }: TabProps = $props();

  let games = $state<number | null>(null);
  let start = $state('resume');
  let settingsOpen = $state(false);

  const { definition } = $derived(compiled);
  const form = $derived(formOf(game.id));
  const run = $derived(trainings.get(session));
  const stored = $derived(definition && trainedOf(definition));
  const live = $derived(run?.running ? run.report : undefined);
  const shown = $derived(live?.strategy.trained ?? stored);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!definition || run?.running) return;
    const players = playerCount(definition, form.players);
    const from = start === 'resume' ? stored : null;
    const settings = { ...form.settings(definition, players), players, games: games ?? undefined, from };
    session.prepareCopy().catch(() => undefined);
    trainings.set(session, new Training(session, definition, settings, form.workers ?? undefined));
  }

  function cancel(event: MouseEvent): void {
    if (!run?.running) return;
    event.preventDefault();
    // The second half of a double click must not undo the first.
    if (event.detail < 2) run.cancel();
  }
</script>

{#if definition}
  <form onsubmit={submit} oninvalidcapture={() => (settingsOpen = true)} aria-label="Training settings">
    <div class="fields">
      <NumberField
        label="Games"
        explanation="The budget. A few thousand games give a fair opponent, and a hundred thousand a sharp one."
        min={1}
        placeholder={String(DEFAULT_TRAINING_GAMES)}
        bind:value={games}
      />
      <PlayersField
        {definition}
        bind:value={() => playerCount(definition, form.players), (players) => (form.players = players)}
      />
      {#if stored}<SelectField label="Start from" choices={STARTS} bind:value={start} />{/if}
    </div>
    <div class="row">
      <Button
        variant={run?.running ? 'default' : 'primary'}
        type="submit"
        icon={run?.running ? Square : Play}
        onclick={cancel}
      >
        {run?.running ? 'Stop and keep the best' : 'Train'}
      </Button>
      <Button
        icon={SlidersHorizontal}
        aria-expanded={settingsOpen}
        onclick={() => (settingsOpen = !settingsOpen)}
      >
        Settings
      </Button>
      {#if run?.running}<RunProgress progress={run.report?.progress} />{/if}
    </div>
    <div class="fields panel" hidden={!settingsOpen}>
      <PlayFields {form} {definition} players={playerCount(definition, form.players)} />
    </div>
  </form>

  <p class="visually-hidden" role="status">
    {#if run?.running}Training.{:else if run}Training has ended.{/if}
  </p>

  {#if run?.failure}
    <Notice tone="bad" title="Training stopped">{run.failure}</Notice>
  {:else if run?.keptNothing}
    <Notice title="Stopped before it had learned anything">The game is as it was.</Notice>
  {/if}
  {#if run?.report?.capped.games}<Sentences sentences={trainingStopSentences(run.report.capped)} />{/if}
  {#if stored && !run?.running && isStale(stored, definition)}
    <Notice tone="warn" title="The rules have changed since this bot was trained">
      It still plays, but by what it learned of the old rules. Train again, and it goes on from what it knows.
    </Notice>
  {/if}

  {#if shown}
    <TrainedView trained={shown} {definition} planned={live?.progress.planned}>
      {#snippet actions()}
        {#if !run?.running}<TrainedActions {session} />{/if}
      {/snippet}
    </TrainedView>
  {:else}
    <Section title="Teach a bot this game">
      <p class="muted">
        The bot plays itself and learns which cards and moves win, with no help from you. It is kept with the
        game under the name Trained: play against it, seat it in Probe, or add it to Verify. Expert builds on
        it too.
        {#if game.shipped}Keeping it makes your own copy of this game.{/if}
      </p>
    </Section>
  {/if}
{:else}
  <DraftNotice {compiled} />
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  .fields:not([hidden]) {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-4);
  }
</style>
