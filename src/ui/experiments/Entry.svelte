<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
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
  import { experimentBlocks } from '../../lab/experiment/document';
  import { plural } from '../../lab/figures';
  import { DEFAULT_SEED } from '../../lab/settings';
  import type { Session } from '../game/session.svelte';
  import RunProgress from '../lab/RunProgress.svelte';
  import { setSubject } from '../report/actions';
  import Badge from '../report/Badge.svelte';
  import BlockView from '../report/BlockView.svelte';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { attempt } from '../widgets/toasts.svelte';
  import RevertDialog from './RevertDialog.svelte';
  import { experimentRunOf, runExperiment } from './experiment-run';

  let { entry, session }: { entry: Experiment; session: Session } = $props();

  setSubject(() => ({ game: session.game, measured: session.draft }));

  let isAsking = $state(false);
  let laterChanges = $state.raw<LaterChange[]>([]);

  const { id, hypothesis, part, result, decision, settings, notes } = $derived(entry);
  const run = $derived(experimentRunOf(session, entry));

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
      {:else if !run?.running}
        <Badge tone="unclear" text="Not run" />
      {/if}
      {#if decision}<span class="chip">{capitalize(decision)}</span>{/if}
    </p>
    <h2 class="text-lg" dir="auto">{hypothesis}</h2>
  </header>

  {#if isTampered(entry)}
    <Notice tone="warn" title="Edited after it was locked">
      Its hypothesis, change or thresholds are not those that were set before the run.
    </Notice>
  {/if}

  {#each experimentBlocks(entry) as block, index (index)}{#if block}<BlockView {block} />{/if}{/each}

  {#if run?.failure}
    <Notice tone="bad" title="The run stopped">{run.failure}</Notice>
  {:else if run?.state.reproduced !== undefined}
    <Notice
      tone={run.state.reproduced ? 'good' : 'warn'}
      title={run.state.reproduced ? 'The figures match the log' : 'The figures differ from the log'}
    >
      {#if !run.state.reproduced}The game, the engine or the bots have changed since. The log keeps its first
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
        disabled={run?.running}
        onclick={() => attempt(revertOrAsk)}
      >
        Revert
      </Button>
    {/if}
    <Button
      variant={result ? 'quiet' : 'default'}
      icon={run?.running ? Square : Play}
      data-once
      onclick={() => (run?.running ? run.cancel() : runExperiment(session, entry))}
    >
      {run?.running ? 'Cancel' : result ? 'Run again' : 'Run'}
    </Button>
    {#if run?.running}
      <RunProgress progress={run.state.progress} timeLeft={run.timeLeft} />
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

  input {
    flex: 1 1 14rem;
  }
</style>
