<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lock from '@lucide/svelte/icons/lock';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { capitalize } from '../../fx/english';
  import {
    amendExperiment,
    changedSince,
    isTampered,
    revertExperiment,
    type LaterChange,
    type OnLaterChange,
  } from '../../game/experiment-log';
  import type { Experiment } from '../../game/records';
  import { thresholdSentences } from '../../lab/experiment/wording';
  import { plural } from '../../lab/figures';
  import { DEFAULT_SEED } from '../../lab/settings';
  import ChangeList from '../diff/ChangeList.svelte';
  import FigureTable from '../diff/FigureTable.svelte';
  import type { Session } from '../game/session.svelte';
  import Badge from '../lab/Badge.svelte';
  import Columns from '../lab/Columns.svelte';
  import { formOf } from '../lab/play-form.svelte';
  import RunProgress from '../lab/RunProgress.svelte';
  import Sentences from '../lab/Sentences.svelte';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import RevertDialog from './RevertDialog.svelte';
  import { runTrial, trialOf } from './trials.svelte';

  let { entry, session }: { entry: Experiment; session: Session } = $props();

  let showsFigures = $state(false);
  let isAsking = $state(false);
  let laterChanges = $state.raw<LaterChange[]>([]);

  const { id, hypothesis, part, result, decision, settings, notes } = $derived(entry);
  const trial = $derived(trialOf(session, entry));

  const amend = (step: string, fields: Pick<Experiment, 'decision' | 'notes'>): boolean =>
    session.edit(`${step} experiment ${id}`, (draft) => amendExperiment(draft, id, fields));

  function revert(onLaterChange: OnLaterChange): void {
    if (!session.edit(`revert experiment ${id}`, (draft) => revertExperiment(draft, id, onLaterChange)))
      return;
    const kept = onLaterChange === 'keep' ? 'Your later changes stay.' : 'Nothing else was changed.';
    session.announce(`Experiment ${id} was reverted. ${kept}`);
  }

  function revertOrAsk(): void {
    laterChanges = changedSince(session.draft, id);
    if (laterChanges.length > 0) isAsking = true;
    else revert('refuse');
  }
</script>

<section class="panel stack" aria-label="Experiment {id}">
  <header>
    <p class="row muted">
      Experiment {id} · {part} · seed {settings.seed ?? DEFAULT_SEED}
      {#if result}
        · {plural(result.games, 'game')}
        <Badge tone={result.passed ? 'good' : 'bad'} text={result.passed ? 'Passed' : 'Failed'} />
      {:else if !trial?.running}
        <Badge tone="unclear" text="Not run" />
      {/if}
      {#if decision}<span class="chip">{capitalize(decision)}</span>{/if}
    </p>
    <h2 dir="auto">{hypothesis}</h2>
  </header>

  {#if isTampered(entry)}
    <Notice tone="warn" title="Edited after it was locked">
      Its hypothesis, change or thresholds are not those that were set before the run.
    </Notice>
  {/if}

  <Columns>
    <div class="stack">
      <h3>The change</h3>
      <ChangeList gameId={session.id} changes={entry.changes} />
    </div>
    <div class="stack">
      <h3>Thresholds <Lock size={12} role="img" aria-label="locked" /></h3>
      <Sentences sentences={thresholdSentences(entry)} />
    </div>
  </Columns>

  {#if result}
    <details bind:open={showsFigures}>
      <summary>Figures before and after</summary>
      {#if showsFigures}<FigureTable label="Figure" figures={result.figures} />{/if}
    </details>
  {/if}

  {#if trial?.failure}
    <Notice tone="bad" title="The run stopped">{trial.failure}</Notice>
  {:else if trial?.reproduced !== undefined}
    <Notice
      tone={trial.reproduced ? 'good' : 'warn'}
      title={trial.reproduced ? 'The figures match the log' : 'The figures differ from the log'}
    >
      {#if !trial.reproduced}The game, the engine or the bots have changed since. The log keeps its first
        result.{/if}
    </Notice>
  {/if}

  {#if notes && session.game.shipped}<p class="muted" dir="auto">{notes}</p>{/if}

  <div class="row">
    {#if result && !decision}
      <Button
        variant={result.passed ? 'primary' : 'default'}
        icon={Check}
        data-once
        onclick={() => amend('adopt', { decision: 'adopted' })}
      >
        Adopt
      </Button>
    {/if}
    {#if decision !== 'reverted'}
      <Button
        variant={result?.passed === false && !decision ? 'primary' : 'default'}
        icon={Undo2}
        data-once
        disabled={trial?.running}
        onclick={() => attempt(revertOrAsk)}
      >
        Revert
      </Button>
    {/if}
    <Button
      variant={result ? 'quiet' : 'default'}
      icon={trial?.running ? Square : Play}
      data-once
      onclick={() =>
        trial?.running ? trial.cancel() : runTrial(session, entry, formOf(session.id).workers ?? undefined)}
    >
      {trial?.running ? 'Cancel' : result ? 'Run again' : 'Run'}
    </Button>
    {#if trial?.running}
      <RunProgress progress={trial.progress} />
    {:else if result && !session.game.shipped}
      <input
        aria-label="Notes on experiment {id}"
        placeholder="Why you decided so"
        value={notes ?? ''}
        onchange={({ currentTarget }) => amend('note', { notes: currentTarget.value.trim() || undefined })}
      />
    {/if}
  </div>
</section>

<RevertDialog
  bind:open={isAsking}
  {id}
  draft={session.draft}
  changes={laterChanges}
  onrevert={(choice) => attempt(() => revert(choice))}
/>

<style>
  section {
    padding-inline: clamp(var(--space-3), 3vw, var(--space-5));
  }

  header p {
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);
  }

  h2 {
    font-size: var(--text-lg);
  }

  .stack .stack {
    gap: var(--space-1);
  }

  summary {
    color: var(--muted);
    font-size: var(--text-sm);
  }

  input {
    flex: 1 1 14rem;
  }
</style>
