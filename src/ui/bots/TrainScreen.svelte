<script lang="ts">
  import { untrueNotice } from '../../game/card-face';
  import { trainedOf } from '../../bots/registry';
  import type { Definition } from '../../game/definition';
  import { trainingStopSentences } from '../../lab/stops';
  import { trainedDocument } from '../../lab/train/document';
  import { isStale } from '../../lab/train/train';
  import DraftNotice from '../game/DraftNotice.svelte';
  import { remembered } from '../game/remembered.svelte';
  import type { TabProps } from '../game/tabs';
  import NumberField from '../lab/NumberField.svelte';
  import { formOf } from '../lab/play-form.svelte';
  import PlayersField from '../lab/PlayersField.svelte';
  import PlayFields from '../lab/PlayFields.svelte';
  import RunForm from '../lab/RunForm.svelte';
  import RunProgress from '../lab/RunProgress.svelte';
  import SelectField from '../lab/SelectField.svelte';
  import UntrueCards from '../texts/UntrueCards.svelte';
  import DocumentView from '../report/DocumentView.svelte';
  import Section from '../report/Section.svelte';
  import Sentences from '../report/Sentences.svelte';
  import Toolbar from '../studio/Toolbar.svelte';
  import Notice from '../widgets/Notice.svelte';
  import CheckpointNotice from './CheckpointNotice.svelte';
  import TrainedActions from './TrainedActions.svelte';
  import { candidateOf, trainingRunOf } from './candidate.svelte';

  const STARTS = [
    { id: 'resume', label: 'What it knows' },
    { id: 'afresh', label: 'Nothing' },
  ];
  const ACTIONS = { idle: 'Train', training: 'Stop and keep the best', comparing: 'Skip the comparison' };

  let { game, compiled, session }: TabProps = $props();

  const { definition } = $derived(compiled);
  const form = $derived(formOf(game.id));
  const chosen = $derived(remembered(game.id, 'train', { games: null as number | null, start: 'resume' }));
  const candidate = $derived(candidateOf(session));
  const run = $derived(trainingRunOf(session));
  const report = $derived(run?.state.report);
  const stage = $derived(run?.running ? run.state.stage : 'idle');
  const isBusy = $derived(stage !== 'idle');
  const stored = $derived(definition && trainedOf(definition));
  const shown = $derived((isBusy && report?.strategy.trained) || stored);

  function start(definition: Definition): void {
    const from = chosen.start === 'resume' ? stored : null;
    const games = chosen.games ?? undefined;
    candidate.train(definition, { ...form.settings(definition), games, from });
  }
</script>

{#if definition}
  <RunForm
    {definition}
    {run}
    label={ACTIONS[stage]}
    onstart={start}
    aria-label="Training settings"
    data-own-undo
  >
    {#snippet mainFields(definition)}
      <NumberField
        label="Games"
        explanation="Left empty, it trains for about half a minute on two cores, or a fifth of that to catch up with an edit. More games give a sharper bot."
        min={1}
        placeholder="Automatic"
        bind:value={chosen.games}
      />
      <PlayersField {form} {definition} />
      {#if stored}<SelectField label="Start from" choices={STARTS} bind:value={chosen.start} />{/if}
    {/snippet}
    {#snippet fields(definition)}<PlayFields {form} {definition} />{/snippet}
    {#if stage === 'training'}
      <RunProgress progress={report?.progress} timeLeft={run?.timeLeft} />
    {:else if stage === 'comparing'}
      <p class="muted">The new bot is playing the present one…</p>
    {:else}
      <div class="pushed"><Toolbar {session} /></div>
    {/if}
  </RunForm>

  <p class="visually-hidden" role="status">
    {#if isBusy}Training.{:else if report}Training has ended.{/if}
  </p>

  {#if run?.failure}
    <Notice tone="bad" title="Training stopped">{run.failure}</Notice>
  {:else if run?.state.keptNothing}
    <Notice title="Stopped before it had learned anything">The game is as it was.</Notice>
  {/if}
  {#if report?.capped.games}<Sentences sentences={trainingStopSentences(report.capped)} />{/if}
  {#if candidate.checkpoint && !isBusy}<CheckpointNotice
      {candidate}
      checkpoint={candidate.checkpoint}
      {definition}
    />{/if}
  {#if stored && !isBusy && isStale(stored, definition)}
    <Notice tone="warn" title="The rules have changed since this bot was trained">
      It still plays, but by what it learned of the old rules. Train again, and it goes on from what it knows.
    </Notice>
  {/if}

  {#if shown}
    {const document = $derived(
      trainedDocument(shown, definition, isBusy ? report?.progress.planned : undefined),
    )}
    <UntrueCards gameId={game.id} notice={untrueNotice(compiled.faces)} />
    <DocumentView sections={document.sections} {game} />
    {#if !isBusy}<div class="row"><TrainedActions {session} {document} /></div>{/if}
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
