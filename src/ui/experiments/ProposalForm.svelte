<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import Plus from '@lucide/svelte/icons/plus';
  import { onDestroy, untrack } from 'svelte';
  import { openVersion } from '../../game/changes/version';
  import type { Definition } from '../../game/definition';
  import { changeWithin, describeTrial, type ExperimentPlan } from '../../game/experiment-log';
  import type { Threshold } from '../../game/records';
  import { metricsFor } from '../../lab/experiment/plan';
  import { messageOf } from '../../sim/errors';
  import type { OpenGame } from '../game/open-game';
  import type { Session } from '../game/session.svelte';
  import BoundFields from '../lab/BoundFields.svelte';
  import { compareFormOf } from '../lab/compare-form.svelte';
  import CompareFields from '../lab/CompareFields.svelte';
  import Field from '../lab/Field.svelte';
  import { labHref } from '../lab/pages';
  import MetricField from '../lab/MetricField.svelte';
  import { formOf } from '../lab/play-form.svelte';
  import ItemList from '../report/ItemList.svelte';
  import Section from '../report/Section.svelte';
  import SelectField from '../lab/SelectField.svelte';
  import { replaceRoute } from '../router.svelte';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import RemoveButton from '../widgets/RemoveButton.svelte';
  import ChangePicker from './ChangePicker.svelte';
  import { ANY_GAME_HAS, clearProposal, handed, proposalOf, type Pair } from './proposals.svelte';
  import { lockAndRun } from './experiment-run';

  const METHODS: { id: ExperimentPlan['settings']['method']; label: string }[] = [
    { id: 'diff', label: 'Comparing on the same deals' },
    { id: 'verify', label: 'Verifying each version' },
  ];
  const TESTS: { id: Threshold['of']; label: string }[] = [
    { id: 'after', label: 'Must end up' },
    { id: 'change', label: 'Must change by' },
  ];

  let { game, session, definition }: { game: OpenGame; session: Session; definition: Definition } = $props();

  const openedOn = untrack(() => game.id);
  const given = untrack(() => handed.get(openedOn));
  const compare = compareFormOf(openedOn, 'experiment');
  const fields = proposalOf(openedOn);

  let picked = $state.raw<Pair | undefined>(given);
  let refusal = $state<string>();

  const { hypothesis, method, thresholds } = $derived(fields);
  const within = $derived(picked && changeWithin(game.draft, picked));
  const pair = $derived(within ?? picked);
  const form = $derived(formOf(game.id));
  const settings = $derived.by((): ExperimentPlan['settings'] => {
    const { options = {}, ...rest } = compare.settings(definition, form);
    const played = { ...rest, options: Object.keys(options).length > 0 ? options : undefined };
    return method === 'verify'
      ? { ...played, method, bots: undefined, players: undefined }
      : { ...played, method };
  });
  const trial = $derived(orFault(() => pair && describeTrial(pair.before, pair.after)));
  const versions = $derived(
    pair && trial.value
      ? [pair.before, pair.after].map((draft) => openVersion(draft, '').definition)
      : [definition],
  );
  const known = $derived(orFault(() => metricsFor(versions, settings)));
  const metrics = $derived(known.value ?? []);

  function orFault<Value>(work: () => Value): { value?: Value; fault?: string } {
    try {
      return { value: work() };
    } catch (error) {
      return { fault: messageOf(error) };
    }
  }

  // A figure that other bots do not measure must not stay chosen unseen.
  $effect(() => {
    thresholds.forEach(({ metric, of }, index) => {
      if (metrics.length > 0 && !metrics.some(({ id }) => id === metric))
        thresholds[index] = { metric: metrics[0].id, of };
    });
  });

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    try {
      if (!pair) throw new Error('Choose the change to test.');
      const proposal = { hypothesis, settings, thresholds: $state.snapshot(thresholds) as Threshold[] };
      await lockAndRun(session, pair, proposal, () => {
        replaceRoute(labHref(session.id, 'experiments'));
        clearProposal(session.id);
      });
    } catch (error) {
      refusal = messageOf(error);
    }
  }

  onDestroy(() => handed.delete(openedOn));
</script>

<Section title="New experiment">
  <form class="stack" aria-label="New experiment" onsubmit={submit} oninput={() => (refusal = undefined)}>
    {#if !given}<div class="row align-end gap-3">
        <ChangePicker {game} onchange={(chosen) => (picked = chosen)} />
      </div>{/if}
    {#if trial.fault}
      <Notice tone="bad" title="This cannot be an experiment">{trial.fault}</Notice>
    {:else if trial.value}
      <ItemList
        label="Changes"
        items={trial.value.changes.map(({ summary, path }) => ({ text: summary, path }))}
        gameId={game.id}
      />
      {#if !within}
        <Notice tone="warn" title="This replaces the whole game">
          The game as it is now is neither of these two versions. It becomes the changed one, and what it
          replaces is kept under Design › Versions.
        </Notice>
      {/if}
    {/if}

    <Field label="Hypothesis">
      {#snippet children(labelled)}
        <input
          {...labelled}
          required
          maxlength="400"
          placeholder="What do you expect it to do, and why?"
          bind:value={fields.hypothesis}
        />
      {/snippet}
    </Field>

    {#each thresholds as threshold, index (index)}
      {const unit = $derived(metrics.find(({ id }) => id === threshold.metric)?.unit ?? 'number')}
      <div class="row align-end gap-3" role="group" aria-label="Threshold {index + 1}">
        <MetricField
          label="Figure"
          {metrics}
          bind:value={() => threshold.metric, (metric) => (thresholds[index] = { metric, of: threshold.of })}
        />
        <SelectField label="Test" choices={TESTS} bind:value={threshold.of} />
        <BoundFields
          bounds={threshold}
          unit={unit === 'share' && threshold.of === 'change' ? 'points' : unit}
          onchange={(bounds) => Object.assign(threshold, bounds)}
        />
        {#if thresholds.length > 1}
          <RemoveButton
            bin
            label="Delete threshold {index + 1}"
            onclick={() => thresholds.splice(index, 1)}
          />
        {/if}
      </div>
    {/each}
    <div>
      <Button
        small
        data-once
        icon={Plus}
        onclick={() => thresholds.push({ metric: ANY_GAME_HAS, of: 'after' })}
      >
        Add a threshold
      </Button>
    </div>

    <details>
      <summary class="muted text-sm">How it is measured</summary>
      <div class="row align-end gap-3">
        {#if compare.hasLadder(definition) || method === 'verify'}
          <SelectField
            label="Measured by"
            explanation="A comparison reads both versions on the earlier one’s curves, which is the sharper test of a change. A verification gives each version the figures that Verify would."
            choices={METHODS}
            bind:value={fields.method}
          />
        {/if}
        <CompareFields
          usualSeed="A fresh one"
          {compare}
          {form}
          {definition}
          withoutBots={method === 'verify'}
        />
      </div>
    </details>

    {#if refusal ?? known.fault}<Notice tone="bad" title="Not started">{refusal ?? known.fault}</Notice>{/if}
    <div class="row">
      <Button variant="primary" type="submit" icon={Lock} disabled={!!trial.fault}>Lock and run</Button>
      <Button variant="quiet" href={labHref(game.id, 'experiments')} onclick={() => clearProposal(game.id)}>
        Cancel
      </Button>
      <p class="muted text-sm">The game takes the change, and the thresholds can no longer be edited.</p>
    </div>
  </form>
</Section>

<style>
  details .row {
    margin-top: var(--space-2);
  }
</style>
