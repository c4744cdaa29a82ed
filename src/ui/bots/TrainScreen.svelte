<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Square from '@lucide/svelte/icons/square';
  import { trainedOf } from '../../bots/registry';
  import { trainingStopSentences } from '../../lab/stops';
  import { isStale } from '../../lab/train/train';
  import DraftNotice from '../game/DraftNotice.svelte';
  import { remembered } from '../game/remembered.svelte';
  import type { TabProps } from '../game/tabs';
  import NumberField from '../lab/NumberField.svelte';
  import { formOf, playerCount } from '../lab/play-form.svelte';
  import PlayersField from '../lab/PlayersField.svelte';
  import PlayFields from '../lab/PlayFields.svelte';
  import RunProgress from '../lab/RunProgress.svelte';
  import Section from '../lab/Section.svelte';
  import SelectField from '../lab/SelectField.svelte';
  import Sentences from '../lab/Sentences.svelte';
  import Toolbar from '../studio/Toolbar.svelte';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import CheckpointNotice from './CheckpointNotice.svelte';
  import TrainedActions from './TrainedActions.svelte';
  import TrainedView from './TrainedView.svelte';
  import { trainingOf } from './training.svelte';

  const STARTS = [
    { id: 'resume', label: 'What it knows' },
    { id: 'afresh', label: 'Nothing' },
  ];
  const ACTIONS = { idle: 'Train', training: 'Stop and keep the best', comparing: 'Skip the comparison' };

  let { game, compiled, session }: TabProps = $props();

  let settingsOpen = $state(false);

  const { definition } = $derived(compiled);
  const form = $derived(formOf(game.id));
  const chosen = $derived(remembered(game.id, 'train', { games: null as number | null, start: 'resume' }));
  const training = $derived(trainingOf(session));
  const { stage, checkpoint } = $derived(training);
  const isBusy = $derived(stage !== 'idle');
  const stored = $derived(definition && trainedOf(definition));
  const live = $derived(isBusy ? training.report : undefined);
  const shown = $derived(live?.strategy.trained ?? stored);
  const workers = $derived(form.workers ?? undefined);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!definition) return;
    const players = playerCount(definition, form.players);
    const from = chosen.start === 'resume' ? stored : null;
    const games = chosen.games ?? undefined;
    training.start(definition, { ...form.settings(definition, players), players, games, from }, workers);
  }

  function cancel(event: MouseEvent): void {
    if (!isBusy) return;
    event.preventDefault();
    training.cancel();
  }
</script>

{#if definition}
  <form
    onsubmit={submit}
    oninvalidcapture={() => (settingsOpen = true)}
    aria-label="Training settings"
    data-own-undo
  >
    <div class="fields">
      <NumberField
        label="Games"
        explanation="The budget. A few thousand games give a fair opponent, and a hundred thousand a sharp one."
        min={1}
        placeholder="Automatic"
        bind:value={chosen.games}
      />
      <PlayersField
        {definition}
        bind:value={() => playerCount(definition, form.players), (players) => (form.players = players)}
      />
      {#if stored}<SelectField label="Start from" choices={STARTS} bind:value={chosen.start} />{/if}
    </div>
    <div class="row">
      <Button
        variant={isBusy ? 'default' : 'primary'}
        type="submit"
        icon={isBusy ? Square : Play}
        onclick={cancel}
      >
        {ACTIONS[stage]}
      </Button>
      <Button
        icon={SlidersHorizontal}
        aria-expanded={settingsOpen}
        onclick={() => (settingsOpen = !settingsOpen)}
      >
        Settings
      </Button>
      {#if stage === 'training'}
        <RunProgress progress={live?.progress} />
      {:else if stage === 'comparing'}
        <p class="muted">The new bot is playing the present one…</p>
      {:else}
        <div class="history"><Toolbar {session} /></div>
      {/if}
    </div>
    <div class="fields panel" hidden={!settingsOpen}>
      <PlayFields {form} {definition} players={playerCount(definition, form.players)} />
    </div>
  </form>

  <p class="visually-hidden" role="status">
    {#if isBusy}Training.{:else if training.report}Training has ended.{/if}
  </p>

  {#if training.failure}
    <Notice tone="bad" title="Training stopped">{training.failure}</Notice>
  {:else if training.keptNothing}
    <Notice title="Stopped before it had learned anything">The game is as it was.</Notice>
  {/if}
  {#if training.report?.capped.games}<Sentences
      sentences={trainingStopSentences(training.report.capped)}
    />{/if}
  {#if checkpoint && !isBusy}<CheckpointNotice {training} {checkpoint} {definition} {workers} />{/if}
  {#if stored && !isBusy && isStale(stored, definition)}
    <Notice tone="warn" title="The rules have changed since this bot was trained">
      It still plays, but by what it learned of the old rules. Train again, and it goes on from what it knows.
    </Notice>
  {/if}

  {#if shown}
    <TrainedView trained={shown} {definition} planned={live?.progress.planned}>
      {#snippet actions()}
        {#if !isBusy}<TrainedActions {session} />{/if}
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

  .history {
    margin-inline-start: auto;
  }

  .fields:not([hidden]) {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-4);
  }
</style>
